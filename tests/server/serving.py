"""Runs a real server for a test, on a free port of this computer."""

import http.client
import json
import os
import signal
import socket
import subprocess
import tempfile
from pathlib import Path


def reserve_port():
    """A socket that refuses connections. While it is open, the system gives its port to nobody, but a
    server that names the port can listen there."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class Server:
    """`with Server(build, "--limit", "tables=1") as server:` fails if it does not stop cleanly."""

    def __init__(self, build, *flags, program="src/server/roundhouse-server", env=None, wrapper=()):
        self.scratch = tempfile.TemporaryDirectory()
        self.data = Path(self.scratch.name, "data")
        self.log_path = Path(self.scratch.name, "log")
        self.command = [*wrapper, str(Path(build, program)), "--data", str(self.data), *flags]
        self.env = {**os.environ, **(env or {})}
        self.reservation = reserve_port()
        self.port = self.reservation.getsockname()[1]
        self.url, self.ws_url = (f"{scheme}://127.0.0.1:{self.port}/" for scheme in ("http", "ws"))
        self.process = None

    def start(self):
        """Always on the same port."""
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen([*self.command, "--listen", f"127.0.0.1:{self.port}"],
                                            stdout=subprocess.PIPE, stderr=log, text=True, env=self.env)
        line = self.process.stdout.readline()
        assert line == f"Listening on {self.url}\n", line + self.log()
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait(120)
        self.process.stdout.close()
        self.process = None
        assert how == signal.SIGKILL or status == 0, f"exit status {status}\n{self.log()[-6000:]}"

    def kill(self):
        self.stop(signal.SIGKILL)

    def close(self):
        try:
            if self.process:
                self.stop()
        finally:
            self.reservation.close()
            self.scratch.cleanup()

    def log(self):
        return self.log_path.read_text()

    def request(self, method, path, body=None, bearer=None, headers=None):
        """The status, the body (parsed if it is JSON) and the headers. Bytes are sent as they are."""
        headers = {**(headers or {}), **({"Authorization": f"Bearer {bearer}"} if bearer else {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body if body is None or isinstance(body, bytes)
                               else json.dumps(body), headers)
            answer = connection.getresponse()
            content = answer.read()
        finally:
            connection.close()
        is_json = content and answer.getheader("Content-Type") == "application/json"
        return answer.status, json.loads(content) if is_json else content, answer.headers

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.close()
