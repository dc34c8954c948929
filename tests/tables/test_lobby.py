"""Making a table, finding it, and arranging it."""

import json
import sqlite3
from contextlib import closing

from seats import Case, Closed, Socket, wait_for


def holders(person):
    return [seat["name"] or seat["bot"] for seat in person.catch_up().lobby["seats"]]


class Requests(Case):
    def test_games(self):
        games = {game["id"]: game for game in self.serve().request("GET", "/api/games")[1]}
        wizard = games["wizard"]
        self.assertEqual((wizard["min_seats"], wizard["max_seats"], wizard["bots"][0]), (3, 6, "random"))
        self.assertIn(["open", "hidden", "secret"], [option.get("choices") for option in wizard["options"]])
        self.assertIn("move", games["station-master"]["levels"])
        self.assertGreater(len(games), 20)
        german = self.server.request("GET", "/api/games", headers={"Accept-Language": "de"})[1]
        self.assertNotEqual([game["tagline"] for game in german],
                            [game["tagline"] for game in games.values()])

    def test_a_code_is_read_as_people_type_it(self):
        self.serve()
        place = self.post("/api/tables", game="WIZARD", options={"Seats": "3"})
        code = place["code"]
        self.assertRegex(code + place["token"], "^[A-HJKMNP-Z2-9]{6}[0-9a-f]{32}$")
        self.assertEqual((place["seat"], place["link"]), (0, "#" + code))
        self.assertEqual(self.post(f"/api/tables/{code[:3].lower()}-{code[3:]}/join")["seat"], 1)
        lobby = self.server.request("GET", f"/api/tables/{code.lower()}")[1]
        self.assertEqual([seat["name"] for seat in lobby["seats"]], ["Player 1", "Player 2", None])
        self.assertEqual(lobby["phase"], "open")

    def test_plain_refusals(self):
        self.serve()
        ann = self.create(seats=3)
        join = f"/api/tables/{ann.code}/join"

        def check(status, code, path, body=None, **more):
            answer = self.server.request("GET" if body is None else "POST", path, body, **more)
            self.assertEqual((answer[0], answer[1]["error"]), (status, code), body)
            self.assertTrue(answer[1]["message"])

        for code, body in [("BAD_MESSAGE", {}), ("BAD_MESSAGE", {"game": 1}),
                           ("UNKNOWN_GAME", {"game": "x" * 9999}),
                           ("BAD_MESSAGE", {"game": "wizard", "options": []}),
                           ("BAD_OPTIONS", {"game": "wizard", "options": {"seats": 9}}),
                           ("BAD_OPTIONS", {"game": "wizard", "options": {"seed": 1}}),
                           ("BAD_OPTIONS", {"game": "wizard", "turn_seconds": -1}),
                           ("BAD_OPTIONS", {"game": "spellgrid", "options": {"level": "none"}}),
                           ("BAD_NAME", {"game": "wizard", "name": "x" * 41}),
                           ("BAD_NAME", {"game": "wizard", "name": 7})]:
            check(400, code, "/api/tables", body)
        for wrong in ("AAAAAA", "I", "x" * 300):
            check(404, "NO_TABLE", f"/api/tables/{wrong}")
            check(404, "NO_TABLE", f"/api/tables/{wrong}/join", {})
        check(400, "BAD_MESSAGE", "/api/standings", {"tokens": ["x"] * 51})
        self.post(join)
        self.post(join)
        check(409, "TABLE_FULL", join, {})
        ann.ask("start")
        check(409, "STARTED", join, {})
        log = f"/api/tables/{ann.code}/log"
        check(409, "NOT_OVER", log, bearer=ann.token)
        check(401, "BAD_TOKEN", log)
        check(401, "BAD_TOKEN", log, bearer=self.create().token)
        check(403, "FORBIDDEN", log, bearer=self.post(join, watch=True)["token"])

    def test_limits(self):
        for limit, status in [("tables-per-minute", 429), ("tables", 503), ("joins-per-minute", 429)]:
            self.serve(f"{limit}=2")
            code = self.post("/api/tables", game="wizard")["code"]
            path = f"/api/tables/{code}/join" if limit == "joins-per-minute" else "/api/tables"
            answers = [self.server.request("POST", path, {"game": "wizard"}) for _ in range(3)]
            self.assertEqual((answers[0][0], answers[2][0], answers[2][1]["limit"]), (200, status, limit))

    def test_one_address_cannot_take_every_table(self):
        def create(address):
            status, answer, _ = self.server.request("POST", "/api/tables", {"game": "wizard"},
                                                    headers={"X-Forwarded-For": address})
            return status, answer.get("limit")

        made, refused = (200, None), (503, "tables-per-address")
        self.serve("tables-per-address=2", flags=["--trust-proxy=127.0.0.1"], env={"JWT_SECRET": "fixed"})
        self.assertEqual([create(f"2001:db8::{n}") for n in (1, 2, 3)], [made, made, refused])
        self.server.stop()
        self.assertNotIn(b"2001:db8", (self.server.data / "tables.db").read_bytes())
        self.server.start()
        self.assertEqual([create("2001:db8::1"), create("2001:db8:1::1")], [refused, made])

        self.server.stop()
        with closing(sqlite3.connect(self.server.data / "tables.db")) as database, database:
            database.execute("UPDATE heads SET changed = 1")
        self.server.start()
        wait_for(lambda: self.metric("roundhouse_tables") == 0)
        self.assertEqual([create("2001:db8::1") for _ in range(3)], [made, made, refused])

    def test_rematches_are_limited_too(self):
        for limit, allowed in [("tables-per-minute", 2), ("tables", 1), ("tables-per-address", 1)]:
            self.serve(f"{limit}=2")
            ann = self.create("spellgrid")
            for number in range(allowed + 1):
                ann.ask("start")
                ann.ask("give-up")
                if number < allowed:
                    ann = self.enter(ann.ask("rematch"))
            self.assertIn(f"“{limit}”", self.assert_refused("LIMIT", ann.ask, "rematch"))

    def test_a_token_is_kept_only_as_a_hash(self):
        self.serve()
        ann = self.create()
        self.server.request("GET", f"/api/tables/{ann.code}/log", bearer=ann.token)
        stored = b"".join(path.read_bytes() for path in self.server.data.iterdir() if path.is_file())
        self.assertIn(ann.code.encode(), stored)
        self.assertNotIn(ann.token.encode(), stored + self.server.log().encode())


