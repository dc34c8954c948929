"""People at a real server's tables, who know only docs/server.md and keep every byte that they get."""

import json
import os
import socket
import sqlite3
import sys
import threading
import time
import unittest
import urllib.request
import uuid
from contextlib import closing, suppress

from serving import Server

PATIENCE = 120
NO_LIMITS = [f"--limit={name}=1000000" for name in
             ("tables-per-minute", "joins-per-minute", "sockets-per-address", "tables-per-address",
              "messages-per-second")]
# A seat answers no ping while the test attends to something else.
NO_HURRY = ["--limit=quiet-seconds=600", "--limit=bot-seconds=600"]


class Closed(Exception):
    pass


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code = error["error"]
        self.message = error["message"]


class Socket:
    """Just enough of a WebSocket, without threads or an event loop."""

    def __init__(self, port, path="/ws", bearer=None):
        self.peer = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.peer.makefile("rb")
        self.recording = []
        self.write(f"GET {path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                   "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
                   f"Authorization: Bearer {bearer}\r\n\r\n".encode())
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += self.read(1)
        self.status = int(head.split()[1])

    def write(self, data):
        try:
            self.peer.sendall(data)
        except ConnectionError as error:
            self.close()
            raise Closed from error

    def read(self, count):
        try:
            data = self.stream.read(count)
        except ConnectionError:
            data = b""
        if len(data) < count:
            self.close()
            raise Closed
        return data

    def send_bytes(self, data, kind=1):
        length = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2, "big")
        self.write(bytes([0x80 | kind]) + length + bytes(4) + data)

    def send(self, **message):
        self.send_bytes(json.dumps(message).encode())

    def receive(self):
        while True:
            kind, length = self.read(2)
            if length >= 126:
                length = int.from_bytes(self.read(2 if length == 126 else 8), "big")
            data = self.read(length)
            if kind == 0x88:
                self.close()
                raise Closed
            if kind == 0x89:
                self.send_bytes(data, kind=10)
            else:
                self.recording.append(data)
                return data if kind == 0x82 else json.loads(data)

    def close(self):
        self.stream.close()
        self.peer.close()


class Service(threading.Thread):
    """A bot service. `answer` gives a request's action, None for silence, or "close"."""

    def __init__(self, server, answer):
        super().__init__(daemon=True)
        self.answer = answer
        self.requests = []
        self.socket = Socket(server.port, "/internal/ai", (server.data / "ai-secret").read_text().strip())
        self.start()

    def run(self):
        with suppress(Closed):
            while True:
                self.requests.append(request := self.socket.receive())
                action = self.answer(request)
                if action == "close":
                    self.socket.close()
                    return
                if action is not None:
                    self.socket.send(type="action", request_id=request["request_id"], action=action)

    def close(self):
        with suppress(OSError):
            self.socket.peer.shutdown(socket.SHUT_RDWR)
        self.join()


class Person:
    """Follows the states, and checks that each continues the last."""

    def __init__(self, port, place):
        self.port = port
        self.code = place["code"]
        self.token = place["token"]
        self.socket = None
        self.state = None
        self.events = []
        self.others = []

    def connect(self, **hello):
        self.close()
        self.socket = Socket(self.port)
        self.socket.send(**{"type": "hello", "token": self.token, "since": len(self.events), **hello})
        first = self.receive()
        if first["type"] == "error":
            raise Refused(first)
        return self

    def close(self):
        if self.socket:
            self.socket.close()

    @property
    def game(self):
        return self.state["game"]

    @property
    def lobby(self):
        return self.state["lobby"]

    @property
    def seat(self):
        return self.state["you"]["seat"]

    def receive(self):
        message = self.socket.receive()
        if message["type"] == "state":
            assert message["since"] <= len(self.events), "a gap"
            self.events[message["since"]:] = message["events"]
            assert len(self.events) == message["seq"]
            self.state = message
        else:
            self.others.append(message)
        return message

    def until(self, condition):
        while not condition():
            self.receive()
        return self

    def answer_to(self, name):
        while True:
            message = self.receive()
            if message.get("id") == name and message["type"] != "state":
                if message["type"] == "error":
                    raise Refused(message)
                return message

    def ask(self, kind, **message):
        message.setdefault("id", uuid.uuid4().hex)
        self.socket.send(type=kind, **message)
        return self.answer_to(message["id"])

    def catch_up(self):
        """Even a refusal comes behind all that the table had to say before."""
        try:
            self.ask("nothing")
        except Refused:
            pass
        return self

    def act(self, action=None, **more):
        return self.ask("action", after=self.state["seq"], action=action or self.game["legal"][0], **more)

    def heard(self, kind):
        return [message for message in self.others if message["type"] == kind]


