"""Nothing is lost: through kills, a full disk, idleness, a bad network and a new release."""

import json
import random
import resource
import shutil
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from proxy import Proxy
from seats import Case, Closed, Refused, next_to_act, play, rounds, wait_for

FIXTURE = Path(__file__).with_name("version-1")


class Player(threading.Thread):
    """Plays a table's one person through any break, and sends again what had no answer."""

    def __init__(self, person, seed):
        super().__init__(daemon=True)
        self.person = person
        self.chooser = random.Random(seed)
        self.acknowledged = []
        self.pending = None
        self.stopping = False
        self.failure = None

    def step(self):
        person = self.person
        if not self.pending:
            person.until(lambda: person.game["legal"] or person.game["over"])
            if person.game["over"]:
                self.stopping = True
                return
            self.pending = {"id": f"a{len(self.acknowledged)}", "after": person.state["seq"],
                            "action": self.chooser.choice(person.game["legal"])}
        person.ask("action", **self.pending)
        self.acknowledged.append(self.pending["action"])
        self.pending = None

    def run(self):
        try:
            while self.pending or not self.stopping:
                try:
                    self.step()
                except Closed:
                    self.return_to_table()
        except Exception as error:
            self.failure = error

    def return_to_table(self):
        seen = list(self.person.events)
        while True:
            with suppress(Closed, OSError):
                self.person.connect()
                break
            time.sleep(0.01)
        assert self.person.events[:len(seen)] == seen and self.person.state["since"] == len(seen)


class Keeping(Case):
    def players(self, count, port=None):
        games = [("wizard", {"seats": 3}), ("station-master", {"seats": 2, "days": 99}),
                 ("klondike", {"seed": 1})]
        players = []
        for seed in range(count):
            game, options = games[seed % len(games)]
            person, = self.start(game, people=1, **options)
            person.port = port or person.port
            players.append(Player(person.connect(), seed))
        for player in players:
            player.start()
        return players

    def wait_for_progress(self, players):
        before = [len(player.acknowledged) for player in players]
        wait_for(lambda: all(not player.is_alive() or len(player.acknowledged) > count
                             for player, count in zip(players, before, strict=True)))

    def check(self, players):
        """The log has each action that was acknowledged, once, and nothing else of that seat's."""
        for player in players:
            player.stopping = True
        for player in players:
            player.join()
            if player.failure:
                raise player.failure
            with suppress(Refused):
                player.person.connect().ask("give-up")
            records = map(json.loads, self.log_of(player.person).splitlines())
            self.assertEqual([record["action"] for record in records if record["type"] == "action"
                              and record["seat"] == 0], player.acknowledged)
            self.assertTrue(player.acknowledged)

    def test_kills(self):
        self.serve()
        chooser = random.Random(1)
        for _ in range(rounds(1, 20)):
            players = self.players(rounds(3, 9))
            for _ in range(rounds(5, 10)):
                self.wait_for_progress(players)
                time.sleep(chooser.random() / 100)
                self.server.kill()
                self.server.start()
            self.check(players)

    def test_a_network_that_delays_cuts_and_stalls(self):
        self.serve()
        chooser = random.Random(2)
        with Proxy(self.server.port, delay=0.001, piece=3000) as proxy:
            players = self.players(3, proxy.port)
            for number in range(rounds(6, 120)):
                self.wait_for_progress(players)
                proxy.stall(*[["up"], ["down"], []][number % 3])
                time.sleep(chooser.random() / 30)
                if number % 4 != 3:
                    proxy.cut()
                proxy.resume()
            self.check(players)

    def test_an_id_and_the_revision_outlast_a_restart(self):
        self.serve()
        ann, = self.start("spellgrid", people=1, level="first-steps")
        ann.act("right", id="a1")
        ann.ask("undo", id="u1")
        ann.act("up")
        game = ann.game
        self.server.stop()
        self.server.start()
        ann.connect()
        ann.ask("action", id="a1", after=0, action="right")
        ann.ask("undo", id="u1")
        self.assertEqual(ann.catch_up().game, game)

    def test_a_full_disk_refuses_and_keeps_the_table(self):
        self.serve()
        people = self.start(people=2, seats=3)
        waiting = self.create()
        play(people, random.Random(3), 5)
        actor = next_to_act(people)
        game, action = actor.game, actor.game["legal"][0]
        # Past this size, a write fails as it does on a full disk.
        limits = resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE)
        full = (self.server.data / "tables.db-wal").stat().st_size
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (full, limits[1]))
        for _ in range(2):
            self.assert_refused("NOT_SAVED", actor.act, action, id="same")
        self.assert_refused("NOT_SAVED", actor.ask, "chat", text="Lost")
        self.assert_refused("NOT_SAVED", waiting.ask, "rename", name="Lost")
        self.assert_refused("NOT_SAVED", self.create)
        self.assert_refused("NOT_SAVED", self.join, waiting.code)
        for person in [*people, waiting]:
            person.catch_up()
            self.assertNotIn(b"Lost", b"".join(person.socket.recording))
            self.assertLessEqual(max(json.loads(data).get("seq", 0) for data in person.socket.recording),
                                 actor.state["seq"])
        self.assertEqual(actor.game, game)
        self.assertEqual(self.server.log().count("cannot be saved"), 1)
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, limits)
        actor.act(action, id="same")
        self.assertGreater(actor.game["head"], game["head"])
        play(people, random.Random(3), 5)
        self.assertEqual(self.join(waiting.code).seat, 1)

    def test_an_idle_table_leaves_memory(self):
        self.serve("idle-seconds=1")
        ann = next_to_act(self.start(people=1))
        self.create()
        self.assertEqual(self.metric("roundhouse_tables_loaded"), 2)
        game = ann.game
        ann.close()
        wait_for(lambda: self.metric("roundhouse_tables_loaded") == 1)
        self.assertEqual(ann.connect().game, game)
        self.assertEqual(self.metric("roundhouse_tables"), 2)

    def change_database(self, statement, *values):
        with closing(sqlite3.connect(self.server.data / "tables.db")) as database, database:
            return database.execute(statement, values).fetchall()

    def test_old_tables_expire(self):
        self.serve()
        kept, = self.start(people=1)
        old = [self.start(people=1)[0], *(self.create() for _ in range(24))]
        self.server.stop()
        self.change_database("UPDATE heads SET changed = changed - IIF(code = ?, 29, 31) * 86400000",
                             kept.code)
        self.server.start()
        self.assert_refused("BAD_TOKEN", old[0].connect)
        self.assert_refused("NO_TABLE", self.join, old[1].code)
        wait_for(lambda: self.metric("roundhouse_tables") == 1)
        self.server.stop()
        for name, count in [("lobbies", 1), ("tokens", 1), ("entries", len(self.stored_records(kept.code)))]:
            self.assertEqual(self.change_database(f"SELECT count(*) FROM {name}"), [(count,)])
        self.server.start()
        self.assertTrue(kept.connect().game)

    def test_a_damaged_table_is_refused_and_left_alone(self):
        self.serve()
        ann = next_to_act(self.start(people=1))
        ann.act()
        sound = self.create()
        self.server.stop()
        self.change_database("UPDATE entries SET text = 'x' || text WHERE id = 2")
        self.server.start()
        self.assert_refused("UNREADABLE", ann.connect)
        self.assertIn(ann.code, self.server.log())
        sound.connect()
        self.server.stop()
        self.change_database("UPDATE entries SET text = substr(text, 2) WHERE id = 2")
        self.server.start()
        self.assertTrue(ann.connect().game)

    def test_the_first_version_s_folder_opens(self):
        self.serve("table-days=36500").stop()
        shutil.copy(FIXTURE / "tables.db", self.server.data)
        self.server.start()
        for expected in json.loads((FIXTURE / "seats.json").read_text()):
            person = self.enter(expected).catch_up()
            self.assertEqual({"seat": person.seat, "seq": person.state["seq"], "phase": person.lobby["phase"],
                              "chat": [line["text"] for line in person.heard("chat")]}, expected["finds"])
            if person.game and person.game["legal"] and expected["last_id"]:
                person.act(id=expected["last_id"])
                self.assertEqual(person.catch_up().state["seq"], expected["finds"]["seq"])


