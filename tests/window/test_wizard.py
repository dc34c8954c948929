"""Wizard in the real window, with the pointer alone. A long run plays a whole game."""

import unittest

from case import WindowCase
from depth import rounds
from driver import wait_for

ROUNDS = rounds(2, 10)
CHOICE = r"^(Bid \d+|Name \w+ as trump|Wizard|Jester|\w+ of \w+(, trump)?)$"


class Wizard(WindowCase):
    def choice(self):
        if self.desktop.find("^Next Round$"):
            self.desktop.click("^Next Round$")
            wait_for(lambda: not self.desktop.find("^Next Round$"), "the summary to go")
        if self.desktop.find("^(It is your bid|Lead any card|Play one of|You deal, and)"):
            choices = [thing for thing in self.desktop.things(CHOICE) if "button" in thing.role]
            # A prompt lies above the hand, and the last card of a row is not covered.
            return min(choices, key=lambda thing: (thing.y, -thing.x), default=None)

    def scored(self):
        saved = self.desktop.saved_games()
        return saved[-1].read_text().count('"type":"score"') if saved else 0

    def test_rounds_are_bid_played_and_scored(self):
        self.desktop.reduce_motion()
        self.desktop.prefer(animation_speed="'off'", bot_pace="'instant'",
                            game_options="{'wizard': 'seats=6'}")
        self.launch("--new", "wizard", "--seed", 3)
        misses = 0
        while self.scored() < ROUNDS:
            before = self.actions()
            choice = wait_for(lambda: self.scored() >= ROUNDS or self.choice(), "a turn")
            if choice is not True:
                self.desktop.point_at(choice)
                self.desktop.xdotool("click", 1)
                try:
                    wait_for(lambda: self.actions() > before, f"“{choice.name}” to play", 5)
                except TimeoutError:
                    # The prompt and the cards are read one after the other, and the turn may pass between.
                    misses += 1
                    self.assertLessEqual(misses, ROUNDS, choice.name)
        self.assertGreaterEqual(self.actions(), 2 * ROUNDS)
        self.quit()


unittest.main()
