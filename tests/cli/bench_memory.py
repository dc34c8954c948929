#!/usr/bin/env python3
"""The peak memory of the commands that read a saved game, for each game at two lengths.

usage: bench_memory.py ROUNDHOUSE-CLI [GAME]

`verify` only opens the file, so it is the floor for the others.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CROWD = {
    "id": "crowd",
    "grid": [" ".join(["mage"] * 11 + ["."])] * 10,
    "rules": ["MAGE IS YOU"],
}
COMMANDS = {
    "verify": ["verify"],
    "replay": ["replay"],
    "review": ["review", "--reveal", "--jobs", "2"],
    "text": ["export", "-o", "out.txt"],
    "page": ["export", "-o", "out.html"],
}

# A child begins with its parent's peak, so its parent is a bare interpreter.
MEASURE = """import posix, sys
child = posix.posix_spawn(sys.argv[1], sys.argv[1:], posix.environ,
                          file_actions=[(posix.POSIX_SPAWN_OPEN, 1, "/dev/null", posix.O_WRONLY, 0)])
_, status, usage = posix.wait4(child, 0)
print(usage.ru_maxrss)
sys.exit(status != 0)"""

# A name, the arguments of `play`, the actions to repeat, and the two numbers of actions.
GAMES = [
    ("station-master", ["station-master", "--bot", "random"], [], (10, 100)),
    ("klondike", ["klondike"], ["draw"], (100, 1000)),
    ("wizard", ["wizard", "--bot", "random"], [], (20, 200)),
    ("spellgrid", ["spellgrid"], ["right", "left"], (500, 5000)),
    ("spellgrid, crowded", ["spellgrid", "--content", "crowd.json"], ["right", "left"], (20, 40)),
]


def save(cli, play, actions, count):
    """Writes the first `count` actions of a game to game.roundhouse, and returns how many it has."""
    game = Path("game.roundhouse")
    game.unlink(missing_ok=True)
    lines = "".join(actions[i % len(actions)] + "\n" for i in range(count if actions else 0))
    subprocess.run([cli, "play", *play, "--seed", "1", "--json", "--save", game], input=lines, text=True,
                   stdout=subprocess.DEVNULL, check=True)
    played = -1
    with game.open("r+b") as file:
        while played < count and (line := file.readline()):
            played += b'"events":' in line
        file.truncate(file.tell())
    return played


def peak_mib(cli, command):
    with tempfile.TemporaryDirectory() as cache:
        run = subprocess.run([sys.executable, "-IS", "-c", MEASURE, cli, *command, "game.roundhouse"],
                             env={**os.environ, "XDG_CACHE_HOME": cache}, stdout=subprocess.PIPE, check=True)
    return int(run.stdout) / 1024


def main():
    cli = os.path.abspath(sys.argv[1])
    print(f"{'MiB':20}{'actions':>8}{'file':>8}" + "".join(f"{name:>8}" for name in COMMANDS))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("crowd.json").write_text(json.dumps(CROWD))
        for name, play, actions, counts in GAMES:
            for count in counts if sys.argv[2:] in ([], [play[0]]) else ():
                played = save(cli, play, actions, count)
                peaks = "".join(f"{peak_mib(cli, command):8.1f}" for command in COMMANDS.values())
                size = os.path.getsize("game.roundhouse") / 2**20
                print(f"{name:20}{played:8}{size:8.2f}{peaks}", flush=True)


if __name__ == "__main__":
    main()
