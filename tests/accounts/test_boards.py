"""Daily challenges, games from tables, and leaderboards."""

import datetime
import json
import subprocess
import unittest
import uuid

from world import CLI, Case, Person, cli_play, compact, database, played, sha, timed, title, win, with_header

GIVE_UP = compact({"type": "give-up", "by": "person"}) + "\n"
UNDO = compact({"type": "head", "to": 0, "why": "undo"}) + "\n"


def utc_day(days=0):
    return (datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(days)).date().isoformat()


def daily(game, *date):
    return json.loads(subprocess.check_output([CLI, "daily", game, *date, "--json", "--no-planner"]))


def daily_game(date):
    challenge = daily("golf", "--date", date)
    settings = [f"--set={key}={value}" for key, value in challenge["options"].items()]
    return with_header(played("golf", "--seed", str(challenge["seed"]), *settings), occasion="daily " + date)


def add(person, log):
    return person.ask("POST", "sync/table", {"log": log, "seat": 0})["result"]


class Boards(Case):
    def setUp(self):
        self.people = []

    def tearDown(self):
        for person in self.people:
            person.ask("DELETE", "account")

    def player(self, name, *logs, joins=True):
        person = Person(self.server, name)
        self.people.append(person)
        for log in logs:
            add(person, log)
        if joins:
            person.ask("POST", "leaderboard/opt-in")
            self.await_judging(person)
        return person

    def await_judging(self, person):
        """A look at a board replays one of the person's own games, and more only while there is time."""
        with database(self.server) as db:
            waiting, = db.execute("SELECT count(*) FROM unjudged").fetchone()
        for _ in range(waiting):
            self.board(person)

    def board(self, person, query="game=golf"):
        return person.ask("GET", "leaderboard?" + query)

    def test_the_daily_challenge_is_the_command_s(self):
        for game in "klondike", "station-master":
            self.assertEqual(self.server.request("GET",
                                                 f"/api/daily-challenge?game={game}&date=2026-12-25")[1],
                             daily(game, "--date", "2026-12-25"))
        before = utc_day()
        self.assertIn(self.server.request("GET", "/api/daily-challenge")[1]["date"], (before, utc_day()))
        self.assertRefused(self.server.request("GET", "/api/daily-challenge?game=chess"), 404, "NOT_FOUND")
        self.assertRefused(self.server.request("GET", "/api/daily-challenge?date=2026-02-30"), 400,
                           "BAD_REQUEST")

    def test_places_marks_and_opting(self):
        ada = self.player("Ada", win(90), win(60, {"type": "hint", "kind": "hint"}))
        self.player("Bo", win(60))
        self.player("Cy", win(70))
        self.player("Shy", win(1), joins=False)
        loser = self.player("Di", played("golf", "--seed", "1"))
        rows = self.board(loser, "game=golf&by=time")
        self.assertCountEqual([(row["place"], row["display_name"], row["best_time_secs"], row["you"])
                               for row in rows],
                              [(1, "Ada", 60, False), (1, "Bo", 60, False), (3, "Cy", 70, False),
                               (None, "Di", None, True)])
        self.assertEqual({row["display_name"]: row["time_entry"]["hints"] for row in rows[:3]},
                         {"Ada": 1, "Bo": 0, "Cy": 0})
        by_score = self.board(loser, "game=golf&by=score")
        self.assertEqual((by_score[-1]["place"], by_score[-1]["display_name"]), (4, "Di"))
        self.assertEqual(self.board(loser, "game=golf&options=other"), [])
        self.assertEqual(loser.ask("GET", "leaderboard/players"), {"golf": 4})
        entry = next(row["time_entry"]["id"] for row in rows if row["display_name"] == "Ada")
        ada.ask("POST", "leaderboard/opt-out")
        self.assertEqual([row["display_name"] for row in self.board(ada, "game=golf&by=time")],
                         ["Bo", "Cy", "Di"])
        self.assertRefused(loser.request("GET", "leaderboard/games/" + entry), 404, "NOT_FOUND")

    def test_only_what_replays_to_its_result_is_entered(self):
        log = win(60)
        line = add(self.player("Scribe", joins=False), log)
        lines = log.splitlines(keepends=True)
        eve = self.player("Eve")
        for results, game in (([], log), ([line | {"score": line["score"] + 1}, line | {"seconds": 1}], log),
                              ([line], "".join(lines[:-1])), ([line], "".join(lines[:5] + lines[6:])),
                              ([line], with_header(log, rules=0)), ([line], with_header(log, seed=2))):
            game = with_header(game, id=str(uuid.uuid4()))
            eve.push(map(compact, results), [game])
            self.assertEqual(self.board(eve), [])
            eve.push(deleted=[sha(game)])
        eve.push(games=[log])
        self.assertEqual(self.board(eve)[0]["best_score"], line["score"])

    def test_replays_are_bounded(self):
        ada, log = self.player("Ada"), win(60)
        header, first, second, *rest = log.splitlines(keepends=True)
        action = json.loads(second)
        types = [event["type"] for event in action.pop("events")]
        tallied = "".join([header, first, compact(action | {"tally": {t: types.count(t) for t in types}})
                           + "\n", *rest])
        level = cli_play("spellgrid", "--bot", "0=random")
        own_level = with_header(level, content=json.loads(level.split("\n")[0])["content"]
                                | {"title": "Mine"},
                                seats=[{}])
        for bad, cause in (tallied, "too many events"), (own_level, "of its own"), ("", "not the start"):
            reply = ada.request("POST", "sync/table", {"log": bad, "seat": 0})
            self.assertRefused(reply, 400, "BAD_LOG")
            self.assertIn(cause, reply[1]["message"])
        self.assertEqual(ada.holdings(), ([], []))

    def test_every_kind_of_game_can_be_entered(self):
        ada = self.player("Ada")
        for game in "station-master", "wizard", "spellgrid", "golf":
            seats = ("--set=seats=3", "--bot=1=random", "--bot=2=random") if game == "wizard" else ()
            line = add(ada, played(game, "--seed", "3", *seats))
            self.assertEqual(self.board(ada, "game=" + game)[0]["best_score"], line.get("score", 0))

    def test_a_table_s_game_counts_for_its_seat_once(self):
        bots = cli_play("wizard", "--seed=1", "--set=seats=3", *(f"--bot={seat}=random" for seat in range(3)))
        scores = []
        for seat in 0, 1:
            person = self.player(f"Seat {seat}")
            log = with_header(bots, seats=[{} if other == seat else {"bot": "remote"} for other in range(3)])
            first, again = (person.ask("POST", "sync/table", {"log": log, "seat": seat}) for _ in range(2))
            self.assertEqual((first, [len(part) for part in person.holdings()]), (again, [1, 1]))
            self.assertRefused(person.request("POST", "sync/table", {"log": log, "seat": 2}), 400, "BAD_LOG")
            scores.append(first["result"]["score"])
        self.assertNotEqual(*scores)

    def test_an_entry_s_game_opens_without_what_is_private(self):
        note = compact({"type": "note", "on": 1, "event": 0, "text": "private"}) + "\n"
        log = with_header(win(60), profile="private", seats=[{"name": "private"}]) + note + title("private")
        self.player("Ada", log)
        bo = self.player("Bo", joins=False)
        text = bo.ask("GET", "leaderboard/games/" + self.board(bo)[0]["time_entry"]["id"])
        self.assertNotIn(b"private", text)
        path = self.folder() / "game.roundhouse"
        path.write_bytes(text)
        subprocess.run([CLI, "verify", path], check=True, stdout=subprocess.DEVNULL)
        self.assertEqual(text.count(b'"type":"action"'), log.count('"type":"action"'))

    def test_a_daily_s_game_opens_once_played_or_over(self):
        today, past = utc_day(), utc_day(-2)
        self.player("Ada", with_header(win(1), occasion="daily " + today),
                    *(timed(daily_game(date), 90) for date in (today, past)))
        with database(self.server) as db:  # As if it had come on its day.
            db.execute("UPDATE results SET board = ? WHERE instr(line, ?)", ("golf " + past, past))
        bo = self.player("Bo", joins=False)

        def entry(date):
            row, = self.board(bo, f"game=golf&date={date}")
            self.assertEqual(row["score_entry"]["daily"], date)
            self.assertNotEqual(row["best_time_secs"], 1)
            return row["score_entry"]["open"], bo.request("GET", "leaderboard/games/"
                                                          + row["score_entry"]["id"])[0]

        self.assertEqual((entry(past), entry(today)), ((True, 200), (False, 403)))
        add(bo, daily_game(today))
        self.assertEqual(entry(today), (True, 200))
        self.assertRefused(bo.request("GET", "leaderboard?game=golf&date=" + utc_day(3)), 404, "NOT_FOUND")

    def test_a_day_s_board_takes_only_the_first_attempt(self):
        today = utc_day()
        query, log = "game=golf&date=" + today, daily_game(today)
        first, second = (timed(log, seconds) for seconds in (90, 30))
        ada = self.player("Ada", first, with_header(second, started="2020-01-01T12:00:00Z"))
        row, = self.board(ada, query)
        entered = ada.ask("GET", "leaderboard/games/" + row["score_entry"]["id"])
        self.assertIn(b'"ms":90000', entered)

        header, action = log.splitlines(keepends=True)[:2]
        bo = self.player("Bo", with_header(header + action + GIVE_UP, id=str(uuid.uuid4())))
        add(bo, bo.ask("GET", "leaderboard/games/" + row["score_entry"]["id"]).decode())
        ada.push(deleted=[sha(first)])
        self.assertEqual((self.board(ada, query), self.board(bo, query)), ([], []))

    def test_a_day_s_board_closes_when_its_games_open_to_all(self):
        past = utc_day(-2)
        ada = self.player("Ada", daily_game(past))
        self.assertEqual((len(self.board(ada)), self.board(ada, "game=golf&date=" + past)), (1, []))

    def test_a_game_that_went_on_after_giving_up_is_not_entered(self):
        header, *actions = win(60).splitlines(keepends=True)
        peeked = "".join([header, GIVE_UP, UNDO, *actions])
        ada = self.player("Ada")
        self.assertEqual((add(ada, peeked)["ending"], self.board(ada)), ("won", []))

    def test_what_a_bot_played_for_somebody_counts_as_hints(self):
        ada = self.player("Ada", win(60).replace('"by":"person"', '"by":"bot"', 3))
        self.assertEqual(self.board(ada)[0]["time_entry"]["hints"], 3)


unittest.main()
