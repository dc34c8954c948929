#!/usr/bin/env python3
"""An outside bot for any Roundhouse game: it favours the actions that it has played least.

    roundhouse-cli simulate klondike --bot 'exec:python3 docs/example-bot.py' --games 20
"""

import json
import sys
from collections import Counter


def main() -> None:
    played: Counter[str] = Counter()
    for line in sys.stdin:
        turn = json.loads(line)  # also has "seat", "scores", "events" and "view"
        if turn["over"]:
            break
        action: str = min(turn["legal"], key=played.__getitem__)
        played[action] += 1
        print(action, flush=True)


if __name__ == "__main__":
    main()
