"""usage: test_languages.py BUILD. The translations, and what must not change with the locale."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests" / "window"))
from depth import sample  # noqa: E402

CLI = str(Path(sys.argv.pop(1)).resolve() / "src/cli/roundhouse-cli")
GAMES = sample(re.findall(r"^([a-z-]+)\b", subprocess.check_output([CLI, "games"], text=True), re.M))
ENGLISH, GERMAN, SPANISH = "C", "de_DE", "es_ES"


class Languages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        for name in (GERMAN, SPANISH):
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", cls.folder / f"{name}.UTF-8"],
                           check=True)

    def cli(self, locale, *arguments):
        env = {**os.environ, "HOME": str(self.folder), "LC_ALL": f"{locale}.UTF-8", "LANGUAGE": ""}
        if locale != ENGLISH:
            env["LOCPATH"] = str(self.folder)
        return subprocess.run([CLI, *map(str, arguments)], env=env, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, text=True, check=True).stdout

    def play(self, locale, game):
        path = self.folder / f"{self._testMethodName}-{locale}-{game}.roundhouse"
        self.cli(locale, "play", game, "--seed", 1, "--bot", "0=greedy", "--save", path)
        return path

    def test_every_message_is_translated(self):
        subprocess.run([SOURCE / "build-aux/update-translations", "--check"], check=True)
        for path in SOURCE.glob("po/*.po"):
            self.assertIn("Machine-translated", path.read_text())

    def test_a_log_from_one_language_reads_in_another(self):
        for game in GAMES:
            german, spanish = self.play(GERMAN, game), self.play(SPANISH, game)
            told = {locale: self.cli(locale, "replay", german).splitlines()
                    for locale in (ENGLISH, GERMAN, SPANISH)}
            self.assertEqual(self.cli(SPANISH, "replay", spanish).splitlines(), told[SPANISH])
            for locale in (GERMAN, SPANISH):
                left = {line for line in set(told[locale]) & set(told[ENGLISH]) if len(line) > 25}
                self.assertEqual(left, set())

    def test_json_and_notation_never_change(self):
        def records(path):
            return [(record["action"], record["events"])
                    for record in map(json.loads, path.read_text().splitlines()) if "action" in record]

        def simulation(locale, game):
            report = json.loads(self.cli(locale, "simulate", game, "--bot", "greedy", "--games", 3,
                                         "--json"))
            return {key: value for key, value in report.items()
                    if key not in ("seconds", "cpu_ms_per_game")}

        for game in GAMES:
            path = self.play(GERMAN, game)
            self.assertEqual(records(path), records(self.play(ENGLISH, game)))
            self.assertEqual(self.cli(GERMAN, "replay", path, "--json"),
                             self.cli(ENGLISH, "replay", path, "--json"))
            self.assertEqual(simulation(GERMAN, game), simulation(ENGLISH, game))


unittest.main()
