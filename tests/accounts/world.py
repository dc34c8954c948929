"""What the tests of accounts share: a server, people on it, their computers, and the wire between."""

import base64
import contextlib
import functools
import hashlib
import hmac
import http.client
import http.server
import json
import os
import secrets
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
import unittest
import uuid
from pathlib import Path

from serving import Server

BUILD = Path(sys.argv.pop(1)).resolve()
CLI = BUILD / "src/cli/roundhouse-cli"
SERVER = BUILD / "src/server/roundhouse-server"
SECRET = "a secret that only these tests use"
PASSWORD = "correct horse"
LONG = "RH_LONG" in os.environ


def encode(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def jwt(claims, algorithm="HS256", secret=SECRET):
    signed = ".".join(encode(json.dumps(part).encode())
                      for part in ({"alg": algorithm, "typ": "JWT"}, claims))
    digest = {"HS256": "sha256", "HS512": "sha512", "RS256": "sha256"}.get(algorithm)
    return signed + "." + (encode(hmac.digest(secret.encode(), signed.encode(), digest)) if digest else "")


def claims_of(token):
    return json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def new_server(*flags):
    return Server(BUILD, "--limit", "auth-per-minute=1000", *flags, env={"JWT_SECRET": SECRET})


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def database(server):
    return contextlib.closing(sqlite3.connect(server.data / "accounts.sqlite", timeout=60,
                                              isolation_level=None))


class Person:
    """An account, with tokens. A new one is put straight into the database, to spare bcrypt's time."""

    def __init__(self, server, name=None):
        self.server, self.subject = server, secrets.token_hex(16)
        self.name = name or self.subject[:8]
        with database(server) as db:
            db.execute("INSERT OR IGNORE INTO accounts (name, name_key, password, subject, epoch, created)"
                       " VALUES (?, ?, '*', ?, ?, 0)",
                       (self.name, self.name.lower(), self.subject, uuid.uuid4().hex))
            self.subject, = db.execute("SELECT subject FROM accounts WHERE name = ?", (self.name,)).fetchone()
        self.access, self.refresh = self.token("access"), self.token("refresh")

    def token(self, kind, lasts=3600):
        return jwt({"sub": self.subject, "kind": kind, "exp": int(time.time()) + lasts})

    def request(self, method, path, body=None):
        return self.server.request(method, "/api/" + path, body, self.access)[:2]

    def ask(self, method, path, body=None):
        status, answer = self.request(method, path, body)
        assert status == 200, (status, answer)
        return answer

    def push(self, results=(), games=(), deleted=()):
        page = {"results": [*results], "games": [{"text": text} for text in games], "deleted": [*deleted]}
        return self.ask("POST", "sync/push", page)["games"]

    def holdings(self):
        """The results and the games' digests, through every page."""
        results, games, page = [], {}, {"cursor": "", "more": True}
        while page["more"]:
            page = self.ask("GET", "sync/pull?cursor=" + page["cursor"])
            results += page["results"]
            games |= {game["copy"]: game.get("digest") for game in page["games"]}
        return sorted(results), sorted(filter(None, games.values()))


def result(number):
    return compact({"v": 1, "at": 1797854400000 + number, "type": "result", "id": f"{number:016x}",
                    "game": "klondike", "ending": "won", "started": 1797854000, "seed": number + 1,
                    "options": "draw=1 deals=winnable scoring=standard", "score": 600, "seconds": 400})


def cli_play(*arguments, moves=""):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.roundhouse")
        subprocess.run([CLI, "play", *arguments, "--save", path], input=moves, text=True, check=True,
                       stdout=subprocess.DEVNULL)
        return path.read_text()


@functools.cache
def played(*arguments, bot="greedy"):
    """The log of a person who plays as a bot would."""
    records = map(json.loads, cli_play(*arguments, "--bot", f"0={bot}").splitlines())
    return cli_play(*arguments, moves="".join(record["action"] + "\n" for record in records
                                              if record["type"] == "action" and record["by"] == "bot"
                                              and record["seat"] == 0))


def with_header(log, **members):
    header, rest = log.split("\n", 1)
    return compact(json.loads(header) | members) + "\n" + rest


@functools.cache
def solved():
    solution = json.loads(subprocess.check_output([CLI, "solve", "golf", "--seeds", "1-1", "--json"]))
    return cli_play("golf", "--seed", "1", moves="".join(action + "\n" for action in solution["actions"]))


def timed(log, seconds, *records):
    """Another game with these moves, after that long and those records."""
    header, *rest = map(json.loads, with_header(log, id=str(uuid.uuid4())).splitlines())
    lines = [header, {"type": "time", "ms": seconds * 1000}, *records, *(line | {"ms": 0} for line in rest)]
    return "".join(compact(line) + "\n" for line in lines)


def win(seconds, *records):
    """A game of Golf."""
    return timed(solved(), seconds, *records)


def new_game(name=None):
    """A sound game with one move, of its own."""
    lines = played("golf", "--seed", "1").splitlines(keepends=True)
    return with_header("".join(lines[:2]), id=name or str(uuid.uuid4()))


def title(text):
    return compact({"type": "title", "text": text}) + "\n"


class Device:
    """A data folder, which syncs in a process of its own."""

    def __init__(self, home, person):
        self.home, self.person = Path(home), person
        self.folder = self.home / "roundhouse"
        self.games, self.trash, self.ledger = (self.folder / name
                                               for name in ("games", "trash", "ledger.jsonl"))
        self.games.mkdir(parents=True)
        self.process = None

    def start_sync(self, url=None):
        self.process = subprocess.Popen(
            [BUILD / "tests/accounts/device", url or self.person.server.url, self.folder], text=True,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            env=os.environ | {"RH_ACCESS": self.person.access, "RH_REFRESH": self.person.refresh})

    def try_sync(self, url=None):
        """The exit status, the report and the message."""
        self.start_sync(url)
        report, message = self.process.communicate(timeout=280)
        assert self.process.returncode in (0, 3, -9), message
        return self.process.returncode, json.loads(report or "{}"), message

    def sync(self, url=None):
        status, report, message = self.try_sync(url)
        assert status == 0, message
        return report

    def cli(self, url, name, *flags, password=PASSWORD):
        return subprocess.run([CLI, "sync", url, "--user", name, *flags], input=password + "\n", text=True,
                              capture_output=True, env=os.environ | {"XDG_DATA_HOME": str(self.home)})

    def save(self, text):
        path = self.games / f"{uuid.uuid4().hex}.roundhouse"
        path.write_text(text)
        return path

    def count(self, lines):
        append(self.ledger, "\n" + "\n".join(lines) + "\n")

    def delete(self, path):
        self.trash.mkdir(exist_ok=True)
        return path.rename(self.trash / f"{uuid.uuid4().hex}.roundhouse")

    def paths(self):
        return sorted(self.games.glob("*.roundhouse"), key=Path.read_bytes)

    def texts(self, folder=None):
        return sorted(path.read_text() for path in (folder or self.games).glob("*.roundhouse"))

    def results(self):
        lines = self.ledger.read_text().split("\n") if self.ledger.exists() else []
        return sorted({line for line in lines if line.endswith("}")})


def append(path, text):
    with path.open("a") as file:
        file.write(text)


class Wire(http.server.HTTPServer):
    """Stands between a device and a server. `before` may give an answer in place of the server's, `after`
    may change that, and either may raise ConnectionError to drop the connection."""

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target, self.url = server, f"http://127.0.0.1:{self.server_port}/"
        self.seen = []  # the method, the path, and the bytes each way
        self.clear()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def clear(self):
        self.seen.clear()
        self.before = lambda path: None
        self.after = lambda path, answer: answer

    def close(self):
        self.shutdown()
        self.server_close()


class Relay(http.server.BaseHTTPRequestHandler):
    def relay(self):
        wire = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with contextlib.suppress(ConnectionError, http.client.HTTPException):
            status, answer, headers = wire.before(self.path) or (*wire.target.request(
                self.command, self.path, body or None,
                headers={"Authorization": self.headers.get("Authorization", "")})[:2], {})
            answer = wire.after(self.path, answer)
            content = answer if isinstance(answer, bytes) else compact(answer).encode()
            wire.seen.append((self.command, self.path, len(body), len(content)))
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_DELETE = relay

    def log_message(self, *arguments):
        pass


class Case(unittest.TestCase):
    """One server for a class, started with its `flags`."""

    flags = ()

    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(new_server(*cls.flags))

    def folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def devices(self, count, person=None):
        person = person or Person(self.server)
        return [Device(self.folder(), person) for _ in range(count)]

    def wire(self, server=None):
        return self.enterContext(contextlib.closing(Wire(server or self.server)))

    def assertRefused(self, reply, status, code):
        self.assertEqual((reply[0], reply[1].get("error")), (status, code), reply[1])
        self.assertTrue(reply[1]["message"])
