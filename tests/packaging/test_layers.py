"""The includes in src/ point downwards, as docs/architecture.md draws them."""

import graphlib
import re
import unittest
from pathlib import Path, PurePosixPath

SRC = Path(__file__).parents[2] / "src"
# Lowest first. Those in one row may not use each other.
LAYERS = [["platform"], ["engine"], ["games"], ["log"], ["store"], ["review"], ["progress"], ["session"],
          ["draw", "web"], ["export", "sound"], ["control"], ["stage"], ["net"], ["cli", "server"], ["app"]]
RANK = {layer: rank for rank, row in enumerate(LAYERS) for layer in row}
GTK = re.compile(r"(gtk|gdk|gsk)/|adwaita\.h")
POSIX = re.compile(r"(sys|linux|arpa|netinet)/|gio/gunix|"
                   r"(unistd|fcntl|dirent|poll|pthread|termios|spawn|dlfcn|pwd|strings|glib-unix)\.h")
REGISTRIES = ("registry.c", "sources.c")


def includes(sources, pattern):
    return [(name, header) for name, text in sources.items()
            for header in re.findall(r"^\s*#\s*include " + pattern, text, re.MULTILINE)]


def own_includes(sources):
    """Generated headers are left out."""
    return [(name, header) for name, header in includes(sources, '"(.*)"') if header in sources]


def layer(name):
    return name.split("/")[0]


def module(name):
    """x.c, x.h and x-private.h are one."""
    return re.sub(r"(-private)?\.[ch]$", "", name)


def cycles(sources):
    edges = {(module(name), module(header)): f"{name} includes {PurePosixPath(header).name}"
             for name, header in own_includes(sources)}
    found = []
    while True:
        sorter = graphlib.TopologicalSorter()
        for user, used in sorted(edges):
            if user != used:
                sorter.add(used, user)
        try:
            sorter.prepare()
            return found
        except graphlib.CycleError as error:
            cycle = error.args[1]
            found.append(", ".join(edges.pop(edge) for edge in zip(cycle, cycle[1:])))


def upward(sources):
    return [f"{name} includes {header}" for name, header in own_includes(sources)
            if layer(name) != layer(header) and RANK[layer(header)] >= RANK[layer(name)]]


def outside(home, kind, sources):
    return [f"{name} includes <{header}>" for name, header in includes(sources, "<(.*)>")
            if kind.match(header) and layer(name) != home]


def game_leaks(sources):
    games = {name.split("/")[1] for name in sources if layer(name) == "games" and name.count("/") > 1}

    def games_of(name):
        return games.intersection(PurePosixPath(name).parent.parts)

    return [f"{name} includes {header}" for name, header in own_includes(sources)
            if games_of(header) - games_of(name) and PurePosixPath(name).name not in REGISTRIES]


class Layers(unittest.TestCase):
    """Each check first meets a fault that it must find."""

    sources = {path.relative_to(SRC).as_posix(): path.read_text(encoding="utf-8")
               for path in sorted(SRC.rglob("*.[ch]"))}

    def check(self, find, faulty):
        self.assertEqual(len(find(faulty)), 1)
        faults = find(self.sources)
        self.assertEqual(len(faults), 0, "\n" + "\n".join(faults))

    def test_every_folder_is_a_layer(self):
        self.assertLessEqual({layer(name) for name in self.sources}, set(RANK))
        self.assertIn("engine/game.h", self.sources)

    def test_no_cycle(self):
        self.check(cycles, {"log/a.c": '#include "log/a.h"\n#include "log/b.h"', "log/a.h": "",
                            "log/b.c": '#include "log/a.h"', "log/b.h": ""})

    def test_no_higher_layer(self):
        self.check(upward, {"log/a.c": '#include "store/b.h"', "store/b.h": ""})

    def test_gtk_stays_in_the_window(self):
        self.check(lambda sources: outside("app", GTK, sources), {"draw/a.c": "#include <gtk/gtk.h>"})

    def test_posix_stays_in_the_platform(self):
        self.check(lambda sources: outside("platform", POSIX, sources), {"cli/a.c": "#include <unistd.h>"})

    def test_only_registries_know_a_game(self):
        self.check(game_leaks, {"games/x/a.h": "", "cli/a.c": '#include "games/x/a.h"',
                                "draw/x/a.c": '#include "games/x/a.h"',
                                "draw/registry.c": '#include "games/x/a.h"'})


unittest.main()
