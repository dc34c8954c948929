"""Runs the real window on a display of its own, and works it with the pointer and the keys.

Things are found by the names that a screen reader gets, so whatever this can reach, one can too.
Needs Xvfb, xdotool, dbus-daemon, ImageMagick and AT-SPI's Python bindings."""

import contextlib
import json
import os
import re
import signal
import subprocess
import time
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Callable, Iterator, Optional, TypeVar

from accessible import Changed, Reader, Thing

APP_ID = re.findall(r"^app_id = '(.*)'", (Path(__file__).parents[2] / "meson.build").read_text(),
                    re.MULTILINE)[0]
# Without a window manager GTK draws a frame, which xdotool counts and GTK's coordinates do not.
BORDER = 5
# Only a failure waits this long, so it can allow for a machine that is very busy.
PATIENCE_SECONDS = 120
T = TypeVar("T")


def wait_for(find: Callable[[], Optional[T]], what: str, seconds: float = PATIENCE_SECONDS) -> T:
    start = time.monotonic()
    while not (found := find()):
        waited = time.monotonic() - start
        if waited > seconds:
            raise TimeoutError(f"gave up waiting for {what}")
        # Looking costs the program time too, so a long wait looks less often.
        time.sleep(min(0.02 + waited / 4, 0.5))
    return found


