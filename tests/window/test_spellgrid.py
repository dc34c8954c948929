"""SpellGrid in the real window: by keys, by pointer, and from somebody else's file."""

import json
import unittest
from pathlib import Path

from case import WindowCase
from driver import wait_for


class SpellGrid(WindowCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.desktop.reduce_motion()
        cls.desktop.prefer(animation_speed="'off'")

    def open_double_tap(self):
        self.launch("--new", "spellgrid")
        self.desktop.wait("^Board$")
        self.desktop.action("win.level", "('spellgrid', 'l1-double-tap')")
        self.desktop.wait("^Mage on 0,2$")

    def drag(self, source, target):
        self.desktop.aim(source)
        end = self.desktop.wait(target)
        self.desktop.drag_to(end.x + end.width // 2, end.y + end.height // 2)

    def test_keys_hints_and_the_map(self):
        self.open_double_tap()
        self.desktop.keys("1", "Return", "c")
        self.desktop.wait("^This position cannot be won$")
        self.desktop.keys("r")
        self.desktop.wait("^Spark Moth on 4,2$")
        self.desktop.keys("h")
        self.desktop.wait("^Aim to form DEATHRATTLE IS DOUBLE$")
        self.desktop.keys("h")
        self.desktop.wait("^Go right ×2 · Go up$")
        self.desktop.keys("Right", "period", "z", "d", "Up")
        self.desktop.wait("^DEATHRATTLE IS DOUBLE$")
        self.desktop.keys("1", "Right", "Left", "Return", "Down", "Right", "Right", "d", "d")
        self.desktop.wait("^It took 9 turns, and par is 9.$")
        self.desktop.keys("r")
        self.desktop.wait("^Mage on 0,2$")
        self.desktop.keys("m")
        self.desktop.wait("^Best 9 · Par 9$")
        self.quit()

    def test_pointer(self):
        self.open_double_tap()
        self.desktop.click("^Nothing on 2,2$")
        self.drag("^Mage on 2,2$", "^“DOUBLE” on 2,1$")
        self.desktop.wait("^DEATHRATTLE IS DOUBLE$")
        self.drag("^Jolt$", "^Spark Moth on 4,2$")
        self.desktop.wait("^Nothing on 5,2$")
        self.desktop.click("^Flag on 6,2$")
        self.desktop.wait("^It took 9 turns, and par is 9.$")
        self.quit()

    def test_a_file_of_levels(self):
        path = Path("levels.JSON").resolve()
        path.write_text("\ufeff" + json.dumps([
            {"id": "<one>", "ascii": "_____\n_B12_\n_F13_\n_bf._\n_____"},
            {"id": 2, "ascii": "___\n_?_\n___"}]))
        self.launch(path)
        self.desktop.wait("^levels.JSON$")
        self.desktop.click("^Start$", "label")
        self.desktop.wait("^Mage on 0,2$")
        self.desktop.click("^Flag on 1,2$")
        self.desktop.wait("^Another…$", "label")
        self.desktop.keys("Return")
        self.desktop.wait("^Level “2”: “.” in row 2, column 2")
        wait_for(lambda: self.events()[-1]["type"] == "won", "the saved win")
        self.quit()


unittest.main()
