"""A bad network between a test's clients and its server, on this computer."""

import socket
import threading
import time


class Proxy:
    """`with Proxy(server.port) as proxy:`, then connect to `proxy.port`.

    `delay` is the seconds that each piece waits, and `piece` the most bytes that go at once.
    """

    def __init__(self, target, delay=0.0, piece=1 << 16):
        self.target = target
        self.delay = delay
        self.piece = piece
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.flowing = {"up": threading.Event(), "down": threading.Event()}
        self.lock = threading.Lock()
        self.peers = []
        self.resume()
        threading.Thread(target=self.accept, daemon=True).start()

    def stall(self, *directions):
        """Holds what goes "up" to the server, or "down"; by default both."""
        for direction in directions or self.flowing:
            self.flowing[direction].clear()

    def resume(self):
        for flowing in self.flowing.values():
            flowing.set()

    def cut(self):
        """Ends every connection. What was being held is lost."""
        with self.lock:
            peers, self.peers = self.peers, []
        hang_up(*peers)

    def close(self):
        hang_up(self.listener)
        self.listener.close()
        self.cut()
        self.resume()

    def accept(self):
        while True:
            try:
                client = self.listener.accept()[0]
            except OSError:
                return
            threading.Thread(target=self.serve, args=(client,), daemon=True).start()

    def serve(self, client):
        with client, socket.socket() as server:
            if server.connect_ex(("127.0.0.1", self.target)):
                return
            with self.lock:
                self.peers += [client, server]
            down = threading.Thread(target=self.carry, args=(server, client, "down"), daemon=True)
            down.start()
            self.carry(client, server, "up")
            down.join()

    def carry(self, source, sink, direction):
        try:
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(self.piece):
                time.sleep(self.delay)
                self.flowing[direction].wait()
                sink.sendall(data)
        except OSError:
            pass
        hang_up(source, sink)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()


def hang_up(*peers):
    for peer in peers:
        try:
            peer.shutdown(socket.SHUT_RDWR)
        except OSError:
            pass