class Neighbours(Case):
    def test_a_seat_that_stops_reading_holds_up_nobody(self):
        self.serve("queue-bytes=20000")
        people = self.start("station-master", people=2, seats=2)
        actor = next_to_act(people)
        actor.close()
        # It is not her turn, so her stand-in never moves.
        ann = people[1 - actor.seat]
        slow = self.join(ann.code, watch=True)
        ann.until(lambda: ann.lobby["onlookers"] == 1)
        while ann.lobby["onlookers"]:
            for kind in ("stand-in", "take-back") * 10:
                ann.socket.send(type=kind, seat=ann.seat)
                ann.catch_up()
        self.assertEqual(self.metric("roundhouse_sockets_overflowed_total"), 1)
        actor.connect().act()
        self.assertEqual([event["type"] for event in slow.connect().events],
                         [event["type"] for event in actor.events])

    def test_a_crowd_s_changes_are_told_together(self):
        self.serve()
        ann = self.create()
        crowd = [self.join(ann.code, watch=True) for _ in range(30)]
        before, began = len(ann.catch_up().socket.recording), time.monotonic()
        for number in range(10):
            for person in crowd:
                person.socket.send(type="rename", name=f"Name {number}")
        for person in crowd:
            person.catch_up()
        crowd[0].ask("sit", seat=1)
        ann.until(lambda: ann.lobby["seats"][1]["name"] == "Name 9")
        # Four times in a tenth of a second, for so many.
        self.assertLess(len(ann.socket.recording) - before, 12 + 40 * (time.monotonic() - began))

    def test_costly_requests_hold_up_no_other_table(self):
        self.serve()
        people = self.start(seats=3)
        # Each takes seconds to find a deal that can be won.
        costly = [self.create("montana", redeals=0) for _ in range(24)]
        for person in costly:
            person.socket.send(type="start")
            person.until(lambda person=person: person.lobby["phase"] != "open")
        play(people, random.Random(4), 5)
        standings = self.post("/api/standings", tokens=[person.token for person in costly])["tables"]
        self.assertIn("dealing", [standing["lobby"]["phase"] for standing in standings])


if __name__ == "__main__":
    Case.main()
