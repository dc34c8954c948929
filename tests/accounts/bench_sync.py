"""A first sync of 100,000 results and 2,000 finished games, each way, through the real command."""

import resource
import sys
import tempfile
import time

from world import Device, cpu_seconds, new_server, played, result, with_header

RESULTS, GAMES, TARGET_SECONDS = 100_000, 2_000, 30


def measure(what, device, server, *flags):
    def cpu():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime, cpu_seconds(server)

    requests, before, start = server.log().count("\n"), cpu(), time.monotonic()
    done = device.cli(server.url, "ada", *flags)
    seconds = time.monotonic() - start
    assert done.returncode == 0, done.stderr
    client, served = (now - then for now, then in zip(cpu(), before))
    requests = server.log().count("\n") - requests - 1
    print(f"{what}: {seconds:.1f} s; CPU {client:.1f} s in the client and {served:.1f} s in the server; "
          f"{requests} requests after signing in", flush=True)
    return seconds


with new_server() as server, tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
    desk, laptop = Device(one, None), Device(other, None)
    logs = [played(game, "--seed", "1") for game in ("klondike", "freecell", "station-master", "golf")]
    desk.count(map(result, range(RESULTS)))
    for number in range(GAMES):
        desk.save(with_header(logs[number % len(logs)], id=f"game {number}"))
    print(f"{sum(path.stat().st_size for path in desk.folder.rglob('*')) / 2 ** 20:.0f} MiB")
    slowest = max(measure("Up", desk, server, "--register"), measure("Down", laptop, server))
    measure("Nothing new", desk, server)
    assert (laptop.results(), laptop.texts()) == (desk.results(), desk.texts())
sys.exit(slowest > TARGET_SECONDS)
