"""Starting and stopping roundhouse-server."""

import os
import subprocess
import sys
import unittest
import urllib.request

from serving import Server

BUILD = sys.argv.pop(1)


def run(*arguments):
    return subprocess.run([f"{BUILD}/src/server/roundhouse-server", *map(str, arguments)],
                          capture_output=True, text=True, timeout=120)


class Program(unittest.TestCase):
    def test_secrets_are_private_and_last(self):
        with Server(BUILD) as server:
            self.assertEqual(server.request("GET", "/health")[1]["status"], "ok")
            files = [server.data / "jwt-secret", server.data / "ai-secret"]
            secrets = [file.read_text() for file in files]
            self.assertEqual([path.stat().st_mode & 0o077 for path in (server.data, *files)], [0, 0, 0])
            self.assertNotEqual(*secrets)
            server.stop()
            server.start()
            self.assertEqual([file.read_text() for file in files], secrets)

    def test_secrets_from_the_environment_are_not_stored(self):
        with Server(BUILD, env={"JWT_SECRET": "j" * 32, "AI_SHARED_SECRET": "a" * 32}) as server:
            self.assertEqual(list(server.data.glob("*secret")), [])

    def test_with_no_flag_it_listens_on_this_computer_alone(self):
        server = Server(BUILD)
        self.addCleanup(server.close)
        with subprocess.Popen(server.command[:1], stdout=subprocess.PIPE, text=True, env={
                **os.environ, "SERVER_PORT": "0", "XDG_DATA_HOME": server.scratch.name}) as process:
            line = process.stdout.readline()
            process.terminate()
        self.assertRegex(line, r"^Listening on http://127\.0\.0\.1:\d+/\n$")
        self.assertEqual(process.returncode, 0)

    def test_a_folder_or_a_port_in_use_is_named(self):
        with Server(BUILD) as server:
            for data, port, cause in [(server.data, 0, "Another server"),
                                      (server.data.with_name("other"), server.port, "in use")]:
                result = run("--data", data, "--listen", f"127.0.0.1:{port}")
                self.assertEqual(result.returncode, 1)
                self.assertIn(cause, result.stderr)

    def test_wrong_usage_is_named(self):
        for arguments, cause in [(["--limit", "chairs=4"], "queue-bytes"),
                                 (["--limit", "tables"], "NAME=VALUE"),
                                 (["--limit", "tables=0"], "whole number"), (["--bot-delay", "nan"], "delay"),
                                 (["--listen", "127.0.0.1:99999"], "no address"), (["--colour"], "--colour"),
                                 (["--trust-proxy", "caddy"], "no IP address"), (["dance"], "dance")]:
            result = run(*arguments)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(cause, result.stderr)

    def test_metrics_are_only_on_the_operators_port(self):
        with Server(BUILD, "--metrics", "127.0.0.1:0") as server:
            url = server.process.stdout.readline().split()[-1]
            self.assertEqual(server.request("GET", "/metrics")[0], 404)
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as answer:
                self.assertIn('# TYPE roundhouse_requests_total counter\n'
                              'roundhouse_requests_total{status="4xx"} 1\n', answer.read().decode())

    def test_refusals_are_in_the_visitors_language(self):
        with Server(BUILD) as server:
            french, english, german = (
                server.request("POST", "/health", headers={"Accept-Language": tags})[1]["message"]
                for tags in ("fr", "en-GB, de;q=0.8", "fr-CH, de;q=0.8, en;q=0.5"))
            self.assertEqual(french, english)
            self.assertNotEqual(german, english)


if __name__ == "__main__":
    unittest.main()
