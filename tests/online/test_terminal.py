"""`join` and `bot-service` at a real server, over good networks and bad."""

import json
import os
import pty
import random
import shutil
import stat
import subprocess
import unittest
from pathlib import Path

from depth import IS_LONG
from proxy import Proxy
from seats import Case, play, wait_for
from serving import reserve_port
from terminal import Terminal

EXAMPLE_BOT = Path(__file__).parents[2] / "docs/example-bot.py"
SHORT_WIZARD = {"seats": 3, "length": "short"}


class TerminalCase(Case):
    def sit_down(self, host, *arguments, url=None, **more):
        """Returns once it is connected."""
        before = sum(seat["connected"] for seat in host.catch_up().lobby["seats"])
        terminal = Terminal(self, "join", f"{url or self.server.url}#{host.code}", *arguments, **more)
        terminal.wait_until(
            lambda: sum(seat["connected"] for seat in host.catch_up().lobby["seats"]) > before)
        return terminal

    def deal(self, host):
        for seat, holder in enumerate(host.catch_up().lobby["seats"]):
            if holder["open"]:
                host.ask("bot", seat=seat, bot="random")
        host.ask("start")
        host.until(lambda: host.game)

    def pass_turn_to(self, host, seat):
        while host.until(lambda: host.game["seat"] in (host.seat, seat)).game["seat"] != seat:
            host.act()

    def verify(self, path):
        subprocess.run([Path(self.build, "src/cli/roundhouse-cli"), "verify", path], check=True,
                       stdout=subprocess.DEVNULL)


