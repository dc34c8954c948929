"""Each game, and Study, with only the keys and what AT-SPI tells."""

import os
import random
import unittest

from case import GAMES, WindowCase
from depth import rounds, sample
from driver import wait_for
from gi.repository import GLib

ACTIONS, MAX_KEYS = rounds(2, 4), 150
PATIENCE_MS = 120_000


class ScreenReader(WindowCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.desktop.reduce_motion()
        cls.desktop.prefer(animation_speed="'off'", bot_pace="'instant'")
        cls.heard, cls.focus = [], None
        # pyatspi joins the bus of its environment as it is imported.
        os.environ.update(cls.desktop.env)
        import pyatspi
        pyatspi.setTimeout(PATIENCE_MS, PATIENCE_MS)
        cls.atspi = pyatspi
        cls.atspi.Registry.registerEventListener(
            cls.hear, "object:announcement", "object:property-change:accessible-description",
            "object:state-changed:focused")

    @classmethod
    def hear(cls, event):
        """Like Orca, it takes no notice of a description unless its item has the focus."""
        if event.type == "object:state-changed:focused":
            cls.focus = event.source if event.detail1 else cls.focus
        elif event.type == "object:announcement" or event.source == cls.focus:
            cls.heard.append(str(event.any_data))

    def listen(self):
        self.desktop.wait_until_answering()
        # The answer to a question follows every event that the program sent before it.
        for application in self.atspi.Registry.getDesktop(0):
            application.getAttributes()
        while GLib.MainContext.default().iteration(False):
            pass
        return " ".join(self.heard)

    def press(self, *keys):
        self.desktop.keys(*keys)
        self.listen()

    def is_on_the_board(self):
        return self.focus is not None and self.focus.parent and self.focus.parent.name == "Board"

    def check_the_board(self):
        board = self.atspi.findDescendant(self.atspi.Registry.getDesktop(0),
                                          lambda node: node and node.name == "Board")
        items = [item for item in board if item.getRoleName() != "label"]
        self.assertGreater(len(items), 8)
        for item in items:
            self.assertRegex(item.name, r"\w")
            self.assertNotRegex(item.name, "^Rh")
            self.assertTrue(item.getState().contains(self.atspi.STATE_FOCUSABLE), item.name)

    def play_a_turn(self):
        """Wanders with Tab and the arrows, and presses whatever it finds on the board."""
        dice, before = random.Random(1), self.actions()
        for _ in range(MAX_KEYS):
            if self.actions() - before >= ACTIONS:
                return
            self.press(dice.choice(["Tab", "Tab", "Tab", "Right", "Down"]))
            if self.is_on_the_board():
                self.press("Return")
        self.fail(f"{MAX_KEYS} keys played only {self.actions() - before} actions")

    def test_each_game_is_played_and_heard(self):
        for game in sample(GAMES):
            with self.subTest(game):
                self.launch("--new", game, "--seed", 1)
                self.desktop.wait("^Board$")
                self.check_the_board()
                self.heard.clear()
                self.play_a_turn()
                told = [event["text"] for event in self.events()]
                wait_for(lambda: any(text in self.listen() for text in told[-3:]),
                         f"any of {told[-3:]} among {self.heard}")

                self.press("alt+2")
                wait_for(lambda: self.desktop.wait("^Timeline$").focused, "the timeline's focus")
                self.press("Home")
                self.heard.clear()
                self.press("Right", "Right")
                wait_for(lambda: told[1] in self.listen(), f"“{told[1]}” among {self.heard}")
                self.quit()


unittest.main()
