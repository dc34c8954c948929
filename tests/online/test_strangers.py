"""A server that lies, made here from what a real one said."""

import base64
import copy
import hashlib
import json
import queue
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from seats import PATIENCE, Case, play
from terminal import Terminal

ESCAPES = "\x1b]0;title\x07\x9b2J\u202e\n"


def frame(data, kind=1, last=True):
    length = len(data)
    size = (bytes([length]) if length < 126 else b"\x7e" + length.to_bytes(2, "big") if length < 65536
            else b"\x7f" + length.to_bytes(8, "big"))
    return bytes([kind | last << 7]) + size + data


def said(*messages):
    return [frame(json.dumps(message).encode()) for message in messages]


class Liar(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *arguments):
        pass

    def send_all(self, pieces):
        try:
            for piece in pieces:
                self.wfile.write(piece)
        except ConnectionError:
            pass
        self.close_connection = True

    def shake_hands(self):
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        digest = hashlib.sha1(key.encode()).digest()
        self.send_header("Sec-WebSocket-Accept", base64.b64encode(digest).decode())
        self.end_headers()
        length = self.rfile.read(2)[1] & 127
        length = int.from_bytes(self.rfile.read(2), "big") if length == 126 else length
        mask = self.rfile.read(4)
        self.server.hellos.put(json.loads(bytes(byte ^ mask[i % 4]
                                                for i, byte in enumerate(self.rfile.read(length)))))

    def do_GET(self):
        self.server.paths.append(self.path)
        if self.path == "/ws":
            self.shake_hands()
            self.send_all(self.server.scripts.pop(0) if self.server.scripts else [])
            try:
                self.rfile.read()
            except ConnectionError:
                pass
            return
        self.rfile.read(int(self.headers["Content-Length"] or 0))
        status, pieces = self.server.answers[self.path.split("?")[0].split("/")[-1]]
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Connection", "close")
        self.end_headers()
        self.send_all(pieces)

    do_POST = do_GET


class Strangers(Case):
    @classmethod
    def setUpClass(cls):
        real = cls()
        try:
            real.serve()
            ann, = real.start(people=1, seats=6, length="short")
            cls.first = copy.deepcopy(ann.connect(since=0).state)
            play([ann], random.Random(1))
            cls.last, cls.log, cls.code = ann.connect(since=0).state, real.log_of(ann), ann.code
        finally:
            real.doCleanups()

    def lie(self, *scripts, flags=(), **answers):
        self.liar = ThreadingHTTPServer(("127.0.0.1", 0), Liar)
        self.liar.scripts, self.liar.paths, self.liar.hellos = list(scripts), [], queue.Queue()
        self.liar.answers = {
            self.code: answers.pop("look", (200, [json.dumps(self.first["lobby"]).encode()])),
            "join": (200, [json.dumps({"code": self.code, "token": "0" * 32}).encode()]),
            "log": (200, [self.log]), **answers}
        threading.Thread(target=self.liar.serve_forever, args=(0.02,), daemon=True).start()
        self.addCleanup(self.liar.server_close)
        self.addCleanup(self.liar.shutdown)
        return Terminal(self, "join", f"127.0.0.1:{self.liar.server_port}/#{self.code}", *flags)

    def assert_plain(self, terminal):
        self.assertNotRegex(terminal.printed() + terminal.complaints(), "[\0-\t\x0b-\x1f\x7f-\x9f\u202e]")

    def test_names_chat_and_refusals_stay_text(self):
        last = copy.deepcopy(self.last)
        for seat in last["lobby"]["seats"] + last["setup"]["seats"]:
            seat["name"] = f"Eve{ESCAPES}Adam"
        chat = {"type": "chat", "n": 1, "name": ESCAPES, "text": f"hi{ESCAPES}there" + "x" * 9000}
        terminal = self.lie(said(chat, last)).finish()
        self.assertRegex(terminal.printed(), "hi.*therex{400,500}\n(.|\n)*Eve.*Adam")
        self.assert_plain(terminal)
        refusal = json.dumps({"error": ESCAPES, "message": f"Go{ESCAPES}away"}).encode()
        terminal = self.lie(join=(400, [refusal])).finish(1)
        self.assertRegex(terminal.complaints(), "Go.*away")
        self.assert_plain(terminal)

    def test_answers_are_bounded_and_stay_where_they_were_asked(self):
        endless = iter(lambda: b" " * 65536, None)
        self.assertIn("too long", self.lie(look=(200, endless)).finish(1).complaints())
        self.assertIn("not that of a Roundhouse", self.lie(look=(200, [b"<html>"])).finish(1).complaints())
        self.assertIn("status 307", self.lie(join=(307, [])).finish(1).complaints())
        self.assertNotIn("/elsewhere", self.liar.paths)
        forged = json.dumps({"code": self.code, "token": "a\r\nX-Forged: 1"}).encode()
        self.assertIn("not that of a Roundhouse", self.lie(join=(200, [forged])).finish(1).complaints())

    def test_a_bad_message_ends_the_connection_and_the_next_one_goes_on(self):
        fragments = [frame(b"{", last=False), *[frame(b" " * 60000, kind=0, last=False)] * 80]
        for bad, words in (fragments, "too long"), ([frame(b"[" * 99)], "not that of a Roundhouse"):
            terminal = self.lie(said(self.first) + bad, said(self.last), flags=["--watch"]).finish()
            self.assertIn(words, terminal.complaints())
            self.assertEqual([self.liar.hellos.get(timeout=PATIENCE)["since"] for _ in range(2)],
                             [0, self.first["seq"]])

    def test_a_damaged_table_is_named_and_its_token_is_kept(self):
        terminal = self.lie(said({"type": "error", "error": "UNREADABLE", "message": "It is damaged."}))
        self.assertIn("It is damaged.", terminal.finish(1).complaints())
        self.assertEqual(len(list(terminal.home.rglob("terminal-seats/*"))), 1)

    def test_a_state_that_does_not_fit_is_refused(self):
        def changed(change):
            state = copy.deepcopy(self.last)
            change(state)
            return state

        for state in [changed(lambda state: state["lobby"]["seats"].pop()),
                      changed(lambda state: state["lobby"].update(game="klondike")),
                      changed(lambda state: state["setup"].update(game="klondike")),
                      changed(lambda state: state["events"].reverse()),
                      changed(lambda state: state["game"].update(scores=[0] * 3))]:
            terminal = self.lie(said(self.first, state), flags=["--watch"]).finish(1)
            self.assertEqual((terminal.complaints().count("\n"), terminal.saved_games()), (1, []))

    def test_only_a_sound_finished_log_reaches_the_library(self):
        lines = self.log.splitlines(keepends=True)
        for log in [b""], [b"{}\n"], lines[:-1], lines[:3] + lines[4:]:
            terminal = self.lie(said(self.last), log=(200, log)).finish(1)
            self.assertIn("not saved yet", terminal.complaints())
            self.assertEqual(list(terminal.home.rglob("*.roundhouse*")), [])
            self.assertEqual(len(list(terminal.home.rglob("terminal-seats/*"))), 1)
        self.assertEqual(self.lie(said(self.last)).finish().saved_games()[0].read_bytes(), self.log)


Case.main()
