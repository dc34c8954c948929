"""usage: bench_start.py BUILD. Start-up, memory and idle CPU, beside an empty libadwaita window."""

import ctypes
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from case import BUILD, CLI, GAMES, PROGRAM
from depth import sample
from driver import Desktop

ROUNDS, IDLE_SECONDS, LIBRARY_SIZE = 15, 3, 5000
MARGIN, CARD = (20, 400), (300, 350)
EMPTY = str(BUILD / "tests/app/empty-window")


class Start(NamedTuple):
    ms: float
    filled_ms: float
    cpu_ms: float
    mib: float


class Screen:
    """Watches the display, which is black until a window is painted there."""

    def __init__(self, display: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = self.x11.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def pixel(self, x: int, y: int) -> int:
        root = self.x11.XDefaultRootWindow(self.display)
        image = ctypes.c_void_p(self.x11.XGetImage(self.display, root, x, y, 1, 1, 0xFFFFFF, 2))
        pixel: int = self.x11.XGetPixel(image, 0, 0)
        self.x11.XDestroyImage(image)
        return pixel

    def is_painted(self) -> bool:
        return self.pixel(*MARGIN) != 0

    def wait_for_cards(self) -> None:
        while self.pixel(*CARD) == self.pixel(*MARGIN):
            time.sleep(0.002)

    def wait(self, painted: bool) -> None:
        while self.is_painted() != painted:
            time.sleep(0.002)


def cpu_ms(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in
               Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def start(desktop: Desktop, screen: Screen, program: str) -> Start:
    began = time.monotonic()
    with subprocess.Popen([program], env=desktop.environment()) as process:
        screen.wait(painted=True)
        ms, cpu = (time.monotonic() - began) * 1000, cpu_ms(process.pid)
        if program != EMPTY:
            screen.wait_for_cards()
        filled_ms = (time.monotonic() - began) * 1000
        time.sleep(0.7)
        kib = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
        process.kill()
    screen.wait(painted=False)
    return Start(ms, filled_ms, cpu, int(kib) / 1024)


def compare(desktop: Desktop, screen: Screen, what: str) -> None:
    rounds = [(start(desktop, screen, EMPTY), start(desktop, screen, PROGRAM))
              for _ in range(ROUNDS + 1)][1:]
    empty, ours = (Start(*map(statistics.median, zip(*runs))) for runs in zip(*rounds))
    print(f"{what}: painted after {ours.ms:.0f} ms against {empty.ms:.0f} "
          f"({ours.ms / empty.ms:.2f} times; target 1.15) and filled after {ours.filled_ms:.0f}, "
          f"CPU {ours.cpu_ms:.0f} ms against {empty.cpu_ms:.0f}, "
          f"{ours.mib - empty.mib:.1f} MiB more (target 25)", flush=True)


def fill_library(desktop: Desktop) -> None:
    games = Path(desktop.env["XDG_DATA_HOME"]) / "roundhouse/games"
    games.mkdir(parents=True, exist_ok=True)
    played = Path(desktop.folder) / "played"
    subprocess.run([CLI, "play", GAMES[1], "--seed", "1", "--bot", "0=greedy", "--save", played],
                   stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    for number in range(LIBRARY_SIZE):
        shutil.copy(played, games / f"copy-{number}.roundhouse")


def main(folder: Path) -> None:
    desktop = Desktop.start(folder)
    try:
        screen = Screen(desktop.env["DISPLAY"])
        compare(desktop, screen, "First start")
        for arguments in ([], *(["--new", game] for game in sample(GAMES))):
            process = desktop.launch([PROGRAM, *arguments])
            time.sleep(4)
            before = cpu_ms(process.pid)
            time.sleep(IDLE_SECONDS)
            print(f"Idle, {' '.join(arguments[1:]) or 'home'}: "
                  f"{max(0, cpu_ms(process.pid) - before):.1f} ms of CPU in {IDLE_SECONDS} s")
            desktop.action("win.home")
            desktop.quit(process)
        fill_library(desktop)
        desktop.run(str(BUILD / "tests/app/bench-profile"),
                    desktop.env["XDG_DATA_HOME"] + "/roundhouse/ledger.jsonl")
        process = desktop.launch([PROGRAM])
        time.sleep(30)  # It lists them all once, and keeps an index.
        desktop.quit(process)
        compare(desktop, screen, f"With {LIBRARY_SIZE} games and 100000 results")
    finally:
        desktop.stop()


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    main(Path(scratch))
