"""One window, with the other seats played through the protocol."""

import os
import re
import socket
import stat
import unittest
from pathlib import Path

from depth import IS_LONG
from driver import wait_for
from player import Player
from proxy import Proxy
from seats import Case

MARKUP = "<b>Eve</b> &"


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def internet_sockets(pid):
    tables = "".join(path.read_text() for kind in ("tcp", "udp", "raw")
                     for path in Path(f"/proc/{pid}/net").glob(f"{kind}*"))
    links = " ".join(os.path.realpath(path) for path in Path(f"/proc/{pid}/fd").iterdir())
    return set(re.findall(r"socket:\[(\d+)\]", links)) & set(tables.split())


class Window(Case):
    def test_hosting_serves_a_lobby_and_ends_with_the_window(self):
        ann = Player.arrive(self, "Ann", game_options="{'wizard': 'seats=3'}")
        ann.action("win.play-online", "'wizard'")
        ann.click("^Host$")
        link = ann.link()
        port = int(re.search(r":(\d+)/", link)[1])
        ann.wait("^Only this computer can reach")
        picture = Path(ann.folder, "lobby.png")
        wait_for(lambda: ann.screenshot(picture) or
                 ann.run("sh", "-c", f"zbarimg --nodbus --quiet --raw {picture} || true").strip() == link,
                 "the QR code to be read")
        ticket, = ann.data().glob("seats/*")
        self.assertEqual([stat.S_IMODE(path.stat().st_mode) for path in (ticket, ticket.parent)],
                         [0o600, 0o700])
        ann.click("^Add Bots$")
        ann.click("^Start$")
        ann.wait("^Your turn$")

        ann.crash()
        wait_for(lambda: not listens(port), "the server to stop")
        ann.open().click(f"^Table {link[-6:]} on this computer")
        ann.wait("^Your turn$")
        self.assertTrue(listens(port))
        ann.leave()
        self.assertFalse(listens(port))

    def test_nothing_connects_until_asked_and_then_a_turn_is_announced(self):
        self.serve()
        eve = self.create("station-master", name=MARKUP, seats=2, days=1)
        with Proxy(self.server.port) as proxy:
            bo = Player.arrive(self, "Bo")
            proxy.stall("down")
            bo.join(f"{proxy.url}#{eve.code}")
            bo.click("^Join$")
            bo.wait_until_answering()
            wait_for(lambda: proxy.peers, "the request")
            self.assertEqual(len(proxy.peers), 2, "a second press asks for no second seat")
            proxy.resume()
            bo.wait(f"^Waiting for {MARKUP} to start")
            self.assertTrue(internet_sockets(bo.process.pid))
            bo.leave()

            proxy.cut()
            bo.open().wait(f"^Table {eve.code} on")
            for action in "library", "profile", "home":
                bo.action(f"win.{action}")
            bo.action("app.new-game", "'station-master'")
            bo.wait("^Board$")
            self.assertEqual((proxy.peers, internet_sockets(bo.process.pid)), ([], set()))

            bo.action("win.online")
            bo.wait("Not started$")
            eve.ask("start")
            while eve.until(lambda: eve.game).game["legal"]:
                eve.act("switch" if "switch" in eve.game["legal"] else "end")
            self.assertEqual(wait_for(bo.notifications, "a notification"),
                             [["Your Turn in Station Master", f"Table {eve.code}"]])
            bo.wait("^Your turn$")
            bo.click(f"^Station Master with {MARKUP}$")
            bo.wait("^Board$")
            bo.leave()

    def test_a_table_from_its_lobby_to_its_rematch(self):
        self.serve("away-seconds=1")
        ann = Player.arrive(self, "Ann", online_server=repr(self.server.url),
                            game_options="{'station-master': 'days=1'}")
        ann.action("win.play-online", "'station-master'")
        ann.click("^Create$")
        eve = self.join(ann.link()[-6:], name=MARKUP)
        ann.wait(f"^{MARKUP}$")
        ann.click("^Change Seat 1$")
        ann.wait("^Move Down$")
        ann.keys("Down", "Return")
        eve.until(lambda: eve.seat == 0)
        ann.click("^Turn Clock$")
        ann.wait("^1 hour$")
        ann.keys(*["Down"] * 5, "Return")
        eve.until(lambda: eve.lobby["turn_seconds"] == 3600)
        ann.click("^Start$")
        ann.wait(r"^(1:00:00|5\d:\d\d)$")

        eve.ask("chat", text=MARKUP)
        ann.wait(f"^{MARKUP}: {MARKUP}$")
        ann.click("^Chat$")
        ann.wait("^Say something$")
        ann.xdotool("type", "--delay", 1, 'a "b" \\ <c>')
        ann.keys("Return")
        self.assertEqual(eve.until(lambda: len(eve.heard("chat")) == 2).heard("chat")[1]["text"],
                         'a "b" \\ <c>')
        ann.keys("Escape")
        wait_for(lambda: not ann.find("^Say something$"), "the chat to close")
        self.assertFalse(any(thing.focused for thing in ann.things("^Chat$")))

        def is_eve_to_act():
            """A busy display sometimes loses the first click after typing."""
            if not eve.catch_up().game["legal"] and (skip := ann.find("^Skip Turn", "button")):
                ann.point_at(skip)
                ann.xdotool("click", 1)
            return eve.game["legal"]

        wait_for(is_eve_to_act, "Ann to skip her turn")
        head = eve.game["head"]
        eve.act("switch")
        for answer, done in [("Decline", lambda: eve.heard("declined")),
                             ("Allow", lambda: eve.game["head"] == head)]:
            wait_for(lambda: not ann.find("asks to take back"), "the last request to go")
            eve.ask("undo")
            ann.wait(f"^{MARKUP} asks to take back a move")
            ann.click(f"^{answer}$")
            eve.until(done)

        eve.close()
        ann.click("^Let a Bot Play$")
        ann.wait("^Your turn$")
        eve.connect().ask("take-back")
        ann.click("^Players$")
        ann.press("^Let a Bot Play$")
        eve.until(lambda: eve.game["legal"])
        ann.press("^Take It Back$")
        eve.until(lambda: not eve.lobby["seats"][1]["stand_in"])

        eve.ask("give-up")
        ann.action_once_enabled("win.give-up")
        ann.click("^Give Up$")
        wait_for(ann.saved_games, "the first game to be kept")
        ann.action_once_enabled("win.study")
        ann.wait("^Summary$")
        ann.action("win.online")
        ann.click("^Station Master with ")
        ann.click("^Rematch$")
        ann.wait(f"^Waiting for {MARKUP}$")
        eve.until(lambda: eve.lobby["rematch"])
        self.assertEqual(ann.link()[-6:], self.enter(eve.ask("rematch")).code)
        ann.wait("^Every seat is taken$")
        ann.leave()

    @unittest.skipUnless(IS_LONG, "it is for the long run")
    def test_an_onlooker_follows_a_table_until_it_is_gone(self):
        self.serve()
        eve, = self.start(people=1, seats=3, name=MARKUP)
        bo = Player.arrive(self, "Bo", online_server=repr(self.server.url))
        bo.join(eve.code.lower())
        bo.wait("Choose Watch to look on")
        bo.click("^Watch$")
        bo.wait(f"^{MARKUP}’s turn$")
        self.assertIsNone(bo.find("^(You:|Bid 0)"))
        self.server.stop()
        for path in self.server.data.glob("tables.db*"):
            path.unlink()
        self.server.start()
        bo.click("^Forget This Table$")
        bo.wait("^Join a table$")
        self.assertEqual(list(bo.data().glob("seats/*")), [])
        bo.leave()


Case.main()
