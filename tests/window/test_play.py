"""Station Master in the real window, with the pointer alone."""

import re
import unittest

from case import WindowCase
from depth import rounds
from driver import wait_for

DAYS, STAGES_A_DAY = rounds(1, 3), 12
TRAIN_AT_THE_OFFICE = r"^Train 8\b.* D3"
PLACE = r"^Event (\d+) of (\d+)$"
MAIN_BUTTON = r"^(Skip Turn|End Turn|Suggested Cars|Work Everything|\w+ Clearance|Stock and Clear)"


class Play(WindowCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.desktop.reduce_motion()

    def start(self, days):
        self.desktop.prefer(animation_speed="'off'",
                            game_options=f"{{'station-master': 'days={days}'}}")
        self.launch("--new", "station-master", "--seed", 3)
        self.desktop.wait(f"^Day 1 of {days}")

    def play(self, pattern):
        """Clicks something that must play an action."""
        before = self.actions()
        self.desktop.click(pattern, "button")
        wait_for(lambda: self.actions() > before, f"“{pattern}” to play")

    def board(self):
        """The same whatever order the things came onto it in."""
        return sorted(thing.name for thing in self.desktop.things(r"\b[A-G][1-5]\b|face up|^Day \d")
                      if "button" in thing.role)

    def studied_event(self, near):
        """The number of the event on show, once it is near that share of the game."""
        number, count = map(int, re.match(PLACE, self.desktop.wait(PLACE).name).groups())
        # The graph's scale takes up the first twentieth of the timeline.
        return number if abs(number / count - near) < 0.07 else None

    def test_a_whole_game_and_its_replay(self):
        self.start(days=DAYS)
        self.play("^Turnout, face up")
        self.play("^End Turn")
        while not self.desktop.find(TRAIN_AT_THE_OFFICE, "button"):
            self.play(MAIN_BUTTON)
        self.desktop.click(TRAIN_AT_THE_OFFICE, "button")
        self.play(r"^Track, D2")
        self.desktop.wait(r"^Train 8\b.* D2", "button")
        while self.events()[-1]["type"] != "game_ended":
            self.play(MAIN_BUTTON)
        self.desktop.wait(rf"The Day brought -?\d+ Revenue|Revenue in {DAYS} Days")

        events = self.events()
        self.desktop.click("^Study$", "button")
        timeline = self.desktop.wait("^Timeline$")
        for third in range(3):
            self.desktop.point(timeline.x + timeline.width * (4 * third + 1) // 12,
                               timeline.y + timeline.height // 2)
            self.desktop.drag_to(timeline.x + timeline.width * (2 * third + 1) // 6,
                                 timeline.y + timeline.height // 2)
            number = wait_for(lambda: self.studied_event((2 * third + 1) / 6), f"third {third} of the game")
            day, stage = divmod(sum(event["type"] == "stage_began" for event in events[:number]),
                                STAGES_A_DAY)
            self.desktop.wait(f"^Day {day + 1} of {DAYS}, Stage {stage + 1}$")
            # Where a mistake is about to be made, the card tells of that instead.
            self.desktop.wait("^" + re.escape(events[number - 1]["text"][:12]) + "|^Better: ")
        self.quit()

    def test_a_kill_loses_nothing(self):
        self.start(days=1)
        boards = []
        for pattern, sign in (("^Turnout, face up", "^Track, face up"), ("^End Turn", "^Make-up$")):
            boards.append(self.board())
            self.play(pattern)
            self.desktop.wait(sign)
            wait_for(lambda: self.board() == self.board() != boards[-1], "the board to follow")
        last = self.board()
        self.assertNotIn(last, boards)
        self.desktop.kill()

        self.launch()
        wait_for(lambda: self.board() == last, "the same position")
        for earlier in reversed(boards):
            self.desktop.click("^Undo$")
            wait_for(lambda: self.board() == earlier, "the position before")
        self.quit()


unittest.main()
