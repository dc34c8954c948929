"""What the tests of the real window share. Each takes the build folder as its first argument."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Desktop

BUILD = Path(sys.argv.pop(1)).resolve()
PROGRAM = str(BUILD / "src/app/roundhouse")
CLI = str(BUILD / "src/cli/roundhouse-cli")
GAMES = re.findall(r"^([a-z-]+)\b", subprocess.check_output([CLI, "games"], text=True), re.MULTILINE)


def replay(path):
    """A saved game's events."""
    lines = subprocess.check_output([CLI, "replay", path, "--json"], text=True).splitlines()
    return [json.loads(line) for line in lines]


class WindowCase(unittest.TestCase):
    """One desktop serves every test of a class."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        # Whatever a file dialog saves lands here.
        os.chdir(folder.name)
        cls.desktop = Desktop.start(Path(folder.name))
        cls.addClassCleanup(cls.desktop.stop)

    def launch(self, *arguments, wrapper=(), **env):
        self.process = self.desktop.launch([*wrapper, PROGRAM, *map(str, arguments)],
                                           {"G_DEBUG": "fatal-warnings", **env})
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def actions(self):
        """How many a person has played, in all saved games. A file starts with its first."""
        return sum(path.read_text().count('"by":"person"') for path in self.desktop.saved_games())

    def events(self):
        return replay(self.desktop.saved_games()[-1])

    def quit(self):
        """Fails on a warning, a leak or a fault that the sanitizers found."""
        self.assertIsNone(self.process.poll(), self.desktop.log())
        self.assertEqual(self.desktop.quit(self.process), 0, self.desktop.log())
