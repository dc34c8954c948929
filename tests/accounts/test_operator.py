"""The operator's commands, the first version's database, and the files in deploy/."""

import contextlib
import json
import os
import shutil
import sqlite3
import ssl
import stat
import subprocess
import threading
import time
import unittest
import unittest.mock
import urllib.request
from pathlib import Path

from serving import reserve_port
from world import PASSWORD, SERVER, Case, Person, database, new_game, new_server, result, title

SOURCE = Path(os.environ["RH_SOURCE_DIR"])


def operate(server, *words, typed=""):
    return subprocess.run([SERVER, "--data", server.data, *words], input=typed, text=True,
                          capture_output=True)


class Operator(Case):
    def test_a_backup_restores_accounts_tables_and_secrets(self):
        backup = self.folder() / "backup"
        with new_server() as server:
            desk, laptop = self.devices(2, Person(server))
            desk.save(new_game())
            desk.count(map(result, range(50)))
            desk.sync()
            table = server.request("POST", "/api/tables", {"game": "wizard", "name": "Ann"})[1]
            lobby, held = server.request("GET", f"/api/tables/{table['code']}")[1], desk.person.holdings()
            other, stop = Person(server), threading.Event()

            def keep_writing():
                for number in range(0, 10 ** 6, 10):
                    if stop.is_set():
                        return
                    other.push(map(result, range(number, number + 10)))

            writer = threading.Thread(target=keep_writing)
            writer.start()
            done = operate(server, "backup", backup)
            stop.set()
            writer.join()
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertEqual((stat.S_IMODE(backup.stat().st_mode), list(backup.parent.iterdir())),
                             (0o600, [backup]))
            self.assertEqual(operate(server, "backup", backup).returncode, 1)
            self.assertIn("Another server is using", operate(server, "restore", backup).stderr)
            desk.count([result(50)])
            desk.save(new_game())
            desk.sync()
            server.stop()

            files = {path.name for path in server.data.iterdir()}
            secret = (server.data / "ai-secret").read_text()
            damaged = backup.with_name("damaged")
            another_database = (server.data / "tables.db").read_bytes()
            for content in b"", b"words", backup.read_bytes()[:-5000], another_database:
                damaged.write_bytes(content)
                self.assertIn("not a backup", operate(server, "restore", damaged).stderr)
                self.assertEqual({path.name for path in server.data.iterdir()}, files)
            self.assertIn("before-restore-", operate(server, "restore", backup).stdout)
            aside, = server.data.glob("before-restore-*")
            # Whatever else the server comes to keep must be added to backups.
            self.assertEqual({path.name for path in aside.iterdir()}, files - {"lock"})
            self.assertEqual((server.data / "ai-secret").read_text(), secret)
            self.assertEqual({stat.S_IMODE(path.stat().st_mode) for path in server.data.glob("*[st]*")
                              if path.is_file()}, {0o600})

            server.start()
            self.assertEqual(desk.person.holdings(), held)
            self.assertEqual(len(other.holdings()[0]) % 10, 0)
            self.assertEqual(server.request("GET", f"/api/tables/{table['code']}")[1], lobby)
            for device in desk, laptop:
                device.sync()
            self.assertEqual((len(laptop.results()), len(laptop.texts())), (51, 2))

    def test_users_are_listed_reset_and_removed(self):
        self.server = self.enterContext(new_server())
        ada, bo = Person(self.server, "Ada"), Person(self.server, "Bo")
        ada.push([result(1), result(2)], [new_game()])
        rows = [line.split("\t") for line in operate(self.server, "list-users").stdout.splitlines()]
        self.assertEqual([row[:4] for row in rows], [["name", "registered", "results", "games"],
                                                     ["Ada", "1970-01-01", "2", "1"],
                                                     ["Bo", "1970-01-01", "0", "0"]])
        self.assertIn("at least 8", operate(self.server, "reset-password", "ada", typed="short\n").stderr)
        self.assertEqual(operate(self.server, "reset-password", "ADA", typed=PASSWORD + "\r\n").returncode, 0)
        self.assertEqual(ada.request("GET", "account")[0], 401)
        self.assertEqual(self.server.request("POST", "/api/auth/login",
                                             {"username": "Ada", "password": PASSWORD})[0],
                         200)
        self.assertEqual(operate(self.server, "remove-user", "ada").returncode, 0)
        self.assertEqual(bo.request("GET", "account")[0], 200)
        with database(self.server) as db:
            for table in "results", "games", "growth":
                self.assertEqual(db.execute(f"SELECT count(*) FROM {table}").fetchone(), (0,))
        for words, status in (["remove-user", "ada"], 1), (["remove-user"], 2), (["frobnicate"], 2):
            self.assertEqual(operate(self.server, *words).returncode, status)

    def test_the_first_version_s_database_opens_whole(self):
        fixture = SOURCE / "tests/accounts/version-1"
        expected = json.loads((fixture / "expected.json").read_text())
        with contextlib.closing(new_server()) as server:
            server.data.mkdir()
            shutil.copy(fixture / "accounts.sqlite", server.data)
            device, = self.devices(1)
            server.start()
            self.assertEqual(device.cli(server.url, "zoë").returncode, 0)
            self.assertEqual((device.results(), device.texts()), (expected["results"], expected["games"]))
            visitor = Person(server)
            self.assertEqual([(row["display_name"], row["best_score"])
                              for row in visitor.ask("GET", "leaderboard?game=golf")],
                             [("Zoë", expected["score"])])
            server.stop()
            with contextlib.closing(sqlite3.connect(server.data / "accounts.sqlite")) as db:
                db.execute("PRAGMA user_version = 1000")
            self.assertIn("newer Roundhouse", operate(server, "--listen", "127.0.0.1:0").stderr)

    @unittest.skipUnless(shutil.which("caddy"), "Caddy is not installed")
    def test_behind_caddy(self):
        folder, port = self.folder(), self.enterContext(reserve_port()).getsockname()[1]
        url = f"https://localhost:{port}/games/"
        server = self.enterContext(new_server("--trust-proxy", "127.0.0.1"))
        # Caddy is kept to this computer, and out of the system's trust store.
        (folder / "Caddyfile").write_text(
            "{\n admin off\n local_certs\n skip_install_trust\n auto_https disable_redirects\n"
            " default_bind 127.0.0.1\n ocsp_stapling off\n}\n" + (SOURCE / "deploy/Caddyfile").read_text())
        log = self.enterContext((folder / "log").open("w"))
        caddy = self.enterContext(subprocess.Popen(
            ["caddy", "run", "--config", folder / "Caddyfile"], stderr=log,
            env={"PATH": os.environ["PATH"], "HOME": folder, "SITE": f"localhost:{port}", "PREFIX": "/games",
                 "UPSTREAM": f"127.0.0.1:{server.port}"}))
        self.addCleanup(caddy.kill)
        root = folder / ".local/share/caddy/pki/authorities/local/root.crt"

        def fetch(address):
            handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(
                context=ssl.create_default_context(cafile=root))
            with urllib.request.build_opener(*handlers).open(address) as answer:
                return answer.url

        deadline = time.monotonic() + 120
        while True:
            try:
                self.assertEqual(fetch(url.rstrip("/")), url)
                break
            except OSError:
                self.assertTrue(caddy.poll() is None and time.monotonic() < deadline,
                                (folder / "log").read_text())
                time.sleep(0.05)

        # GCC 12's LeakSanitizer crashes on the thread-local storage of GnuTLS, which GIO loads late.
        options = os.environ.get("ASAN_OPTIONS", "") + ":intercept_tls_get_addr=0"
        self.enterContext(unittest.mock.patch.dict(os.environ, ASAN_OPTIONS=options))
        desk, laptop = self.devices(2)
        desk.save(new_game() + title("x" * 150) * 4000)
        desk.count([result(1)])
        self.assertIn("cannot be trusted", desk.cli(url, "ada", "--register").stderr)
        for device, flags in (desk, ["--register"]), (laptop, []):
            done = device.cli(url, "ada", "--authority", root, *flags)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual((laptop.results(), laptop.texts()), (desk.results(), desk.texts()))
        with self.assertRaisesRegex(OSError, "404"):
            fetch(url + "metrics")

    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed")
    def test_systemd_accepts_the_unit(self):
        unit = self.folder() / "roundhouse-server.service"
        unit.write_text((SOURCE / "deploy" / unit.name).read_text().replace("/usr/local/bin",
                                                                            str(SERVER.parent)))
        for check in ["verify"], ["security", "--offline=true", "--threshold=15"]:
            done = subprocess.run(["systemd-analyze", *check, unit], text=True, capture_output=True)
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
            self.assertNotIn(unit.name, done.stderr)


unittest.main()
