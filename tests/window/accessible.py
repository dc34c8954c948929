"""Reads what a screen reader sees, straight from AT-SPI's bus.

pyatspi asks four times as many questions for the same answer, and gives up on a busy program."""

import re
from dataclasses import dataclass
from typing import Any, Iterator, Optional

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

# A bus name and an object path.
Node = tuple[str, str]
# Each node's name and children.
Tree = dict[Node, tuple[str, list[Node]]]
ROOT: Node = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
PROPERTIES = "org.freedesktop.DBus.Properties"
ACCESSIBLE, COMPONENT, TEXT = (f"org.a11y.atspi.{name}" for name in ("Accessible", "Component", "Text"))
MENU_ITEMS = (Atspi.Role.MENU_ITEM, Atspi.Role.CHECK_MENU_ITEM, Atspi.Role.RADIO_MENU_ITEM)
# GTK 4.8 names whatever has no name after its class.
CLASS_NAME = re.compile(r"(Gtk|Adw|Rh)[A-Z]\w+")
PATIENCE_MS = 120_000


class Changed(Exception):
    """Something went away while it was being read."""


@dataclass
class Thing:
    """An accessible object. Its place is in its window."""

    role: str
    name: str
    description: str
    x: int
    y: int
    width: int
    height: int
    focused: bool
    focusable: bool
    sensitive: bool
    window: str
    node: Node


def _connect(address: str) -> Any:
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


class Reader:
    """Its methods raise Changed."""

    def __init__(self, session_bus: str) -> None:
        self.bus = _connect(session_bus)
        self.bus = _connect(self._ask(("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus", "GetAddress"))

    def things(self, pattern: str) -> list[Thing]:
        """Everything on show that has a name, and one that matches."""
        windows = [window for application in self._children(ROOT) for window in self._children(application)]
        tree = self._survey(windows)
        return [thing for window in windows for thing in self._walk(tree, window, tree[window][0], pattern)]

    def read_again(self, thing: Thing) -> Optional[Thing]:
        return self._read(thing.node, self._names([thing.node])[0], thing.window)

    def _ask(self, node: Node, interface: str, method: str, arguments: Any = None) -> Any:
        try:
            reply = self.bus.call_sync(*node, interface, method, arguments, None, 0, PATIENCE_MS, None)
        except GLib.Error as error:
            raise Changed(error.message) from error
        return reply.get_child_value(0).unpack()

    def _ask_each(self, nodes: list[Node], interface: str, method: str, arguments: Any = None) -> list[Any]:
        """All at once: on a busy machine, each round trip waits for three processes to be run."""
        results: dict[int, Any] = {}
        context = GLib.MainContext()
        context.push_thread_default()
        for number, node in enumerate(nodes):
            self.bus.call(*node, interface, method, arguments, None, 0, PATIENCE_MS, None,
                          lambda _, result, key: results.update({key: result}), number)
        while len(results) < len(nodes):
            context.iteration(True)
        context.pop_thread_default()
        try:
            return [self.bus.call_finish(results[number]).get_child_value(0).unpack()
                    for number in range(len(nodes))]
        except GLib.Error as error:
            raise Changed(error.message) from error

    def _names(self, nodes: list[Node]) -> list[str]:
        """GTK 4.22 gives a menu's item no name. Orca then speaks the text that it is labelled by."""
        names = self._ask_each(nodes, PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
        unnamed = [node for node, name in zip(nodes, names) if not name]
        items = {node for node, role in zip(unnamed, self._ask_each(unnamed, ACCESSIBLE, "GetRole"))
                 if role in MENU_ITEMS}
        return [self._label(node) if node in items else name for node, name in zip(nodes, names)]

    def _label(self, node: Node) -> str:
        return " ".join(self._ask(label, TEXT, "GetText", GLib.Variant("(ii)", (0, -1)))
                        for kind, labels in self._ask(node, ACCESSIBLE, "GetRelationSet")
                        if kind == Atspi.RelationType.LABELLED_BY for label in labels)

    def _survey(self, level: list[Node]) -> Tree:
        tree: Tree = {}
        while level:
            names = self._names(level)
            for node, name, children in zip(level, names, self._ask_each(level, ACCESSIBLE, "GetChildren")):
                tree[node] = name, [child for child in children if child[0]]
            level = [child for node in level for child in tree[node][1]]
        return tree

    def _property(self, node: Node, name: str) -> str:
        return str(self._ask(node, PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, name))))

    def _children(self, node: Node) -> list[Node]:
        return [child for child in self._ask(node, ACCESSIBLE, "GetChildren") if child[0]]

    def _box(self, node: Node) -> Optional[tuple[int, int, int, int]]:
        if COMPONENT not in self._ask(node, ACCESSIBLE, "GetInterfaces"):
            return None
        x, y, width, height = self._ask(node, COMPONENT, "GetExtents",
                                        GLib.Variant("(u)", (Atspi.CoordType.WINDOW,)))
        return x, y, width, height

    def _read(self, node: Node, name: str, window: str) -> Optional[Thing]:
        box = self._box(node)
        if not box or box[2] <= 0:
            return None
        states = self._ask(node, ACCESSIBLE, "GetState")[0]
        focused, focusable, sensitive = (bool(states >> int(state) & 1) for state in (
            Atspi.StateType.FOCUSED, Atspi.StateType.FOCUSABLE, Atspi.StateType.SENSITIVE))
        role = Atspi.role_get_name(Atspi.Role(self._ask(node, ACCESSIBLE, "GetRole")))
        return Thing(role, name, self._property(node, "Description"), *box, focused, focusable,
                     sensitive, window, node)

    def _walk(self, tree: Tree, node: Node, window: str, pattern: str) -> Iterator[Thing]:
        name, children = tree[node]
        named = name and not CLASS_NAME.fullmatch(name)
        if named and re.search(pattern, name) and (thing := self._read(node, name, window)):
            yield thing
        inside = [thing for child in children for thing in self._walk(tree, child, window, pattern)]
        # What lies in something of no width is not on show, whatever its own size.
        if not (inside and named and (box := self._box(node)) and box[2] <= 0):
            yield from inside
