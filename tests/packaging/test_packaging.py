"""usage: test_packaging.py BUILD. Installs into a folder of its own, and checks what arrives."""

import configparser
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests" / "window"))
from depth import sample  # noqa: E402
from driver import APP_ID, Desktop  # noqa: E402

BUILD = Path(sys.argv.pop(1)).resolve()
MANIFEST = json.loads((SOURCE / f"flatpak/{APP_ID}.json").read_text())


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), text=True, capture_output=True, **options)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder, ignore_errors=True)
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.folder / "stage")
        cls.prefix = cls.folder / "another prefix"
        next((cls.folder / "stage").rglob("bin")).parent.rename(cls.prefix)
        cls.share = cls.prefix / "share"
        # An install into DESTDIR leaves this to the package.
        run("glib-compile-schemas", "--strict", cls.share / "glib-2.0/schemas")
        cls.games = read_games(cls.prefix)

    def test_desktop_file_has_actions_that_start_games(self):
        path = self.share / f"applications/{APP_ID}.desktop"
        self.assertEqual(run("desktop-file-validate", path), "")
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(path, encoding="utf-8")
        actions = entry["Desktop Entry"]["Actions"].split(";")[:-1]
        self.assertNotEqual(actions, [])
        for game in actions:
            self.assertIn(game, self.games)
            self.assertEqual(entry[f"Desktop Action {game}"]["Exec"], f"roundhouse --new {game}")

    def test_metainfo_is_valid_and_its_screenshots_exist(self):
        path = self.share / f"metainfo/{APP_ID}.metainfo.xml"
        tree = ElementTree.parse(path)
        if re.search(r"\b0\.\d+\.\d", run("appstreamcli", "--version")):
            # <developer> came with AppStream 1.0.
            tree.getroot().remove(tree.find("developer"))
            path = self.folder / path.name
            tree.write(path, encoding="UTF-8", xml_declaration=True)
        run("appstreamcli", "validate", "--no-net", path)
        version = run(self.prefix / "bin/roundhouse-cli", "--version").split()[-1]
        self.assertEqual(tree.find("releases/release").get("version"), version)
        for image in tree.iterfind("screenshots/screenshot/image"):
            self.assertTrue((SOURCE / image.text.partition("/raw/main/")[2]).exists(), image.text)

    def test_mime_type_and_icons(self):
        run("update-mime-database", self.share / "mime")
        self.assertIn("application/x-roundhouse:*.roundhouse", (self.share / "mime/globs").read_text())
        for icon in (f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg"):
            run("xmllint", "--noout", self.share / "icons/hicolor" / icon)

    def test_nothing_for_programmers_is_installed(self):
        self.assertEqual(sorted(path.name for path in self.prefix.iterdir()), ["bin", "share"])

    def test_runs_with_the_checkout_gone(self):
        hidden = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", str(SOURCE), "--chdir", "/"]
        if not shutil.which("bwrap") or subprocess.run([*hidden, "true"]).returncode != 0:
            self.skipTest("bwrap cannot hide the checkout here")
        desktop = Desktop.start(self.folder / "desktop")
        self.addCleanup(desktop.stop)
        for game in sample(self.games):
            desktop.launch([*hidden, str(self.prefix / "bin/roundhouse"), "--new", game],
                           {"LANGUAGE": "de"})
            desktop.wait("^Spielfeld$")
            desktop.kill()


class Manifest(unittest.TestCase):
    def test_asks_for_the_network_and_no_files(self):
        self.assertEqual((MANIFEST["id"], MANIFEST["command"]), (APP_ID, "roundhouse"))
        self.assertCountEqual(MANIFEST["finish-args"], [
            "--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
            "--socket=pulseaudio", "--share=network"])

    def test_pins_every_library_and_the_stand_in_needs_none(self):
        for module in MANIFEST["modules"][:-1]:
            source, = module["sources"]
            self.assertRegex(f"{source['url']} {source['sha256']}", r"^https://\S+ [0-9a-f]{64}$")
        if (SOURCE / ".git").exists():
            pinned = json.loads(run(SOURCE / "flatpak/pin-manifest", "--no-libraries"))
            self.assertEqual([module["name"] for module in pinned["modules"]], ["roundhouse"])

    def test_names_the_runtime_whose_gtk_is_tested(self):
        """GNOME 43 came with GTK 4.8 and libadwaita 1.2, and each release takes the next of both."""
        later = int(MANIFEST["runtime-version"]) - 43
        tested = run("bash", "-c", ". build-aux/packages.sh; echo $newest_gtk $newest_adwaita", cwd=SOURCE)
        self.assertEqual(tested.split(), [f"4.{8 + 2 * later}", f"1.{2 + later}"])

    def test_only_an_old_builder_is_kept_from_composing(self):
        if not (SOURCE / ".git").exists():
            self.skipTest("pinning needs a git checkout")

        def composes(*arguments):
            pinned = json.loads(run(SOURCE / "flatpak/pin-manifest", *arguments))
            self.assertRegex(pinned["modules"][-1]["sources"][0]["commit"], "^[0-9a-f]{40}$")
            return pinned.get("appstream-compose", True)

        self.assertFalse(composes("--builder", "flatpak-builder 1.2.3"))
        self.assertTrue(composes("--builder", "flatpak-builder-1.4.2"))
        self.assertTrue(composes("--builder", "flatpak-builder-1.10.0"))
        self.assertTrue(composes("https://example.org/for-flathub.git"))


def read_games(prefix):
    return re.findall(r"^([a-z-]+)\b", run(prefix / "bin/roundhouse-cli", "games"), re.MULTILINE)


unittest.main()
