"""How much a test does: little, unless this is a long run (`build-aux/test --long`)."""

import os

IS_LONG = "RH_LONG" in os.environ
MOST_GAMES_WHEN_QUICK = 5


def rounds(quick, long):
    return long if IS_LONG else quick


def sample(games):
    """For checks that start a program for each game. A quick run takes those at both ends, which
    have code of their own, and the first of the games that are data."""
    if IS_LONG or len(games) <= MOST_GAMES_WHEN_QUICK:
        return games
    return games[:MOST_GAMES_WHEN_QUICK - 2] + games[-2:]