class Join(TerminalCase):
    def test_bots_of_both_kinds_play_a_whole_game_and_keep_it(self):
        self.serve()
        ann = self.create(**SHORT_WIZARD)
        built_in = self.sit_down(ann, "--bot", "greedy")
        outside = self.sit_down(ann, "--bot", f"exec:python3 {EXAMPLE_BOT}", "--bot-seconds", 100,
                                home=built_in.home)
        onlooker = Terminal(self, "join", f"{self.server.url}{ann.code.lower()}", "--watch", "--json")
        self.deal(ann)
        onlooker.next_json()
        play([ann], random.Random(1))
        for terminal in built_in, outside, onlooker:
            self.assertEqual(terminal.finish().complaints(), "")
        self.assertEqual(json.loads(onlooker.printed().splitlines()[-1])["scores"], ann.game["scores"])
        self.assertEqual(len(built_in.saved_games()), 2)
        for path in built_in.saved_games():
            self.verify(path)
            self.assertIsNone(json.loads(path.read_text().splitlines()[0])["profile"])
        self.assertEqual(list(built_in.home.rglob("terminal-seats/*")), [])

    def test_a_program_gets_the_lines_of_play(self):
        self.serve()
        ann = self.create("station-master", seats=2, days=1)
        program = self.sit_down(ann, "--json")
        local = Terminal(self, "play", "station-master", "--json", "--no-save").next_json()
        self.deal(ann)
        self.pass_turn_to(ann, 1)
        turn = program.next_json()
        self.assertEqual((list(turn), turn["seat"]), (list(local), 1))
        program.type("fly away")
        self.assertEqual(list(program.next_json()), ["error", "message"])
        program.type("")
        self.assertEqual(program.next_json(), {**turn, "events": []})
        events = len(turn["events"])
        while not turn["over"]:
            revision = ann.game["revision"]
            program.type(turn["legal"][-1].upper())
            ann.until(lambda: ann.game["revision"] > revision)
            while ann.game["legal"]:
                ann.act(ann.game["legal"][-1])
            turn = program.next_json()
            events += len(turn["events"])
        self.assertEqual((events, turn["scores"]), (ann.state["seq"], ann.game["scores"]))
        program.finish()

    def test_a_failing_outside_bot_does_not_hold_the_table_up(self):
        self.serve()
        ann = self.create(**SHORT_WIZARD)
        terminal = self.sit_down(ann, "--bot", "exec:yes nonsense", "--bot-seconds", 100)
        self.deal(ann)
        play([ann], random.Random(2), most=4)
        terminal.expect("It said “nonsense”")

    def test_the_same_command_takes_the_seat_again(self):
        self.serve()
        ann = self.create(**SHORT_WIZARD)
        first = self.sit_down(ann, "--name", "Bo", "--json")
        self.deal(ann)
        self.pass_turn_to(ann, 1)
        turn = first.next_json()
        ticket, = first.home.rglob("terminal-seats/*")
        self.assertEqual([stat.S_IMODE(path.stat().st_mode) for path in (ticket, ticket.parent)],
                         [0o600, 0o700])
        link = f"{self.server.url}#{ann.code}"
        self.assertIn("--watch", Terminal(self, "join", link, "--name", "Bo", home=first.home)
                      .finish(1).complaints())
        first.kill()
        self.assertEqual(Terminal(self, "join", link, "--name", "Bo", "--json", home=first.home).next_json(),
                         turn)

    def test_a_person_chats_and_is_asked_about_an_undo(self):
        self.serve()
        ann = self.create("station-master", name="A<b>nn", seats=2, days=1)
        keyboard, tty = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, tty)
        person = self.sit_down(ann, wrapper=("sh", "-c", f'exec "$@" <{os.ttyname(tty)}', "sh"))
        os.write(keyboard, b"start\nSay  Good <Luck>\n")
        person.expect("(FORBIDDEN)")
        self.assertEqual(ann.until(lambda: ann.heard("chat")).heard("chat")[0]["text"], "Good <Luck>")
        ann.ask("chat", text="you too")
        person.expect("<A<b>nn> you too")
        self.deal(ann)
        if ann.game["seat"] == 1:
            person.expect("is to act")
            os.write(keyboard, b"switch\nend\n")
        head = ann.until(lambda: ann.game["legal"]).game["head"]
        ann.act("switch")
        ann.ask("undo")
        person.expect("A<b>nn asks to take back a move")
        os.write(keyboard, b"agree\n")
        ann.until(lambda: ann.game["head"] == head)
        os.write(keyboard, b"quit\n")
        self.assertIn("Your seat is kept", person.finish().printed())

    def test_mistakes_are_named(self):
        self.serve()
        ann = self.create(**SHORT_WIZARD)
        link = f"{self.server.url}#{ann.code}"
        for arguments, status, words in [
                ([self.server.url], 2, "not a table’s link"),
                ([link, "--bot", "genius"], 2, "no bot called “genius”"),
                ([link, "--bot", "greedy", "--watch"], 2, "not both"),
                ([f"{self.server.url}#222222"], 1, "table"),
                ([f"{self.server.url}elsewhere/#{ann.code}"], 1, "")]:
            self.assertRegex(Terminal(self, "join", *arguments).finish(status).complaints(), words + ".")
        self.assertEqual([seat["open"] for seat in ann.catch_up().lobby["seats"]], [False, True, True])
        self.server.stop()
        self.assertIn("No server is running", Terminal(self, "join", link).finish(1).complaints())