@dataclass
class Desktop:
    """A display, a session bus and a home folder, with at most one program on them."""

    folder: str
    env: dict[str, str] = field(default_factory=dict)
    servers: list[int] = field(default_factory=list)
    program: int = 0

    @classmethod
    def start(cls, folder: Path, screen: str = "1920x1080") -> "Desktop":
        home = folder / "home"
        home.mkdir(parents=True, exist_ok=True)
        (folder / "run").mkdir(mode=0o700, exist_ok=True)
        # GNOME's font, which a bare display does not choose.
        (home / "config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        (home / "config/gtk-4.0/settings.ini").write_text("[Settings]\ngtk-font-name=Cantarell 11\n")
        # A link that is clicked must not start a browser.
        (home / "data/applications").mkdir(parents=True, exist_ok=True)
        (home / "data/applications/nothing.desktop").write_text(
            "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
        (home / "config/mimeapps.list").write_text("[Default Applications]\n" + "".join(
            f"x-scheme-handler/{scheme}=nothing.desktop\n" for scheme in ("http", "https")))
        self = cls(str(folder))
        self.env = {"HOME": str(home), "XDG_RUNTIME_DIR": str(folder / "run"),
                    "XDG_DATA_HOME": str(home / "data"), "XDG_CONFIG_HOME": str(home / "config"),
                    "XDG_CACHE_HOME": str(home / "cache"), "XDG_STATE_HOME": str(home / "state"),
                    "GSETTINGS_BACKEND": "keyfile", "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
                    "GDK_DEBUG": "gl-disable", "GTK_USE_PORTAL": "0", "LC_ALL": "C.UTF-8",
                    "ADW_DISABLE_PORTAL": "1", "PULSE_SERVER": str(folder / "no-sound")}
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.stop)
            self.env["DISPLAY"] = ":" + self._serve(
                ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                 f"{screen}x24"])
            self.env["DBUS_SESSION_BUS_ADDRESS"] = self._serve(
                ["dbus-daemon", "--session", "--nofork", "--print-address=1"])
            on_failure.pop_all()
        return self

    @classmethod
    def load(cls, folder: Path) -> "Desktop":
        return cls(**json.loads((folder / "desktop.json").read_text()))

    def save(self) -> None:
        (Path(self.folder) / "desktop.json").write_text(json.dumps(asdict(self)))

    def environment(self) -> dict[str, str]:
        return {**os.environ, **self.env}

    def _serve(self, command: list[str]) -> str:
        """Starts a server, and returns the first line that it prints: its address."""
        output = Path(self.folder) / f"{command[0]}.out"
        with output.open("w") as stream:
            server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stream,
                                      stderr=subprocess.DEVNULL, env=self.environment(),
                                      start_new_session=True)
        self.servers.append(server.pid)
        wait_for(lambda: "\n" in output.read_text(), command[0])
        return output.read_text().splitlines()[0]

    def run(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment(), check=True, text=True,
                              stdout=subprocess.PIPE).stdout

    def launch(self, command: list[str],
               env: Optional[dict[str, str]] = None) -> subprocess.Popen[bytes]:
        """Starts the program and waits for its window. What it prints is added to `log`."""
        with (Path(self.folder) / "log").open("a") as log:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                                       env={**self.environment(), **(env or {})},
                                       start_new_session=True)
        self.program = process.pid
        wait_for(lambda: self.windows() or process.poll() is not None, "the window")
        if process.poll() is not None:
            raise RuntimeError(f"it exited with {process.returncode}:\n{self.log()}")
        self.xdotool("mousemove", "--window", self.windows()[0], "2", "2")
        return process

    def quit(self, process: subprocess.Popen[bytes]) -> int:
        """Asks the program to quit, and returns its exit status."""
        self.action("app.quit")
        self.program = 0
        return process.wait(PATIENCE_SECONDS)

    def saved_games(self) -> list[Path]:
        """Oldest first."""
        return sorted(Path(self.env["XDG_DATA_HOME"]).rglob("*.roundhouse"), key=os.path.getmtime)

    def prefer(self, **settings: str) -> None:
        """Writes settings for the next start. Values are in GVariant's text form."""
        path = Path(self.env["XDG_CONFIG_HOME"]) / "glib-2.0/settings/keyfile"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"[{APP_ID.replace('.', '/')}]\n" + "".join(
            f"{key.replace('_', '-')}={value}\n" for key, value in settings.items()))

    def reduce_motion(self) -> None:
        """Turns GTK's transitions off for the next start, so that nothing moves under a click."""
        with (Path(self.env["XDG_CONFIG_HOME"]) / "gtk-4.0/settings.ini").open("a") as settings:
            settings.write("gtk-enable-animations=false\n")

    def log(self) -> str:
        return (Path(self.folder) / "log").read_text(errors="replace")

    def kill(self) -> None:
        """Kills the program, with no chance to tidy up."""
        _signal_group(self.program, signal.SIGKILL)
        self.program = 0
        wait_for(lambda: not self.windows(), "the window to go")

    def stop(self) -> None:
        _signal_group(self.program, signal.SIGKILL)
        for server in reversed(self.servers):
            _signal_group(server, signal.SIGTERM)
        self.servers, self.program = [], 0

    def windows(self, title: str = ".") -> list[str]:
        """The X ids of the windows on show, oldest first."""
        found = subprocess.run(["xdotool", "search", "--onlyvisible", "--name", title], text=True,
                               env=self.environment(), capture_output=True, check=False)
        return sorted(found.stdout.split(), key=int)

    def title(self, window: str) -> str:
        """Empty if the window has gone."""
        return subprocess.run(["xdotool", "getwindowname", window], env=self.environment(),
                              text=True, capture_output=True, check=False).stdout.strip()

    def xdotool(self, *words: object) -> None:
        self.run("xdotool", *map(str, words))

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self.windows()[0], width + 2 * BORDER, height + 2 * BORDER)

    def point(self, x: int, y: int, window: Optional[str] = None) -> None:
        self.xdotool("mousemove", "--window", window or self.windows()[0], x + BORDER, y + BORDER)

    def point_at(self, thing: Thing) -> None:
        # A tooltip has the same title as the main window, and is newer.
        titled = [window for window in self.windows() if self.title(window) == thing.window]
        self.point(thing.x + thing.width // 2, thing.y + thing.height // 2,
                   titled[0] if titled else self.windows()[-1])

    def aim(self, pattern: str, role: str = "") -> None:
        """Points at something, once it is enabled and has stopped moving."""
        def arrive() -> bool:
            thing = self.find(pattern, role)
            if not thing or not thing.sensitive:
                return False
            self.point_at(thing)
            with contextlib.suppress(Changed):
                return self._reader.read_again(thing) == thing
            return False

        with self._explained():
            wait_for(arrive, f"“{pattern}” to be ready for the pointer")

    def click(self, pattern: str, role: str = "") -> None:
        self.aim(pattern, role)
        self.xdotool("click", "--delay", 0, 1)

    def drag_to(self, x: int, y: int) -> None:
        """Drags from where the pointer is."""
        # A busy program would merge the motions, or take the drop before it had drawn the drag.
        self.xdotool("mousedown", 1, "sleep", 0.05)
        self.wait_until_answering()
        self.xdotool("mousemove_relative", 9, 9, "sleep", 0.05)
        self.wait_until_answering()
        self.point(x, y)
        self.xdotool("sleep", 0.1)
        self.wait_until_answering()
        self.xdotool("mouseup", 1)

    def keys(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 60, *keys)

    def action(self, name: str, *parameters: str) -> None:
        """Activates "app.NAME" or "win.NAME". Parameters are in GVariant's text form."""
        values = ",".join(f"<{parameter}>" for parameter in parameters)
        self._ask_of_action(name, "Activate", f"[{values}]", "{}")

    def action_once_enabled(self, name: str) -> None:
        """One that is disabled would do nothing, and say nothing."""
        wait_for(lambda: self._ask_of_action(name, "Describe").startswith("((true"), name)
        self.action(name)

    def _ask_of_action(self, name: str, method: str, *arguments: str) -> str:
        scope, _, action = name.partition(".")
        path = "/" + APP_ID.replace(".", "/") + ("/window/1" if scope == "win" else "")
        return self.run("gdbus", "call", "-e", "-d", APP_ID, "-o", path, "-t", str(PATIENCE_SECONDS), "-m",
                        f"org.gtk.Actions.{method}", action, *arguments)

    def wait_until_answering(self) -> None:
        """Returns once the program's main loop has come round."""
        self.run("gdbus", "call", "-e", "-d", APP_ID, "-o", "/" + APP_ID.replace(".", "/"), "-t",
                 str(PATIENCE_SECONDS), "-m", "org.gtk.Actions.List")

    def screenshot(self, path: Path) -> None:
        """The main window without its frame, and whatever lies over it."""
        lines = self.run("xdotool", "getwindowgeometry", "--shell", self.windows()[0]).split()
        box = {key: int(value) for key, value in (line.split("=") for line in lines)}
        crop = (f"{box['WIDTH'] - 2 * BORDER}x{box['HEIGHT'] - 2 * BORDER}"
                f"+{box['X'] + BORDER}+{box['Y'] + BORDER}")
        self.run("import", "-silent", "-window", "root", "-crop", crop, "+repage", str(path))

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.env["DBUS_SESSION_BUS_ADDRESS"])

    def things(self, pattern: str = "") -> list[Thing]:
        """Everything on show whose name matches. The fewer match, the quicker it is."""
        for _ in range(20):
            try:
                return self._reader.things(pattern)
            except Changed as error:
                fault = error
                time.sleep(0.1)
        raise RuntimeError(f"the window cannot be read: {fault}\n{self.log()}")

    def find(self, pattern: str, role: str = "") -> Optional[Thing]:
        """The first thing whose name matches, in the newest window, controls before labels."""
        found = [thing for thing in self.things(pattern) if role in thing.role]
        found = [thing for thing in found if thing.window == found[-1].window]
        return min(found, key=lambda thing: not thing.focusable) if found else None

    def wait(self, pattern: str, role: str = "", seconds: float = PATIENCE_SECONDS) -> Thing:
        with self._explained():
            return wait_for(lambda: self.find(pattern, role), f"“{pattern}”", seconds)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError as error:
            error.add_note(f"On show: {[thing.name for thing in self.things()]}\nPrinted: {self.log()}")
            raise


def _signal_group(leader: int, number: int) -> None:
    try:
        if leader:
            os.killpg(leader, number)
    except ProcessLookupError:
        pass
