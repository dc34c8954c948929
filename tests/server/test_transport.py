"""HTTP and WebSockets, with their limits, against a server that only echoes."""

import asyncio
import json
import os
import random
import signal
import socket
import sys
import time
import unittest

import websockets
from serving import Server

BUILD = sys.argv.pop(1)
UPGRADE = (b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
           b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n")
WHO = b"GET /who/x/is HTTP/1.1\r\nHost: x\r\n\r\n"


def frame(text):
    """With a mask of zeros."""
    return b"\x81\xfe" + len(text).to_bytes(2, "big") + bytes(4) + text


def read_to_end(peer):
    received = b""
    try:
        while chunk := peer.recv(1 << 20):
            received += chunk
    except ConnectionResetError:
        pass
    return received


class Case(unittest.IsolatedAsyncioTestCase):
    def serve(self, *limits, flags=()):
        self.server = Server(BUILD, *flags, *(f"--limit={limit}" for limit in ("quiet-seconds=600", *limits)),
                             program="tests/server/echo-server").start()
        self.addCleanup(self.server.close)
        return self.server

    def connect(self, sent=b""):
        peer = socket.create_connection(("127.0.0.1", self.server.port), timeout=60)
        self.addCleanup(peer.close)
        peer.sendall(sent)
        return peer

    def who(self, **headers):
        return self.server.request("GET", "/who/x/is", headers=headers)[1]

    def wait_until(self, key, value):
        deadline = time.monotonic() + 60
        while self.who()[key] != value:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def open(self, path="ws", **options):
        asyncio.get_running_loop().set_debug(False)
        return websockets.connect(self.server.ws_url + path, max_size=None, open_timeout=60, **options)

    async def assert_refused(self, status, path="ws", **options):
        with self.assertRaises(websockets.InvalidStatusCode) as caught:
            await self.open(path, **options)
        self.assertEqual(caught.exception.status_code, status)

    async def assert_closed(self, peer, code, reason):
        await asyncio.wait_for(peer.wait_closed(), 60)
        self.assertEqual((peer.close_code, peer.close_reason), (code, reason))


class Requests(Case):
    def test_routes(self):
        server = self.serve()
        self.assertEqual(server.request("GET", "/who/a%20b/is?p=1&q=%C3%A4", bearer="t0ken")[1],
                         {"address": "127.0.0.1", "wildcard": "a b", "q": "ä", "bearer": "t0ken",
                          "sockets": 0, "holding": False})
        for method, path, status, code in [("GET", "/who/a/b/is", 404, "NOT_FOUND"),
                                           ("GET", "/echo", 405, "BAD_METHOD"),
                                           ("GET", "/ws", 400, "BAD_REQUEST")]:
            answer = server.request(method, path)
            self.assertEqual((answer[0], answer[1]["error"]), (status, code))
        self.assertEqual(server.request("HEAD", "/who/x/is")[:2], (200, b""))
        self.assertEqual(len(server.request("GET", "/big")[1]), 20 << 20)
        self.assertEqual(len(server.log().splitlines()), 6)
        self.assertNotRegex(server.log(), "t0ken|a b|a%20b")

    def test_bodies(self):
        server = self.serve()
        for body in (b"", b"x", random.Random(1).randbytes(1 << 20)):
            for method in ("POST", "DELETE"):
                self.assertEqual(server.request(method, "/echo", body)[:2], (200, body))
        for body in (b"", b"[]", b"{", b"\xff", b"{}" + b" " * 20000):
            self.assertEqual(server.request("POST", "/object", body)[0], 400)
        self.assertIn(b" 200 ", read_to_end(self.connect(b"POST /echo HTTP/1.1\r\nHost: x\r\n\r\n")))
        for header in (b"Transfer-Encoding: chunked", b"Content-Length: -1", b"Content-Length: 1x"):
            self.assertIn(b" 411 ", self.connect(b"POST /echo HTTP/1.1\r\n%b\r\n\r\n" % header).recv(999))

    def test_body_bytes(self):
        server = self.serve()
        unsent = self.connect(b"POST /echo HTTP/1.1\r\nContent-Length: 1048577\r\n\r\n")
        self.assertRegex(unsent.recv(999), rb'(?s) 413 .*"limit":"body-bytes"')
        self.assertEqual(server.request("POST", "/echo", bytes(8 << 20))[0], 413)

    def test_a_connection_serves_requests_in_turn(self):
        self.serve()
        peer = self.connect()
        for _ in range(3):
            peer.sendall(WHO)
            self.assertIn(b" 200 ", peer.recv(999))
        peer.sendall(WHO * 2 + WHO.replace(b"Host: x", b"Connection: close"))
        # libwebsockets 4.3 closes on requests that do not wait for their answers.
        self.assertIn(read_to_end(peer).count(b" 200 "), (0, 3))

    def test_a_late_answer_reaches_a_client_or_is_dropped(self):
        server = self.serve()
        for stays in (True, False):
            peer = self.connect(b"GET /hold HTTP/1.1\r\n\r\n")
            self.wait_until("holding", True)
            if not stays:
                peer.close()
            self.assertEqual(server.request("GET", "/release")[0], 200)
            if stays:
                self.assertIn(b" 200 ", peer.recv(999))

    def test_a_rate_counts_forwarded_addresses_only_from_the_proxy(self):
        for proxy, statuses in [("127.0.0.1", [200, 200, 429, 200, 200, 429]),
                                ("192.0.2.9", [200, 200, 429, 429, 429, 429])]:
            server = self.serve("auth-per-minute=2", flags=["--trust-proxy", proxy])
            answers = [server.request("POST", "/object", {}, headers={"X-Forwarded-For": address})
                       for address in ("192.0.2.1", "192.0.2.2, 192.0.2.1", "192.0.2.1",
                                       "2001:db8::1", "2001:db8::2", "2001:db8::3")]
            self.assertEqual([answer[0] for answer in answers], statuses)
            self.assertEqual(answers[2][1]["limit"], "auth-per-minute")
            self.assertIn(int(answers[2][2]["Retry-After"]), range(1, 61))

    def test_mangled_requests_leave_it_serving(self):
        self.serve("sockets-per-address=1000")
        rng = random.Random(17)
        parts = [WHO, UPGRADE, frame(b"{}" * 70), b"\r\n",
                 b"POST /echo HTTP/1.1\r\nContent-Length: 0\r\n\r\n",
                 b"POST /echo HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}", UPGRADE.replace(b"websocket", b"h2c"),
                 UPGRADE.replace(b"websocket", b"other"), b"GET /" + b"%ff" * 4000 + b" HTTP/1.1\r\n\r\n"]
        for _ in range(400):
            sent = bytearray(b"".join(rng.choices(parts, k=rng.randint(1, 4))))
            for _ in range(rng.choice([0, 0, 1, 5])):
                sent[rng.randrange(len(sent))] = rng.randrange(256)
            peer = self.connect(sent)
            self.assertEqual(self.who()["wildcard"], "x", sent)
            peer.close()
        self.wait_until("sockets", 0)


class Sockets(Case):
    async def test_messages(self):
        self.serve()
        async with self.open() as peer:
            for bad in ("", "[]", "{", b"\xff"):
                await peer.send(bad)
                self.assertEqual(json.loads(await peer.recv())["error"], "BAD_MESSAGE")
            text = json.dumps({"text": "x" * (65536 - 12)})
            await peer.send([text[:9], text[9:5000], text[5000:]])
            self.assertEqual(json.loads(await peer.recv()), json.loads(text))
            await peer.send(json.dumps({"text": "x" * 9000, "times": 100, "close": True}))
            self.assertEqual(len([message async for message in peer]), 100)
            await self.assert_closed(peer, 1000, "")

    async def test_who_may_open_one(self):
        server = self.serve("sockets-per-address=2")
        await self.assert_refused(403, origin="http://elsewhere.example")
        await self.assert_refused(403, origin="null")
        self.assertEqual(server.request("POST", "/echo", headers={"Origin": "null"})[0], 403)
        await self.assert_refused(401, "private")
        await self.assert_refused(401, "private", extra_headers={"Authorization": "Bearer barley"})
        async with (self.open(origin=server.url.rstrip("/")),
                    self.open("private", extra_headers={"Authorization": "Bearer sesame"})):
            await self.assert_refused(429)
        self.wait_until("sockets", 0)
        await (await self.open()).close()

    def test_an_address_holds_only_so_many_connections(self):
        self.serve("sockets-per-address=1")
        held = [self.connect() for _ in range(19)]
        self.assertEqual(read_to_end(self.connect()), b"")
        held[-1].sendall(WHO)
        self.assertIn(b" 200 ", held[-1].recv(999))

    def test_message_bytes(self):
        """The rest of each is never sent: a client that is still writing may miss the reason."""
        self.serve()
        whole = b"\x81\xff" + (65537).to_bytes(8, "big") + bytes(4)
        in_parts = b"\x01" + frame(b" " * 40000)[1:] + b"\x80" + frame(b" " * 30000)[1:8]
        for start in whole, in_parts:
            peer = self.connect(UPGRADE)
            stream = self.enterContext(peer.makefile("rb"))
            while stream.readline().strip():
                pass
            peer.sendall(start + b" ")
            self.assertEqual(stream.read(17), b"\x88\x0f" + (1009).to_bytes(2, "big") + b"message-bytes")

    async def test_messages_per_second(self):
        self.serve("messages-per-second=5")
        peer = await self.open()
        peer.transport.write(b"\x81\x82\0\0\0\0{}" * 50)
        await self.assert_closed(peer, 1008, "messages-per-second")
        peer = await self.open()
        peer.transport.write(frame(b"{}" + b" " * 6000) * 3)
        await self.assert_closed(peer, 1008, "messages-per-second")

    def test_queue_bytes(self):
        self.serve()
        peer = self.connect(UPGRADE)
        self.assertIn(b" 101 ", peer.recv(999))
        self.wait_until("sockets", 1)
        peer.sendall(frame(json.dumps({"text": "x" * 50000, "times": 1000}).encode()))
        self.wait_until("sockets", 0)
        self.assertLess(len(read_to_end(peer)), 20_000_000)

    async def test_the_silent_time_out_and_those_that_answer_stay(self):
        self.serve("quiet-seconds=2")
        async with self.open(ping_interval=None) as healthy:
            await healthy.send("{}")
            await healthy.recv()
            deaf = self.connect(UPGRADE)
            deaf.recv(999)
            deaf.sendall(frame(b"{}" + b" " * 200))
            quiet = [self.connect(sent) for sent in (b"", WHO[:-2], WHO, UPGRADE)]
            self.assertIn(b"\x89", await asyncio.to_thread(read_to_end, deaf))
            for peer in quiet:
                read_to_end(peer)
            await healthy.send("{}")
            self.assertEqual(await healthy.recv(), "{}")

    @unittest.skipUnless("RH_LONG" in os.environ, "it takes seven seconds of silence")
    async def test_a_server_that_was_held_up_pings_before_it_closes(self):
        server = self.serve("quiet-seconds=2")
        async with self.open(ping_interval=None) as peer:
            await peer.send("{}")
            await peer.recv()
            self.who()
            server.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(7)
            server.process.send_signal(signal.SIGCONT)
            self.who()
            await peer.send("{}")
            self.assertEqual(await peer.recv(), "{}")


if __name__ == "__main__":
    unittest.main()
