"""Seeded random clicks, drags and keys in the real window, which must draw no warning."""

import os
import random
import re
import subprocess
import time
import unittest
from pathlib import Path
from statistics import median

from case import CLI, GAMES, PROGRAM, WindowCase
from driver import BORDER

INPUTS = int(os.environ.get("RH_MONKEY_INPUTS", 10_000))
SEED = int(os.environ.get("RH_MONKEY_SEED", 1))
BATCH, BATCHES_A_GAME = 25, 10
# The games with code of their own, and one of the family between them. So each quarter of a full run
# plays the same ones, new and finished, and their heaps compare.
PLAYED = GAMES[:2] + [GAMES[2:-2][(SEED - 1) % len(GAMES[2:-2])]] + GAMES[-2:]
WIDTH, HEIGHT, HEADER = 800, 600, 48
KEYS = (["Tab", "Return", "space", "Left", "Right", "Up", "Down"] * 5 + ["ctrl+z", "h", "alt+1"] * 3 +
        "shift+Tab Escape ctrl+y alt+2 ctrl+p Home End Prior Next m k t b s d a w".split())
RARE_KEYS = "ctrl+n ctrl+r ctrl+l alt+Home alt+Left F1 F10 ctrl+comma ctrl+f n".split()
# What caches of pictures and glyphs may take on from the second quarter to the last. In a shorter run
# they are still filling.
GROWTH_MIB, INPUTS_TO_JUDGE = 10, 10_000


def heap_mib(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"RssAnon:\s+(\d+)", status)[1]) / 1024


class Monkey(WindowCase):
    def place(self):
        return ["mousemove", "--window", self.window, self.dice.randrange(WIDTH) + BORDER,
                self.dice.randrange(HEADER, HEIGHT) + BORDER]

    def one_input(self):
        roll = self.dice.random()
        if roll < 0.35:
            return [*self.place(), "click", "--delay", 5, self.dice.choice([1] * 8 + [3, 5])]
        if roll < 0.40:
            return [*self.place(), "click", "--repeat", 2, "--delay", 5, 1]
        if roll < 0.55:
            return [*self.place(), "mousedown", 1, *self.place(), "sleep", 0.02, *self.place(),
                    "mouseup", 1]
        if roll < 0.99:
            return ["key", "--delay", 5, self.dice.choice(KEYS), "sleep", 0.005]
        # Time for a dialog to appear, so that the next inputs can reach it.
        return ["key", "--delay", 5, self.dice.choice(RARE_KEYS), "sleep", 0.4]

    def close_dialogs(self):
        for window in reversed(self.desktop.windows()[1:]):
            subprocess.run(["xdotool", "mousemove", "--window", window, "30", "30", "key", "Escape"],
                           env=self.desktop.environment(), capture_output=True)
        # A file may have opened in a window of its own, whose memory would pass for a leak.
        time.sleep(0.3)
        # Ctrl+W comes first: after Escape had closed a late dialog, it would close the main window.
        for window in reversed(self.desktop.windows()[1:]):
            subprocess.run(["xdotool", "mousemove", "--window", window, "30", "30", "key", "--window", window,
                            "ctrl+w", "Escape"], env=self.desktop.environment(), capture_output=True)

    def next_game(self, number):
        """New games and finished ones by turns, so that Study has something to review."""
        game = PLAYED[number % len(PLAYED)]
        self.desktop.action("win." + ("home", "profile", "challenges")[number % 3])
        self.desktop.xdotool(*(word for _ in range(BATCH) for word in self.one_input()))
        self.close_dialogs()
        self.desktop.action("win.home")
        if number // len(PLAYED) % 2 == 0:
            self.desktop.action("app.new-game", f"'{game}'")
            return
        path = Path(f"finished-{number}.roundhouse").resolve()
        subprocess.run([CLI, "play", game, "--seed", str(number), "--bot", "0=greedy", "--save", path],
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
        self.desktop.run(PROGRAM, str(path))

    def test_nothing_breaks_or_grows(self):
        self.dice = random.Random(SEED)
        self.desktop.prefer(window_size=f"({WIDTH + 2 * BORDER}, {HEIGHT + 2 * BORDER})",
                            bot_pace="'instant'")
        # With no network, since it may type an address or start a server.
        self.launch(wrapper=("unshare", "--net", "--map-current-user"), GTK_A11Y="none", MALLOC_ARENA_MAX="1")
        self.window = self.desktop.windows()[0]
        heaps = []
        for batch in range(INPUTS // BATCH):
            try:
                if batch % BATCHES_A_GAME == 0:
                    heaps.append(heap_mib(self.process.pid))
                    self.next_game(batch // BATCHES_A_GAME)
                self.desktop.xdotool(*(word for _ in range(BATCH) for word in self.one_input()))
                self.desktop.wait_until_answering()
            except subprocess.CalledProcessError:
                self.fail(f"in batch {batch}, with exit status {self.process.poll()}:\n{self.desktop.log()}")
            self.close_dialogs()

        sanitized = "libasan" in Path(f"/proc/{self.process.pid}/maps").read_text()
        self.quit()
        for path in self.desktop.saved_games():
            self.desktop.run(CLI, "verify", str(path))
        quarter = len(heaps) // 4
        print("Heap at each new game, in MiB:", *(round(heap) for heap in heaps))
        # AddressSanitizer holds on to freed memory, and has looked for leaks itself.
        if INPUTS >= INPUTS_TO_JUDGE and not sanitized:
            self.assertLess(median(heaps[-quarter:]), median(heaps[quarter:2 * quarter]) + GROWTH_MIB)


unittest.main()
