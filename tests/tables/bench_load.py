"""The same load on roundhouse-server and on boardgame.io, each on one core, with the generator on another.

Usage: bench_load.py BUILD [WORD…], where words pick the runs whose names hold them all.
boardgame.io is installed from npm into the cache folder. The data folder is in the build folder, as
/tmp may be in memory, where a sync costs nothing.
"""

import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from seats import NO_LIMITS
from serving import Server

PEER = "boardgame.io"
PEER_VERSION = "0.50.2"
CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE = ("taskset", "-c", str(CORES[0]))
GENERATOR_CORE = ("taskset", "-c", str(CORES[-1]))


class Run(NamedTuple):
    server: str
    game: str
    tables: int
    seats: int
    interval_ms: int
    seconds: int

    def __str__(self) -> str:
        pace = "paced" if self.interval_ms else "flat-out"
        return f"{self.server}, {self.game}, {self.tables * self.seats} seats, {pace}"


RUNS = [
    Run("roundhouse", "counting", 500, 2, 0, 10),
    Run(PEER, "counting", 500, 2, 0, 10),
    Run("roundhouse", "counting", 5000, 2, 2000, 30),
    Run(PEER, "counting", 5000, 2, 2000, 30),
    Run("roundhouse", "wizard", 250, 4, 0, 10),
    Run("roundhouse", "wizard", 2500, 4, 2000, 30),
]


@contextlib.contextmanager
def serve_ours(build: str) -> Iterator[tuple[int, int]]:
    tempfile.tempdir = build
    with Server(build, *NO_LIMITS, program="tests/tables/counting-server", wrapper=SERVER_CORE) as server:
        yield server.port, server.process.pid


@contextlib.contextmanager
def serve_peer() -> Iterator[tuple[int, int]]:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "roundhouse", PEER)
    if not (cache / "node_modules" / PEER).exists():
        cache.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--prefix", cache, "--no-audit", "--no-fund", "--ignore-scripts",
                        f"{PEER}@{PEER_VERSION}"], check=True, stdout=subprocess.DEVNULL)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*SERVER_CORE, "node", Path(__file__).with_name("counting.mjs"), cache, str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE,
                          env={**os.environ, "NODE_ENV": "production"}) as process:
        try:
            assert process.stdout and process.stdout.readline(), "boardgame.io did not start"
            yield port, process.pid
        finally:
            process.kill()


def measure(build: str, run: Run) -> dict[str, float]:
    with serve_peer() if run.server == PEER else serve_ours(build) as (port, pid):
        command = [*GENERATOR_CORE, Path(build, "tests/tables/load"), run.server, port, pid, *run[1:]]
        return json.loads(subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout)


def main(build: str, *words: str) -> None:
    rates = []
    print(f"{'':46}{'actions/s':>10}{'per CPU s':>11}{'p50 ms':>9}{'p99 ms':>9}{'peak MiB':>10}")
    for run in RUNS:
        if all(word in str(run) for word in words):
            got = measure(os.path.abspath(build), run)
            rate = got["actions"] / got["cpu_seconds"]
            print(f"{run!s:46}{got['actions'] / got['seconds']:10.0f}{rate:11.0f}{got['p50_ms']:9.1f}"
                  f"{got['p99_ms']:9.1f}{got['peak_mib']:10.0f}", flush=True)
            if run in RUNS[:2]:
                rates.append(rate)
    if len(rates) == 2:
        print(f"Flat out, {rates[0] / rates[1]:.1f} times the actions of {PEER} for a second of CPU.")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
