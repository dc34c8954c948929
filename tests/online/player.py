"""A person at a window of their own."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import Desktop, wait_for
from gi.repository import GLib

# GLib abandons its table of 2,048 quarks when it needs a larger one, with no frame to suppress it by.
OUTGROWN_QUARKS = "Sanitizer: 16384 byte(s) leaked in 1 allocation(s)."
CHOICE = r"^(Bid \d+|Name \w+ as trump|Wizard|Jester|\w+ of \w+(, trump)?)$"


def move_in_wizard(player):
    choices = [thing for thing in player.things(CHOICE) if "button" in thing.role]
    if choices:
        # A prompt lies above the hand, and the left edge of a card is not covered.
        choice = min(choices, key=lambda thing: (thing.y, -thing.x))
        player.point(choice.x + 8, choice.y + choice.height // 2)
        player.xdotool("click", "--delay", 0, 1)


def move_in_station_master(player):
    player.xdotool("key", "--delay", 0, "e")


class Player(Desktop):
    @classmethod
    def arrive(cls, case, name, **settings):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        case.addCleanup(folder.cleanup)
        self = cls.start(Path(folder.name), "1280x800")
        case.addCleanup(self.stop)
        self.case = case
        self.start_notifier()
        self.reduce_motion()
        self.prefer(online_name=repr(name), hosting_address="'127.0.0.1'", hosting_port="0",
                    animation_speed="'off'", bot_pace="'instant'", window_size="(900, 720)", **settings)
        return self.open()

    def start_notifier(self):
        command = [sys.executable, Path(__file__).with_name("notifier.py")]
        self.notices = Path(self.folder, "notices")
        with self.notices.open("w") as out:
            self.servers.append(subprocess.Popen(command, stdout=out, env=self.environment(),
                                                 start_new_session=True).pid)
        wait_for(self.notices.read_text, "the notifier")

    def notifications(self):
        return [json.loads(line) for line in self.notices.read_text().splitlines()[1:]]

    def open(self):
        self.process = self.launch([str(Path(self.case.build, "src/app/roundhouse"))],
                                   {"G_DEBUG": "fatal-warnings"})
        return self

    def crash(self):
        """The window's own process alone, so that nothing else is ended for it."""
        self.process.kill()
        self.process.wait()
        self.kill()

    def leave(self):
        """Fails on a warning, a leak or a fault that the sanitizers found."""
        self.case.assertIsNone(self.process.poll(), self.log())
        status = self.quit(self.process)
        self.case.assertTrue(status == 0 or self.log().rstrip().endswith(OUTGROWN_QUARKS), self.log())

    def press(self, pattern):
        """As a screen reader does, since the places of things in a popover are not the window's."""
        self._reader._ask(self.wait(pattern, "button").node, "org.a11y.atspi.Action", "DoAction",
                          GLib.Variant("(i)", (0,)))

    def enter(self, pattern, text):
        """With Return, since a busy display sometimes loses the first click after typing."""
        self.click(pattern)
        self.xdotool("key", "ctrl+a", "type", "--delay", 1, text)
        self.keys("Return")

    def join(self, link):
        self.action("win.online")
        self.enter("^Its link or code$", link)

    def link(self):
        return self.wait(r"^http://\S+#\w+$").name

    def data(self):
        return Path(self.env["XDG_DATA_HOME"], "roundhouse")

    def results(self):
        ledger = self.data() / "ledger.jsonl"
        lines = ledger.read_text().split("\n")[:-1] if ledger.exists() else []
        return [entry for entry in map(json.loads, lines) if "started" in entry]
