"""Every function in src/ is called from src/. Takes the build folder, with both programs built."""

import json
import re
import subprocess
import sys
import unittest
from collections import Counter
from pathlib import Path

BUILD = Path(sys.argv.pop(1)).resolve()
SRC = Path(__file__).resolve().parents[2] / "src"


def objects():
    """From each object of the product to its source. The build folder may hold stale ones too."""
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    sources = {each["output"]: (BUILD / each["file"]).resolve() for each in commands}
    return {output: source for output, source in sources.items()
            if output.startswith("src/") and SRC in source.parents and source.exists()}


def symbols(outputs):
    """Each global symbol's object, name and kind."""
    lines = subprocess.check_output(["nm", "-APg", *outputs], cwd=BUILD, text=True).splitlines()
    return [(output[:-1], name, kind) for output, name, kind, *_ in map(str.split, lines)]


def code(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def words(text):
    return Counter(re.findall(r"\w+", text))


class Unused(unittest.TestCase):
    def test_functions(self):
        sources = objects()
        table = symbols(output for output in sources if (BUILD / output).exists())
        wanted = {name for _, name, kind in table if kind == "U"} | {"main"}
        self.assertIn("rh_games", wanted)
        # Such as a developer's tool, which is built only when it is asked for.
        unbuilt = [source for output, source in sources.items() if not (BUILD / output).exists()]
        wanted.update(words("\n".join(map(code, unbuilt))))
        # Macros call these, and the compiler may drop the call.
        headers = "\n".join(map(code, SRC.rglob("*.h")))
        wanted.update(re.findall(r"G_DEFINE_AUTO\w+\(\w+, (\w+)", headers))
        wanted.update(name for _, name, _ in table if name.endswith("_get_type"))
        # A call from a function's own file leaves no symbol.
        unused = [f"{sources[output].relative_to(SRC)}: {name}" for output, name, kind in table
                  if kind == "T" and name not in wanted and words(code(sources[output]))[name] == 1]
        self.assertEqual(len(unused), 0, "\n" + "\n".join(unused))

    def test_inline_functions(self):
        texts = {path: code(path) for path in SRC.rglob("*.[ch]")}
        uses = words("\n".join(texts.values()))
        inline = [(path, name) for path, text in texts.items()
                  for name in re.findall(r"^static inline [^(]*?(\w+)\(", text, re.MULTILINE)]
        self.assertTrue(inline)
        unused = [f"{path.relative_to(SRC)}: {name}" for path, name in inline if uses[name] == 1]
        self.assertEqual(len(unused), 0, "\n" + "\n".join(unused))


unittest.main()