def next_to_act(people):
    """Brings everybody to the next decision of one of them, or gives None at the end."""
    seats = {person.seat: person for person in people}
    ahead = max(people, key=lambda person: person.game["revision"])
    ahead.until(lambda: ahead.game["over"] or (ahead.game["seat"] in seats and
                                               not ahead.lobby["seats"][ahead.game["seat"]]["stand_in"]))
    for person in people:
        person.until(lambda person=person: person.game["revision"] >= ahead.game["revision"])
    return None if ahead.game["over"] else seats[ahead.game["seat"]]


def play(people, chooser, most=100000):
    """Random actions, to the end or for so many."""
    for _ in range(most):
        person = next_to_act(people)
        if not person:
            return
        person.act(chooser.choice(person.game["legal"]))
    next_to_act(people)


def rounds(quick, long_run):
    return long_run if os.environ.get("RH_LONG") else quick


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Case(unittest.TestCase):
    build = None

    @classmethod
    def main(cls):
        Case.build = sys.argv.pop(1)
        unittest.main()

    def serve(self, *limits, flags=(), **options):
        self.server = Server(self.build, "--bot-delay=0", "--metrics=127.0.0.1:0", *NO_LIMITS, *NO_HURRY,
                             *flags, *(f"--limit={limit}" for limit in limits), **options)
        self.addCleanup(self.server.close)
        self.metrics_urls = {}
        return self.server.start()

    def metric(self, name):
        process = self.server.process
        if process not in self.metrics_urls:
            self.metrics_urls[process] = process.stdout.readline().split()[-1]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.metrics_urls[process]) as answer:
            return int(dict(line.split()[:2] for line in answer.read().decode().splitlines()).get(name, 0))

    def stored_records(self, code):
        """Of a game that need not be over, while the server is stopped."""
        with closing(sqlite3.connect(self.server.data / "tables.db")) as database:
            rows = database.execute("WITH chain (id) AS (SELECT entry FROM heads WHERE code = ? UNION "
                                    "SELECT previous FROM entries JOIN chain USING (id)) "
                                    "SELECT text FROM entries WHERE id IN chain ORDER BY id", [code])
            return [json.loads(line) for text, in rows for line in text.splitlines()]

    def post(self, path, **body):
        status, answer, _ = self.server.request("POST", path, body)
        if status != 200:
            raise Refused(answer)
        return answer

    def enter(self, place):
        person = Person(self.server.port, place)
        self.addCleanup(person.close)
        return person.connect()

    def create(self, game="wizard", name="Ann", turn_seconds=0, **options):
        return self.enter(self.post("/api/tables", game=game, name=name, options=options,
                                    turn_seconds=turn_seconds))

    def join(self, code, name="Bo", **more):
        return self.enter(self.post(f"/api/tables/{code}/join", name=name, **more))

    def start(self, game="wizard", people=3, bot="random", seed=None, **options):
        """Bots take the seats that are left. Only a game of one seat can have a seed."""
        first = self.create(game, **options)
        everybody = [first, *(self.join(first.code, f"Guest {n}") for n in range(1, people))]
        for seat in range(people, len(first.lobby["seats"])):
            first.ask("bot", seat=seat, bot=bot)
        first.ask("start", **({} if seed is None else {"seed": seed}))
        return [person.until(lambda person=person: person.game) for person in everybody]

    def log_of(self, person):
        status, text, _ = self.server.request("GET", f"/api/tables/{person.code}/log", bearer=person.token)
        self.assertEqual(status, 200)
        return text

    def assert_refused(self, code, func, *arguments, **more):
        with self.assertRaises(Refused) as caught:
            func(*arguments, **more)
        self.assertEqual(caught.exception.code, code)
        self.assertTrue(caught.exception.message)
        return caught.exception.message
