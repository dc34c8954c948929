"""The real window, with a real server and a real keyring."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from driver import Desktop, wait_for
from world import BUILD, PASSWORD, Case, Person, append, result, title, win

# The bytes that libraries leak with no frame to suppress them by: GLib's first table of quarks, the reply to
# a lookup in libsecret 0.20, or both.
LIBRARIES_LEAK = 16384, 64, 16384 + 64


@unittest.skipUnless(shutil.which("gnome-keyring-daemon"), "gnome-keyring is not installed")
class Window(Case):
    def setUp(self):
        folder = self.folder()
        self.home = folder / "home"
        # Or the bus would start a keyring as soon as one is asked for.
        services = self.home / "data/dbus-1/services"
        services.mkdir(parents=True)
        (services / "org.freedesktop.secrets.service").write_text(
            "[D-BUS Service]\nName=org.freedesktop.secrets\nExec=/bin/false\n")
        self.desktop = Desktop.start(folder)
        self.addCleanup(self.desktop.stop)
        self.desktop.reduce_motion()
        self.line = self.wire()

    def launch(self, *arguments):
        self.process = self.desktop.launch([str(BUILD / "src/app/roundhouse"), *arguments],
                                           {"G_DEBUG": "fatal-warnings"})
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def quit(self):
        status, log = self.desktop.quit(self.process), self.desktop.log()
        leaked = sum(map(int, re.findall(r"^Direct leak of (\d+) byte", log, re.MULTILINE)))
        self.assertTrue(status == 0 or leaked in LIBRARIES_LEAK, log)
        Path(self.desktop.folder, "log").unlink()

    def start_keyring(self):
        daemon = self.enterContext(subprocess.Popen(
            ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"],
            env=self.desktop.environment(), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL))
        self.addCleanup(daemon.kill)
        daemon.stdin.write(b"the keyring's password")
        daemon.stdin.close()
        self.desktop.run("gdbus", "wait", "--session", "org.freedesktop.secrets")

    def keyring_has_tokens(self):
        return "/collection/" in self.desktop.run(
            "gdbus", "call", "-e", "-d", "org.freedesktop.secrets", "-o", "/org/freedesktop/secrets", "-m",
            "org.freedesktop.Secret.Service.SearchItems", "{'name': 'Ada'}")

    def type_in(self, field, text):
        self.desktop.click(field)
        self.desktop.xdotool("type", "--delay", 1, text)

    def close_preferences(self):
        self.desktop.keys("Escape")
        wait_for(lambda: not self.desktop.windows("^Preferences$"), "Preferences to close")

    def register_without_a_keyring(self):
        self.launch("--new", "golf")
        self.desktop.action("app.account")
        self.type_in("^Server$", self.line.url)
        self.type_in("^Name$", "Ada")
        self.type_in("^Password$", PASSWORD)
        self.assertEqual(self.line.seen, [])
        # A busy display sometimes loses the first click after typing.
        self.desktop.aim("Create Account", "button")
        wait_for(lambda: self.desktop.find("^The Same Again$") or self.desktop.xdotool("click", 1),
                 "the second password field")
        self.type_in("^The Same Again$", PASSWORD)
        self.desktop.keys("Return")
        self.desktop.wait("^There is no keyring")
        self.desktop.wait("^Last synced: today")
        self.quit()

    def sign_in_and_play(self):
        self.line.clear()
        self.launch("--new", "golf", "--seed", "1")
        self.desktop.click("^Stock", "button")
        wait_for(self.desktop.saved_games, "the first move")
        self.desktop.action("app.account")
        self.type_in("^Password$", PASSWORD)
        self.assertEqual(self.line.seen, [])
        self.desktop.keys("Return")
        wait_for(self.keyring_has_tokens, "the keyring")
        self.desktop.wait("^Sync Is On")
        self.close_preferences()
        self.desktop.click("^Stock", "button")
        wait_for(lambda: self.game().read_text().count('"by":"person"') == 2, "the second move")
        self.quit()

    def game(self):
        return next(path for path in self.desktop.saved_games() if path.parent.name == "games")

    def resume_what_went_on_elsewhere(self, laptop):
        laptop.sync()
        self.assertEqual(laptop.texts(), [self.game().read_text()])
        append(laptop.paths()[0], title("From the laptop"))
        laptop.count([result(1)])
        laptop.sync()
        self.launch()
        self.desktop.wait("From the laptop")
        self.assertIn(result(1), (self.home / "data/roundhouse/ledger.jsonl").read_text())

    def part(self, laptop):
        before = self.game().read_text()
        append(laptop.paths()[0], title("Another way"))
        laptop.sync()
        self.desktop.click("^Stock", "button")
        wait_for(lambda: self.game().read_text() != before, "the third move")
        self.desktop.action("win.library")
        self.desktop.wait("went on differently on another computer")

    def study_a_rival(self):
        rival = Person(self.server, "Grace")
        rival.ask("POST", "sync/table", {"log": win(61, {"type": "hint", "kind": "hint"}), "seat": 0})
        rival.ask("POST", "leaderboard/opt-in")
        rival.ask("GET", "leaderboard")
        self.desktop.action("win.leaderboards")
        self.desktop.click("^Golf$")
        self.desktop.wait("^1 hint$")
        self.desktop.click("^Daily$")
        self.desktop.wait("takes only your first attempt")
        self.desktop.click("^All Time$")
        self.desktop.click(r"^Place 1: \W?Grace\W?, 1:01")
        self.desktop.wait("Golf by Grace")

    def wait_as_asked_and_sign_out(self):
        self.desktop.action("app.account")
        self.desktop.wait("^Sync Is On")
        self.line.before = lambda path: (429, {"error": "LIMIT", "message": "Too much."},
                                         {"Retry-After": 3600})
        self.desktop.click("Sync Now", "button")
        self.desktop.wait("^Too much. Your games are safe")
        self.assertFalse(self.desktop.wait("Sync Now", "button").sensitive)
        self.desktop.click("Sign Out", "button")
        wait_for(lambda: not self.keyring_has_tokens(), "the keyring to forget")
        self.quit()

    def test_from_the_first_sign_in_to_the_last(self):
        self.register_without_a_keyring()
        self.start_keyring()
        self.sign_in_and_play()
        for path in filter(Path.is_file, self.home.parent.rglob("*")):
            self.assertFalse(b"eyJhbGci" in path.read_bytes() or PASSWORD.encode() in path.read_bytes(), path)
        laptop, = self.devices(1, Person(self.server, "Ada"))
        self.resume_what_went_on_elsewhere(laptop)
        self.part(laptop)
        self.study_a_rival()
        self.wait_as_asked_and_sign_out()


unittest.main()
