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
ROOT: Node = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
ACCESSIBLE, COMPONENT = "org.a11y.atspi.Accessible", "org.a11y.atspi.Component"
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
        return [thing for application in self._children(ROOT) for window in self._children(application)
                for thing in self._walk(window, self._property(window, "Name"), pattern)]

    def read_again(self, thing: Thing) -> Optional[Thing]:
        return self._read(thing.node, self._property(thing.node, "Name"), thing.window)

    def _ask(self, node: Node, interface: str, method: str, arguments: Any = None) -> Any:
        try:
            reply = self.bus.call_sync(*node, interface, method, arguments, None, 0, PATIENCE_MS, None)
        except GLib.Error as error:
            raise Changed(error.message) from error
        return reply.get_child_value(0).unpack()

    def _property(self, node: Node, name: str) -> str:
        return str(self._ask(node, "org.freedesktop.DBus.Properties", "Get",
                             GLib.Variant("(ss)", (ACCESSIBLE, name))))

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

    def _walk(self, node: Node, window: str, pattern: str) -> Iterator[Thing]:
        name = self._property(node, "Name")
        named = name and not CLASS_NAME.fullmatch(name)
        if named and re.search(pattern, name) and (thing := self._read(node, name, window)):
            yield thing
        inside = [thing for child in self._children(node) for thing in self._walk(child, window, pattern)]
        # What lies in something of no width is not on show, whatever its own size.
        if not (inside and named and (box := self._box(node)) and box[2] <= 0):
            yield from inside
