"""usage: window_seat.py BUILD. A person at the real window, for test-together.mjs.

It answers each line that it reads with one: `join LINK`, `move GAME`, and `score GAME`, which gives
that game's score in the window's ledger."""

import contextlib
import sys
import unittest

from driver import wait_for
from player import Player, move_in_station_master, move_in_wizard

MOVES = {"wizard": move_in_wizard, "station-master": move_in_station_master}

case = unittest.TestCase()
case.build = sys.argv[1]
with contextlib.ExitStack() as cleanups:
    case.addCleanup = cleanups.callback
    player = Player.arrive(case, "Cy")

    def score(game):
        results = wait_for(lambda: [each for each in player.results() if each["game"] == game], "a result")
        return results[0]["score"]

    verbs = {"join": player.join, "move": lambda game: MOVES[game](player), "score": score}
    for line in sys.stdin:
        verb, word = line.split()
        print(verbs[verb](word), flush=True)
    player.leave()
