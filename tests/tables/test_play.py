"""Games at a table: acting, coming back, undo, help, absence, and what follows the end."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from seats import Case, Person, Socket, next_to_act, play, wait_for


class Acting(Case):
    def setUp(self):
        self.serve("away-seconds=1")

    def cli(self, *arguments):
        return subprocess.run([Path(self.build, "src/cli/roundhouse-cli"), *arguments], check=True,
                              capture_output=True, text=True).stdout

    def test_whole_games_end_in_each_player_s_own_log(self):
        for game, options in [("wizard", {"seats": 6}), ("station-master", {"seats": 3, "days": 1})]:
            people = self.start(game, people=2, **options)
            play(people, random.Random(1))
            ids = set()
            for person in people:
                path = Path(self.server.scratch.name, "game.roundhouse")
                path.write_bytes(self.log_of(person))
                self.cli("verify", path)
                header = json.loads(path.read_text().partition("\n")[0])
                self.assertEqual([n for n, seat in enumerate(header["seats"]) if "bot" not in seat],
                                 [person.seat])
                self.assertEqual((header["seats"][0]["name"], len(header["key"])), ("Ann", 64))
                self.assertEqual(person.ask("log")["log"], path.read_text())
                self.assertIn('"profile":"p1"', person.ask("log", profile="p1")["log"])
                self.assertEqual(person.lobby["phase"], "over")
                self.assert_refused("GAME_OVER", person.act, "bid 0")
                ids.add(header["id"])
            self.assertEqual(len(ids), 2)

    def test_the_manual_s_client_plays_a_game(self):
        manual = Path(__file__).parents[2].joinpath("docs/server.md").read_text()
        program = manual.partition("```python")[2].partition("```")[0]
        program = program.replace(":8080", f":{self.server.port}")
        done = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True,
                              env={**os.environ, "no_proxy": "*"})
        self.assertEqual(len(json.loads(done.stdout)), 3)

    def test_a_client_need_not_wait_or_say_more(self):
        place = self.post("/api/tables", game="wizard", options={"seats": 3}, name="Ann")
        socket = Socket(self.server.port)
        self.addCleanup(socket.close)
        socket.send(type="hello", token=place["token"])
        socket.send(type="bot", seat=1, bot="greedy")
        socket.send(type="bot", seat=2, bot="greedy")
        socket.send(type="start")
        while not ((state := socket.receive())["game"] and state["game"]["legal"]):
            self.assertEqual(state["type"], "state")
        socket.send(type="action", id="a1", after=state["seq"], action=state["game"]["legal"][0])
        self.assertEqual([socket.receive()["type"] for _ in range(2)], ["state", "ack"])

    def test_bad_messages_change_nothing(self):
        people = self.start(seats=3)
        actor = next_to_act(people)
        other = people[(actor.seat + 1) % 3]
        onlooker = self.join(actor.code, watch=True)
        seq, legal = actor.state["seq"], actor.game["legal"][0]
        self.assertEqual(other.game["legal"] + onlooker.game["legal"], [])
        for code, sender, kind, message in [
            ("NOT_YOUR_TURN", other, "action", {"after": seq, "action": legal}),
            ("NOT_YOUR_TURN", onlooker, "action", {"after": seq, "action": legal}),
            ("FORBIDDEN", other, "action", {"after": seq, "action": legal, "seat": actor.seat}),
            ("STALE", actor, "action", {"after": seq - 1, "action": legal}),
            ("STALE", actor, "action", {"after": seq, "revision": 9, "action": legal}),
            ("BAD_MESSAGE", actor, "action", {"action": legal}),
            ("BAD_MESSAGE", actor, "action", {"after": seq, "action": [legal]}),
            ("BAD_MESSAGE", actor, "action", {"after": seq, "actions": [legal] * 251}),
            ("BAD_MESSAGE", actor, "action", {"after": seq, "action": legal, "id": "x" * 65}),
            ("BAD_MESSAGE", actor, "action", {"after": seq, "actions": []}),
            ("UNKNOWN_ACTION", actor, "action", {"after": seq, "action": "cheat"}),
            ("BAD_MESSAGE", actor, "forfeit", {}),
            ("FORBIDDEN", actor, "hint", {"after": seq}),
            ("FORBIDDEN", actor, "verdict", {"after": seq}),
            ("FORBIDDEN", actor, "redo", {}),
            ("FORBIDDEN", actor, "go-back", {"after": seq, "to": 0}),
            ("FORBIDDEN", other, "stand-in", {"seat": actor.seat}),
            ("NOT_OVER", actor, "log", {}),
            ("NOT_OVER", actor, "rematch", {}),
            *(("FORBIDDEN", onlooker, kind, {})
              for kind in ("undo", "give-up", "consent", "stand-in", "take-back")),
        ]:
            with self.subTest(kind=kind, message=message):
                self.assert_refused(code, sender.ask, kind, **message)
        for text in (b"", b"{", b"[]", b"{}", b'{"type":"action"}', b'{"type":"action","id":7}', b"[" * 9999):
            actor.socket.send_bytes(text)
            self.assertEqual(actor.receive()["error"], "BAD_MESSAGE")
        self.assertEqual({person.catch_up().game["revision"] for person in people}, {1})
        english = self.assert_refused("UNKNOWN_ACTION", actor.act, "cheat")
        self.assertNotEqual(self.assert_refused("UNKNOWN_ACTION", actor.connect(language="de").act, "cheat"),
                            english)

    def test_an_id_is_played_once_and_is_each_seat_s_own(self):
        people = self.start(seats=3)
        for _ in range(2):
            actor = next_to_act(people)
            message = {"id": "a1", "after": actor.state["seq"], "action": actor.game["legal"][0]}
            head = actor.game["head"]
            actor.socket.send(type="action", **message)
            actor.ask("action", **message)
            actor.answer_to("a1")
            self.assertEqual(actor.catch_up().game["head"], head + 1)

    def test_a_seat_that_returns_gets_what_it_missed(self):
        people = self.start(seats=3)
        play(people, random.Random(2), 20)
        ann = people[0]
        for since in [*range(len(ann.events) + 1), 9999]:
            tab = Person(ann.port, {"code": ann.code, "token": ann.token})
            tab.events = ann.events[:since]
            tab.connect(since=since).close()
            self.assertEqual((tab.state["since"], tab.events), (since % 9999, ann.events))
            self.assertEqual(tab.game, ann.game)
            self.assertEqual(sum(tab.state["actions"]), len(tab.state["events"]))

    def test_a_seat_that_was_away_for_an_undo_is_put_right(self):
        ann, = self.start("spellgrid", people=1, level="first-steps")
        ann.act("right")
        away = self.enter({"code": ann.code, "token": ann.token})
        away.close()
        ann.ask("undo")
        for action in ("up", "up"):
            ann.act(action)
        self.assertEqual(away.connect().events, ann.events)

    def test_a_solitaire_is_dealt_to_be_won(self):
        """By chance, about half of these cannot be."""
        for _ in range(6):
            ann, = self.start("golf", people=1)
            self.assertIn(ann.ask("verdict", after=ann.state["seq"])["verdict"], ("winnable", "unknown"))

    def test_a_player_alone_has_undo_and_hints(self):
        ann, = self.start("freecell", people=1, deals="any")
        ann.act()
        self.assert_refused("STALE", ann.ask, "undo", after=0)
        ann.ask("undo")
        ann.ask("redo")
        ann.ask("go-back", after=ann.state["seq"], to=0)
        self.assertEqual(ann.game["head"], 0)
        ann, = self.start("station-master", people=1, level="move")
        while not ann.game["over"]:
            ann.ask("action", after=ann.state["seq"],
                    actions=ann.ask("hint", after=ann.state["seq"])["actions"])
        self.assertEqual(ann.game["winners"], [0])

    def test_whoever_has_given_up_and_may_read_the_log_cannot_play_on(self):
        for actions in 0, 2:
            ann, = self.start("klondike", people=1, deals="any")
            for _ in range(actions):
                ann.act("draw")
            if actions:
                ann.ask("undo")
            ann.ask("give-up")
            log = self.log_of(ann)
            self.assertEqual((ann.game["can_undo"], ann.game["can_redo"]), (False, False))
            for kind in "undo", "redo", "go-back":
                self.assert_refused("GAME_OVER", ann.ask, kind, after=ann.state["seq"], to=0)
            self.assertEqual(self.log_of(ann), log)

    def test_a_player_alone_may_name_the_deal(self):
        views = []
        for seed in (1, 1, 2):
            ann = self.create("freecell")
            ann.ask("start", seed=seed)
            views.append(ann.game["view"])
        self.assertEqual([view == views[0] for view in views], [True, True, False])

    def test_one_person_among_bots_gets_hints_but_no_verdict(self):
        ann = next_to_act(self.start(people=1))
        self.assertIn(ann.ask("hint", after=ann.state["seq"])["actions"][0], ann.game["legal"])
        self.assert_refused("FORBIDDEN", ann.ask, "verdict", after=ann.state["seq"])

    def after_a_bid(self):
        people = self.start(seats=3)
        while not (actor := next_to_act(people)).game["legal"][0].startswith("bid"):
            actor.act()
        head = actor.game["head"]
        actor.act()
        next_to_act(people)
        return people, actor, [person for person in people if person is not actor], head

    def test_undo_needs_everybody_s_consent(self):
        people, asker, others, head = self.after_a_bid()
        self.assertEqual([asker.game["can_undo"], next_to_act(people).game["can_undo"]], [True, False])
        asker.ask("undo")
        self.assertEqual(asker.lobby["undo"],
                         {"seat": asker.seat, "waiting": [other.seat for other in others]})
        asker.ask("consent", agree=True)
        self.assert_refused("STALE", others[0].ask, "consent", agree=False, revision=1)
        others[0].ask("consent", agree=True)
        others[1].ask("consent", agree=False)
        self.assertEqual(asker.catch_up().heard("declined"), [{"type": "declined", "seat": others[1].seat}])
        self.assertEqual((asker.lobby["undo"], asker.game["head"]), (None, head + 1))
        self.assert_refused("STALE", others[0].ask, "consent", agree=True)
        asker.ask("undo", id="u")
        for other in others:
            other.ask("consent", agree=True)
        asker.ask("undo", id="u")
        self.assertEqual((asker.catch_up().lobby["undo"], asker.game["head"]), (None, head))
        next_to_act(people).act()
        asker.ask("undo")
        next_to_act(people).act()
        asker.until(lambda: len(asker.heard("declined")) == 2)
        self.assertIsNone(asker.lobby["undo"])

    def test_a_seat_that_is_left_to_a_bot_has_no_say_in_an_undo(self):
        _, asker, others, head = self.after_a_bid()
        asker.ask("undo")
        others[0].ask("consent", agree=True)
        others[1].ask("stand-in", seat=others[1].seat)
        asker.until(lambda: asker.game["head"] == head)

    def test_undo_never_hides_what_was_revealed(self):
        people = self.start(seats=3)
        for _ in range(20):
            actor = next_to_act(people)
            action = actor.game["legal"][0]
            actor.act(action)
            if action.startswith("play"):
                for person in people:
                    self.assert_refused("REVEALED", person.ask, "undo")
        people = self.start("station-master", people=2, seats=2)
        chooser, undone, drawn = random.Random(3), 0, 0
        # Whatever the deal, the first can be undone and the second turns a card up.
        for action in ["draw", "take 1", *[None] * 58]:
            actor = next_to_act(people)
            seq = actor.state["seq"]
            actor.act(action or chooser.choice(actor.game["legal"]))
            if any(event["type"] in ("shuffled", "turned_up", "scheduled") for event in actor.events[seq:]):
                drawn += 1
                self.assert_refused("REVEALED", actor.ask, "undo")
            elif actor.game["can_undo"]:
                undone += 1
        self.assertTrue(undone and drawn, {event["type"] for event in actor.events})

    def test_a_bot_stands_in_until_the_seat_is_taken_back(self):
        ann, bo = self.start(people=2, seats=3)
        bo.close()
        ann.until(lambda: ann.lobby["seats"][1]["away"])
        ann.ask("stand-in", seat=1, bot="random")
        play([ann], random.Random(4), 5)
        self.assertEqual(bo.connect().lobby["seats"][1]["stand_in"], "random")
        bo.ask("take-back")
        while (actor := next_to_act([ann, bo])) is ann:
            ann.act()
        actor.act()

    def test_the_turn_clock(self):
        people = self.start(seats=3, turn_seconds=1)
        ann = people[0]
        self.assertIn(ann.state["turn_ms"], range(1001))
        ann.until(lambda: ann.game["head"] > 0)
        self.assertEqual([seat["stand_in"] for seat in ann.lobby["seats"]], [None] * 3)

    def test_taking_a_seat_back_winds_the_clock_only_once(self):
        self.serve(flags=["--bot-delay=60"])
        actor = next_to_act(self.start(seats=3, turn_seconds=600))
        left = []
        for _ in range(2):
            time.sleep(0.02)
            actor.ask("stand-in", seat=actor.seat, bot="random")
            actor.ask("take-back")
            left.append(actor.state["turn_ms"])
        self.assertLess(left[1], min(left[0], 599990))

    def test_giving_up_and_a_rematch(self):
        ann, bo = self.start(people=2, seats=3, bids="hidden")
        bo.ask("give-up")
        self.assertEqual((bo.lobby["seats"][1]["gave_up"], bo.game["over"]), (True, False))
        ann.ask("give-up")
        self.assertTrue(ann.game["given_up"])
        self.assert_refused("GAME_OVER", ann.ask, "undo")
        place = bo.ask("rematch")
        self.assertEqual(bo.ask("rematch")["token"], place["token"])
        self.assertEqual((ann.catch_up().lobby["rematch"], place["seat"]), (place["code"], 1))
        new_bo = self.enter(place)
        self.assertEqual([seat.get("expected") for seat in new_bo.lobby["seats"]],
                         [ann.lobby["seats"][0]["name"], None, None])
        new_ann = self.enter(ann.ask("rematch"))
        self.assertFalse(any("expected" in seat for seat in new_ann.lobby["seats"]))
        new_bo.ask("start")
        self.assertEqual((new_ann.seat, new_bo.lobby["options"]), (0, ann.lobby["options"]))
        self.assertIn(b'"give-up"', self.log_of(ann))

    def test_a_browser_s_review_is_cached_in_the_data_folder(self):
        with tempfile.TemporaryDirectory() as elsewhere:
            self.serve(env={"XDG_CACHE_HOME": elsewhere})
            ann, = self.start("golf", people=1)
            ann.act()
            ann.ask("give-up")
            stage = Socket(self.server.port, "/stage")
            self.addCleanup(stage.close)
            stage.send(type="hello", token=ann.token)
            stage.receive()
            stage.send(type="stage", do="replay")
            self.assertIn("replay", json.loads(zlib.decompress(stage.receive(), -15)))
            wait_for(lambda: any(self.server.data.rglob("*.review")))
            self.assertEqual(os.listdir(elsewhere), [])

    def test_standings(self):
        people = self.start(seats=3)
        waiting = self.create()
        standings = self.post("/api/standings",
                              tokens=[*(p.token for p in people), waiting.token, "x", 7])["tables"]
        self.assertEqual([standing["your_turn"] for standing in standings[:4]],
                         [bool(person.game["legal"]) for person in people] + [False])
        self.assertEqual((standings[3]["code"], standings[3]["lobby"]["phase"]), (waiting.code, "open"))
        self.assertEqual([standing["error"] for standing in standings[4:]], ["BAD_TOKEN"] * 2)


if __name__ == "__main__":
    Case.main()
