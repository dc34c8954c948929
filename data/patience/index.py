#!/usr/bin/env python3
"""Writes the index of the patience games as C, so that listing them reads no file.

Usage: index.py GAME.json...
xgettext finds each game's name and tagline in the output.
"""

import json
import sys
from pathlib import Path
from typing import Any


def word(value: object) -> str:
    """A field's value as a C string, spelt as an option takes it."""
    if isinstance(value, bool):
        value = "yes" if value else "no"
    return json.dumps(str(value), ensure_ascii=False)


def offer(key: str, fallback: object, values: list[object]) -> str:
    words = ", ".join(word(value) for value in values)
    return f"{{{word(key)}, {word(fallback)}, (const char *const[]){{{words}, NULL}}}}"


def entry(path: Path) -> str:
    game: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    offers = [offer(key, game[key], values) for key, values in game.get("options", {}).items()]
    offers.append(offer("deals", "winnable", ["winnable", "any"]))
    return f"""    {{{word(path.stem)},
     /* Translators: the name of a card solitaire. */
     N_({word(game["name"])}),
     N_({word(game["tagline"])}),
     {word(game.get("aliases", ""))},
     RH_PT_FAMILY_{game["family"].upper()}, RH_PT_LENGTH_{game["length"].upper()},
     RH_PT_AMOUNT_{game["luck"].upper()}, RH_PT_AMOUNT_{game["skill"].upper()},
     {int(game.get("main", False))},
     (const RhPtOffer[]){{{", ".join(offers)}, {{0}}}}}},
"""


def main() -> None:
    text = '#include "games/patience/definition/index.h"\n#include "engine/language.h"\n\n'
    text += "const RhPtEntry rh_pt_entries[] = {\n"
    for name in sys.argv[1:]:
        try:
            text += entry(Path(name))
        except (KeyError, ValueError) as fault:
            sys.exit(f"{name}: missing or bad: {fault}")
    sys.stdout.buffer.write((text + "    {0},\n};\n").encode())


if __name__ == "__main__":
    main()
