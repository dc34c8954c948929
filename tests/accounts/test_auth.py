"""Names, passwords and tokens; and that no account reaches another's data."""

import os
import re
import time
import unittest
from pathlib import Path

from world import (BUILD, PASSWORD, Case, Person, Server, claims_of, cpu_seconds, database, encode, jwt,
                   new_game,
                   played, result, sha, title)

ROUTES = re.findall(r'\{"([A-Z]+)", "/api/([^"]+)",[^}]*NEEDS_TOKEN',
                    Path(os.environ["RH_SOURCE_DIR"], "src/server/accounts/accounts.c").read_text())


class Auth(Case):
    def auth(self, way, name, password=PASSWORD):
        return self.server.request("POST", "/api/auth/" + way, {"username": name, "password": password})

    def test_the_life_of_an_account(self):
        password = "é" * 36
        status, tokens, _ = self.auth("register", " Zoë Straße ", password)
        self.assertEqual((status, tokens["username"]), (200, "Zoë Straße"))
        for kind, days in ("access", 1), ("refresh", 30):
            claims = claims_of(tokens[kind + "_token"])
            self.assertEqual(claims["exp"] - claims["iat"], days * 86400)
        with database(self.server) as db:
            self.assertEqual(db.execute("PRAGMA journal_mode").fetchone(), ("wal",))
            stored, = db.execute("SELECT password FROM accounts WHERE name = 'Zoë Straße'").fetchone()
            self.assertRegex(stored, r"^\$2b\$12\$")
        self.assertRefused(self.auth("register", "ＺOE\u0308 STRASSE"), 409, "NAME_TAKEN")
        self.assertRefused(self.auth("login", "zoë straße", password + "x"), 401, "WRONG_LOGIN")
        self.assertEqual(self.auth("login", "zoe\u0308 strasse", password)[1]["username"], "Zoë Straße")

        def refresh(token):
            return self.server.request("POST", "/api/auth/refresh", {"refresh_token": token})

        access = refresh(tokens["refresh_token"])[1]["access_token"]
        status, renewed, _ = self.server.request("POST", "/api/account/password",
                                                 {"password": password, "new_password": PASSWORD}, access)
        self.assertEqual(status, 200)
        self.assertRefused(self.server.request("GET", "/api/account", bearer=access), 401, "BAD_TOKEN")
        self.assertRefused(refresh(tokens["refresh_token"]), 401, "BAD_TOKEN")

        self.server.request("POST", "/api/sync/push", {"games": [{"text": new_game() + title("Dear diary")}]},
                            renewed["access_token"])
        self.assertIn(b"Dear diary", self.stored_bytes())
        self.assertEqual(self.server.request("DELETE", "/api/account", bearer=renewed["access_token"])[:2],
                         (200, {"ok": True}))
        self.assertRefused(refresh(renewed["refresh_token"]), 401, "BAD_TOKEN")
        for trace in "Dear diary", "Zoë", password, PASSWORD, access, tokens["refresh_token"]:
            self.assertNotIn(trace.encode(), self.stored_bytes() + self.server.log().encode())

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in self.server.data.glob("accounts.*"))

    def test_bad_names_and_passwords(self):
        for name in ("", "  ", "a" * 33, "a\nb", "a  b", "<b>",
                     "a\u202eb", "a\u200bb", "\u3164", "\u0301a", "a" * 9999):
            self.assertRefused(self.auth("register", name), 400, "BAD_NAME")
        for password in "", "1234567", "x" * 73, "é" * 37:
            self.assertRefused(self.auth("register", "ada", password), 400, "BAD_PASSWORD")
        for body in b"", b"[]", b"{", {}, {"username": 1, "password": PASSWORD}:
            self.assertRefused(self.server.request("POST", "/api/auth/login", body), 400, "BAD_REQUEST")

    def test_an_unknown_name_takes_as_long(self):
        self.auth("register", "known")
        costs, answers = {}, {}

        def measure(name):
            before = cpu_seconds(self.server)
            answers[name] = self.auth("login", name, "not the password")[:2]
            costs[name] = cpu_seconds(self.server) - before

        measure("known")
        measure("unknown")
        # A busy processor can only add to a cost, so the dearer is the one in doubt.
        for _ in range(3):
            if max(costs.values()) >= 2 * min(costs.values()):
                measure(max(costs, key=costs.get))
        self.assertEqual(answers["known"], answers["unknown"])
        self.assertLess(max(costs.values()), 2 * min(costs.values()))

    def test_only_good_tokens_pass(self):
        ada, eve = Person(self.server), Person(self.server)
        claims = claims_of(ada.access)
        head, _, signature = eve.access.split(".")
        bad = [None, "x", "..", ada.token("access", lasts=-1), ada.refresh, jwt({**claims, "exp": "never"}),
               jwt({"sub": ada.subject, "kind": "access"}), jwt({**claims, "sub": None}), ada.access[:-2],
               ada.access.rpartition(".")[0] + ".", f"{head}.{ada.access.split('.')[1]}.{signature}",
               jwt(claims, secret="another"), encode(b"{}") + ada.access[len(head):],
               *(jwt(claims, algorithm) for algorithm in ("none", "None", "HS512", "RS256"))]
        self.assertGreaterEqual(len(ROUTES), 11)
        for method, path in ROUTES:
            for token in bad:
                self.assertRefused(self.server.request(method, "/api/" + path, None, token), 401, "BAD_TOKEN")
        for token in ada.access, ada.token("refresh", lasts=-1), jwt({**claims, "kind": "refresh"}, "none"):
            self.assertRefused(self.server.request("POST", "/api/auth/refresh", {"refresh_token": token}),
                               401, "BAD_TOKEN")
        self.assertEqual(ada.ask("GET", "account")["username"], ada.name)

    def test_no_account_reaches_another(self):
        ada, eve = Person(self.server), Person(self.server)
        game = new_game() + title("private")
        copy = {"id": sha(game.split("\n")[0]), "digest": sha(game), "bytes": len(game)}
        longer = {**copy, "digest": sha(game + title("x")), "bytes": len(game + title("x"))}
        draft = {**copy, "digest": sha("draft"), "bytes": 9999}
        ada.push([result(1)], [game])
        ada.ask("POST", "sync/push", {"games": [{**draft, "text": game}]})
        ada.ask("POST", "leaderboard/opt-in")
        cursor = ada.ask("GET", "sync/pull")["cursor"].split(".")[0] + ".0.0"

        def rows_of_ada():
            with database(self.server) as db:
                mine = db.execute("SELECT * FROM accounts WHERE subject = ?", (ada.subject,)).fetchone()
                return mine, [db.execute(f"SELECT * FROM {table} WHERE account = ?", mine[:1]).fetchall()
                              for table in ("results", "games", "drafts")]

        before = rows_of_ada()
        naming = {"username": ada.name, "account": before[0][0]}
        offers = [{**copy, "text": ""}, {**draft, "text": ""},
                  {**longer, "base": copy["digest"], "offset": len(game), "text": title("x")}]
        tries = {
            ("GET", "account"): ("", None, lambda status, answer: answer["results"] == answer["games"] == 0),
            ("GET", "sync/pull"): ("&cursor=" + cursor, None, lambda status, answer: answer["reset"]
                                   and answer["results"] == answer["games"] == []),
            ("GET", "sync/game"): ("&digest=" + copy["digest"], None, lambda status, answer: status == 404),
            ("POST", "sync/push"): ("", {"cursor": cursor, "deleted": [copy["digest"]], "games": offers},
                                    lambda status,
                                    answer: answer["games"] == [{"state": "partial", "offset": 0}] * 3),
            ("POST", "sync/table"): ("", {"log": played("golf", "--seed", "1"), "seat": 0},
                                     lambda status, answer: status == 200),
            ("POST", "leaderboard/opt-in"): ("", {}, lambda status, answer: status == 200),
            ("POST", "leaderboard/opt-out"): ("", {}, lambda status, answer: status == 200),
            ("GET", "leaderboard"): ("&game=golf", None, lambda status, answer: answer == []),
            ("GET", "leaderboard/players"): ("", None, lambda status, answer: answer == {}),
            ("GET", "leaderboard/games/*"): ("", None, lambda status, answer: status == 404),
            ("POST", "account/password"): ("", {"password": "*", "new_password": PASSWORD},
                                           lambda status, answer: status == 403),
            ("DELETE", "account"): ("", {}, lambda status, answer: status == 200),
        }
        self.assertCountEqual(tries, ROUTES)
        for (method, path), (query, body, is_harmless) in tries.items():
            reply = eve.request(method, f"{path.replace('*', copy['digest'])}?username={ada.name}{query}",
                                None if body is None else naming | body)
            self.assertTrue(is_harmless(*reply), (path, reply))
            self.assertNotIn("private", str(reply))
            self.assertEqual(rows_of_ada(), before, path)

    def test_closed_registration_and_the_limit(self):
        with Server(BUILD, "--close-registration", "--limit", "auth-per-minute=1") as server:
            started = time.monotonic()
            body = {"username": "ada", "password": PASSWORD}
            self.assertRefused(server.request("POST", "/api/auth/register", body), 403, "REGISTRATION_CLOSED")
            for way in "register", "login", "refresh":
                reply = server.request("POST", "/api/auth/" + way, body)
                if time.monotonic() - started < 50:
                    self.assertRefused(reply, 429, "LIMIT")
                    self.assertGreater(int(reply[2]["Retry-After"]), 0)


unittest.main()
