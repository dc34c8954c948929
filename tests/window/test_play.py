"""Station Master in the real window, with the pointer alone."""

import re
import unittest

from case import WindowCase
from driver import wait_for

MAIN_BUTTON = r"^(Skip Turn|End Turn|Suggested Cars|Work Everything|\w+ Clearance|Stock and Clear)"


class Play(WindowCase):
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
        return sorted(thing.name for thing in self.desktop.things() if "button" in thing.role and
                      re.search(r"\b[A-G][1-5]\b|face up|^Day \d", thing.name))

    def test_a_whole_game_and_its_replay(self):
        self.start(days=3)
        self.play("^Turnout, face up")
        self.play("^End Turn")
        while not (train := self.desktop.find(r"^Train 8\b.* D3", "button")):
            self.play(MAIN_BUTTON)
        self.desktop.point_at(train)
        self.desktop.xdotool("click", 1)
        self.play(r"^Track, D2")
        self.desktop.wait(r"^Train 8\b.* D2", "button")
        while self.events()[-1]["type"] != "game_ended":
            self.play(MAIN_BUTTON)
        self.desktop.wait(r"Revenue in 3 Days")

        told = [event["text"] for event in self.events()]
        self.desktop.click("^Study$", "button")
        timeline = self.desktop.wait("^Timeline$")
        for day in (1, 2, 3):
            self.desktop.point_at(timeline)
            self.desktop.drag_to(timeline.x + timeline.width * (2 * day - 1) // 6,
                                 timeline.y + timeline.height // 2)
            self.desktop.wait(f"^Day {day} of 3")
            labels = [thing.name for thing in self.desktop.things() if len(thing.name) > 20]
            nearby = told[len(told) * (day - 1) // 3:len(told) * day // 3]
            self.assertTrue(any(text.startswith(label) for text in nearby for label in labels))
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