class Arranging(Case):
    def setUp(self):
        self.serve("away-seconds=1")
        self.ann = self.create(seats=4)
        self.bo = self.join(self.ann.code)

    def test_seats(self):
        ann, bo = self.ann, self.bo
        self.assert_refused("SEAT_TAKEN", bo.ask, "sit", seat=0)
        bo.ask("sit", seat=3)
        ann.ask("bot", seat=1, bot="Greedy")
        self.assertEqual(holders(bo), ["Ann", "greedy", None, "Bo"])
        self.assert_refused("SEAT_TAKEN", ann.ask, "bot", seat=3, bot="greedy")
        self.assert_refused("UNKNOWN_BOT", ann.ask, "bot", seat=2, bot="exec")
        self.assert_refused("SEATS_OPEN", ann.ask, "start")
        self.assert_refused("BAD_MESSAGE", ann.ask, "order", seats=[0, 0, 1, 2])
        ann.ask("order", seats=[3, 2, 0, 1])
        self.assertEqual((holders(bo), bo.seat, ann.seat), (["Bo", None, "Ann", "greedy"], 0, 2))
        ann.ask("add-seat", bot="random")
        ann.ask("options", options={"seats": 3, "bids": "secret"}, turn_seconds=600)
        self.assertEqual(holders(bo), ["Bo", "Ann", "greedy"])
        self.assert_refused("BAD_OPTIONS", ann.ask, "remove-seat", seat=2)
        ann.ask("add-seat")
        ann.ask("remove-seat", seat=0)
        self.assertEqual((holders(bo), bo.seat, bo.lobby["onlookers"]), (["Ann", "greedy", None], None, 1))
        bo.ask("sit", seat=2)
        bo.ask("rename", name=" Bea\n")
        ann.ask("unseat", seat=1)
        self.assertEqual(holders(ann), ["Ann", None, "Bea"])
        ann.ask("bot", seat=1, bot="random")
        self.assert_refused("FORBIDDEN", ann.ask, "start", seed=1)
        ann.ask("start")
        self.assertEqual([ann.state["setup"]["options"][key] for key in ("seats", "bids")], [3, "secret"])
        self.assertEqual(ann.lobby["turn_seconds"], 600)
        for kind in ("sit", "rename", "leave", "bot", "order", "add-seat", "remove-seat", "unseat",
                     "options", "start"):
            self.assert_refused("STARTED", ann.ask, kind, seat=1)

    def test_only_one_runs_it(self):
        ann, bo = self.ann, self.bo
        for kind in ("bot", "order", "add-seat", "remove-seat", "unseat", "options", "start"):
            self.assert_refused("FORBIDDEN", bo.ask, kind, seat=2, bot="random")
        ann.close()
        bo.until(lambda: not bo.lobby["seats"][0]["connected"])
        bo.until(lambda: bo.state["you"]["runs"])
        self.assertTrue(bo.lobby["seats"][0]["away"])
        ann.connect()
        self.assertEqual((ann.state["you"]["runs"], bo.catch_up().state["you"]["runs"]), (True, False))
        ann.ask("leave")
        self.assertRaises(Closed, ann.receive)
        self.assert_refused("BAD_TOKEN", ann.connect)
        self.assertEqual((holders(bo), bo.state["you"]["runs"]), ([None, "Bo", None, None], True))

    def test_people_keep_their_seats(self):
        ann = self.create("station-master", seats=2)
        self.join(ann.code)
        self.assert_refused("SEAT_TAKEN", ann.ask, "options", options={"seats": 1})
        self.assertEqual(holders(ann), ["Ann", "Bo"])

    def test_names_and_chat_stay_text(self):
        nasty = '<b>"\\\'; DROP TABLE heads;--\u202e%s'
        eve = self.join(self.ann.code, nasty + "\x1b\n")
        for number in range(52):
            eve.ask("chat", text=f"{nasty}\r\n{number}")
        eve.ask("chat", id="twice", text="once")
        eve.ask("chat", id="twice", text="once")
        for text in ("", " ", "x" * 501, 7):
            self.assert_refused("BAD_MESSAGE", eve.ask, "chat", text=text)
        first = self.ann.catch_up().heard("chat")[0]
        self.assertEqual((first["n"], first["seat"], first["name"], first["text"]),
                         (1, 2, nasty, nasty + " 0"))
        self.server.stop()
        self.server.start()
        for chat, numbers in [(0, range(4, 54)), (51, [52, 53])]:
            self.bo.others.clear()
            self.assertEqual([line["n"] for line in self.bo.connect(chat=chat).catch_up().heard("chat")],
                             list(numbers))
        self.assertEqual(holders(self.bo)[2], nasty)
        self.assertNotIn("\u202e".encode(), b"".join(self.bo.socket.recording))

    def test_hello(self):
        stranger = Socket(self.server.port)
        stranger.send(type="start", id="1")
        self.assertEqual(stranger.receive()["error"], "BAD_MESSAGE")
        stranger.send(type="hello", token=self.ann.token.upper() + "0")
        self.assertEqual(stranger.receive()["error"], "BAD_TOKEN")
        self.assertRaises(Closed, stranger.receive)
        self.assert_refused("BAD_MESSAGE", self.ann.ask, "hello", token=self.bo.token)
        self.assert_refused("NOT_STARTED", self.ann.ask, "action", after=0, action="bid 0")
        self.assertEqual(self.ann.ask("ping")["type"], "ack")

    def test_a_seat_has_several_sockets_but_not_any_number(self):
        tabs = [self.enter({"code": self.bo.code, "token": self.bo.token}) for _ in range(8)]
        self.assertRaises(Closed, self.bo.until, lambda: False)
        self.ann.ask("chat", text="Hello")
        self.assertEqual([len(tab.catch_up().heard("chat")) for tab in tabs], [1] * 8)

    def test_onlookers_who_have_gone_make_room(self):
        places = [self.post(f"/api/tables/{self.ann.code}/join", watch=True) for _ in range(99)]
        self.assert_refused("BAD_TOKEN", self.enter, places[0])
        self.assertIsNone(self.enter(places[1]).seat)
        self.assertNotIn(places[1]["token"], json.dumps(self.ann.catch_up().state))


if __name__ == "__main__":
    Case.main()