class BadNetwork(TerminalCase):
    def begin(self):
        self.serve()
        self.proxy = Proxy(self.server.port)
        self.addCleanup(self.proxy.close)
        self.ann = self.create("station-master", seats=2, days=1)
        self.program = self.sit_down(self.ann, "--json", url=self.proxy.url)
        self.deal(self.ann)
        self.pass_turn_to(self.ann, 1)
        self.program.next_json()
        return self.ann.game["head"]

    def assert_played_once(self, head):
        self.assertEqual([event["type"] for event in self.program.next_json()["events"]], ["chose"])
        self.assertEqual(self.ann.catch_up().game["head"], head + 1)
        self.program.type("quit")
        self.assertIn("Connected again", self.program.finish().complaints())

    def test_an_action_whose_answer_was_lost_is_played_once(self):
        head = self.begin()
        self.proxy.stall("down")
        self.program.type("switch")
        self.ann.until(lambda: self.ann.game["head"] > head)
        self.proxy.cut()
        self.proxy.resume()
        self.assert_played_once(head)

    def test_an_action_waits_for_the_server_to_come_back(self):
        head = self.begin()
        self.server.kill()
        self.program.expect("Trying again")
        self.program.type("switch")
        self.server.start()
        self.ann.connect()
        self.assert_played_once(head)

    @unittest.skipUnless(IS_LONG, "it takes twelve seconds of silence")
    def test_a_dead_connection_is_noticed(self):
        head = self.begin()
        self.proxy.stall()
        self.program.type("switch")
        self.program.expect("does not answer")
        self.proxy.resume()
        self.assert_played_once(head)

    def test_https_under_a_prefix(self):
        self.serve()
        folder = Path(self.server.scratch.name)
        port = self.enterContext(reserve_port()).getsockname()[1]
        (folder / "Caddyfile").write_text(
            "{\nadmin off\nauto_https disable_redirects\nskip_install_trust\n}\n"
            f"https://127.0.0.1:{port} {{\nbind 127.0.0.1\ntls internal\nhandle_path /a/b/* {{\n"
            f"reverse_proxy 127.0.0.1:{self.server.port}\n}}\n}}\n")
        with (folder / "caddy.log").open("w") as log:
            caddy = subprocess.Popen([shutil.which("caddy"), "run"], cwd=folder, stderr=log, env={
                "HOME": str(folder), "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)})
        self.addCleanup(caddy.wait)
        self.addCleanup(caddy.kill)
        wait_for(lambda: "certificate obtained" in (folder / "caddy.log").read_text())
        ann = self.create(**SHORT_WIZARD)
        url = f"https://127.0.0.1:{port}/a/b/"
        wait_for(lambda: "cannot be trusted" in
                 Terminal(self, "join", f"{url}#{ann.code}").finish(1).complaints())
        # GCC 12's LeakSanitizer crashes on the thread-local storage of GnuTLS, which GIO loads late.
        trusting = ["env", f"ASAN_OPTIONS={os.environ.get('ASAN_OPTIONS', '')}:intercept_tls_get_addr=0",
                    "bwrap", "--die-with-parent", "--dev-bind", "/", "/", "--ro-bind",
                    folder / "caddy/pki/authorities/local/root.crt", "/etc/ssl/certs/ca-certificates.crt"]
        terminal = self.sit_down(ann, "--bot", "random", url=url, wrapper=trusting)
        self.deal(ann)
        play([ann], random.Random(3))
        self.verify(*terminal.finish().saved_games())


class BotService(TerminalCase):
    def test_it_thinks_for_every_kind_of_game_and_outlasts_the_server(self):
        self.serve(env={"AI_SHARED_SECRET": "s" * 32})
        with Proxy(self.server.port) as proxy:
            service = Terminal(self, "bot-service", proxy.url, "--jobs", 2, AI_SHARED_SECRET="s" * 32)
            service.expect("Thinking")
            self.server.kill()
            self.server.start()
            service.wait_until(lambda: service.printed().count("Thinking") == 2)
            proxy.stall("up")
            ann, = self.start("station-master", people=1, bot="greedy", seats=2, days=1)
            self.pass_turn_to(ann, 1)
            self.assertEqual(ann.catch_up().game["seat"], 1)
            proxy.resume()
            play([ann], random.Random(4), most=10)
            play(self.start(people=1, bot="greedy", **SHORT_WIZARD), random.Random(5))
            self.assertNotIn("left to the server", service.complaints())

    def test_a_wrong_secret_ends_it(self):
        self.serve()
        for secret, status, words in ("wrong", 1, "does not accept"), ("", 2, "Set AI_SHARED_SECRET"):
            service = Terminal(self, "bot-service", self.server.url, AI_SHARED_SECRET=secret)
            self.assertIn(words, service.finish(status).complaints())


Case.main()
