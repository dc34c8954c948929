"""What one browser's seat costs a real server, beside a window's, and the bytes that it is sent.

One client makes random moves. A second socket on the same seat follows them, as a window does or as a
browser with a mouse does, and the server's CPU time with no second socket is taken off.
"""

import json
import os
import random
import statistics
import sys
import time
import zlib
from pathlib import Path

from seats import NO_LIMITS, Person, Socket
from serving import Server

GAMES = {"freecell": {}, "spider": {}, "wizard": {"seats": 4}, "station-master": {}, "spellgrid": {}}
MOVES = 80
SEATS = 60
SIZE = {"width": 980, "height": 700}


class Window:
    def __init__(self, port, token):
        self.socket = Socket(port)
        self.socket.send(type="hello", token=token, folds=True)
        self.revision = -1

    def follow(self, game):
        while self.revision < game["revision"]:
            self.revision = self.socket.receive().get("game", {}).get("revision", self.revision)


class Browser:
    def __init__(self, port, token):
        self.socket = Socket(port, "/stage")
        self.socket.send(type="hello", token=token)
        self.socket.send(type="stage", do="open")
        # So that it makes no moves of its own.
        never = {"automatic": "never", "automatic-work": "off", "automatic-cars": "off"}
        self.socket.send(type="stage", do="table", overBar=SIZE, besidePanel=SIZE, hovers=True,
                         preferences=dict.fromkeys(GAMES, never))
        self.news = {}
        self.history = b""

    def is_behind(self, game):
        table = self.news.get("table", {"revision": -1})
        return (table["revision"] < game["revision"] or
                table.get("yourTurn") and self.news.get("controls", {}).get("serial") != table["serial"])

    def follow(self, game):
        while self.is_behind(game):
            message = self.socket.receive()
            if isinstance(message, bytes):
                text = zlib.decompressobj(-15, self.history).decompress(message)
                self.history = (self.history + text)[-32768:]
                self.news.update(json.loads(text))


def cpu_ms(server):
    """Of the whole process, whose clock Linux numbers so."""
    return time.clock_gettime_ns(~server.process.pid << 3 | 2) / 1e6


def resident_kib(server):
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1024


def deal(server, game):
    body = {"game": game, "options": GAMES[game], "name": "Ann"}
    person = Person(server.port, server.request("POST", "/api/tables", body)[1]).connect()
    others = range(1, len(person.lobby["seats"]))
    for seat in others:
        person.ask("bot", seat=seat, bot="random")
    person.ask("start", **({} if others else {"seed": 1}))
    return person.until(lambda: person.game and person.game["legal"])


def play(server, game, kind):
    """The CPU time of a move, a bot's too, and the bytes of the first position and of each move."""
    person, chooser, sizes = deal(server, game), random.Random(1), []
    follower = kind and kind(server.port, person.token)
    start, first, last = None, person.game["head"], person.game["head"] - 1
    while True:
        if follower:
            follower.follow(person.game)
            sizes.append(sum(map(len, follower.socket.recording)) / (person.game["head"] - last))
            follower.socket.recording.clear()
        start = cpu_ms(server) if start is None else start
        last = person.game["head"]
        if last - first >= MOVES or not person.game["legal"]:
            return (cpu_ms(server) - start) / (last - first), sizes
        person.catch_up().act(chooser.choice(person.game["legal"]))
        person.until(lambda: person.game["legal"] or person.game["over"])


def weigh(server, game, kind):
    """The memory of one more seat, once the first have loaded the fonts and drawn the pictures."""
    people, followers = [deal(server, game) for _ in range(SEATS + 8)], []
    for count, person in enumerate(people):
        if count == 8:
            before = resident_kib(server)
        followers.append(kind(server.port, person.token))
        followers[-1].follow(person.game)
    return (resident_kib(server) - before) / SEATS


def main(build):
    print("Game            Seat      CPU ms a move   KiB   First kB   kB a move: median   9 in 10")
    for game in sys.argv[2:] or GAMES:
        for kind in Window, Browser:
            with Server(build, "--bot-delay=0", *NO_LIMITS) as server:
                memory = weigh(server, game, kind)
                alone, _ = play(server, game, None)
                cpu, (first, *sizes) = play(server, game, kind)
            usual, large = statistics.median(sizes), statistics.quantiles(sizes, n=10)[-1]
            print(f"{game:15} {kind.__name__:8} {max(0, cpu - alone):14.2f} {memory:5.0f} "
                  f"{first / 1000:10.1f} {usual / 1000:19.1f} {large / 1000:9.1f}", flush=True)


main(sys.argv[1])
