"""roundhouse-cli, with a home of its own and pipes to talk through."""

import codecs
import json
import os
import subprocess
import tempfile
from pathlib import Path

from seats import PATIENCE, wait_for


def read_so_far(path):
    """Without a last character that is only half written."""
    return codecs.getincrementaldecoder("utf-8")().decode(path.read_bytes())


class Terminal:
    def __init__(self, case, *arguments, home=None, wrapper=(), **env):
        scratch = tempfile.TemporaryDirectory()
        case.addCleanup(scratch.cleanup)
        self.home = Path(home or scratch.name)
        self.out, self.err = Path(scratch.name, "out"), Path(scratch.name, "err")
        self.lines_read = 0
        with self.out.open("w") as out, self.err.open("w") as err:
            self.process = subprocess.Popen(
                [*wrapper, Path(case.build, "src/cli/roundhouse-cli"), *map(str, arguments)],
                stdin=subprocess.PIPE, stdout=out, stderr=err, text=True,
                env={**os.environ, "G_DEBUG": "fatal-warnings", "XDG_DATA_HOME": str(self.home),
                     "XDG_CACHE_HOME": scratch.name, **env})
        case.addCleanup(self.kill)

    def printed(self):
        return read_so_far(self.out)

    def complaints(self):
        return read_so_far(self.err)

    def wait_until(self, condition):
        def holds():
            ended = self.process.poll() is not None
            assert condition() or not ended, f"it ended:\n{self.printed()[-2000:]}\n{self.complaints()}"
            return condition()

        wait_for(holds)

    def expect(self, text):
        self.wait_until(lambda: text in self.printed() + self.complaints())

    def next_json(self):
        self.wait_until(lambda: self.printed().count("\n") > self.lines_read)
        self.lines_read += 1
        return json.loads(self.printed().split("\n")[self.lines_read - 1])

    def type(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def finish(self, status=0):
        assert self.process.wait(PATIENCE) == status, f"{self.process.returncode}: {self.complaints()}"
        return self

    def saved_games(self):
        return sorted(self.home.rglob("*.roundhouse"))

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
