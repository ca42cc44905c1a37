"""Runs mpilaunch and other programs as a user would, always with a timeout."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .forked import ForkedCommand

ROOT = Path(__file__).parents[2]
PROGRAMS = ROOT / "tests" / "programs"
EXAMPLES = ROOT / "examples"
BIN = Path(sys.executable).parent
# Far more than anything needs. It turns a hang into a failure, and measures nothing.
PATIENCE = 200

AWKWARD_TEXTS = [
    "two words",
    'it\'s "quoted" `tick` \\back\\',
    "line one\nline two\n",
    "$(MPILAUNCH_POD) $$ $HOME ${HOME} $",
    "{{ job.image }} {% raw %} #{x}",
    "grüße 日本語 🚀 \x85\u2028",
    "",
    " - a: b # c; d | e > f *",
    "1e3",
    "-np",
    ":",
]


class GaveUpError(AssertionError):
    pass


def environment(**extra):
    return {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", **extra}


def run(*argv, env=None, timeout=PATIENCE, check=False, **options):
    argv = [str(word) for word in argv]
    options = options if "input" in options else {"stdin": subprocess.DEVNULL, **options}
    result = subprocess.run(argv, env=env or environment(), capture_output=True, text=True, timeout=timeout, **options)
    assert not check or result.returncode == 0, f"{argv} exited {result.returncode}\n{result.stdout}\n{result.stderr}"
    return result


def mpilaunch(*arguments, **options):
    return run(BIN / "mpilaunch", *arguments, **options)


def probes(output):
    """What probe.py printed, in the order of the ranks."""
    found = [json.loads(line) for line in output.split("\n") if line]
    return sorted(found, key=lambda facts: int(facts["env"].get("RANK", 0)))


def eventually(condition, what, timeout=PATIENCE, pause=0.2):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise GaveUpError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(pause)
    return value


class Background:
    """A command that runs while the test does something to it."""

    def __init__(self, *argv, env=None, cwd=None, forked=False):
        """Only mpilaunch itself can be `forked`."""
        self._folder = tempfile.TemporaryDirectory()
        self._out, self._err = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        with self._out.open("wb") as out, self._err.open("wb") as err:
            if forked:
                self.process = ForkedCommand(list(map(str, argv[1:])), env, cwd, [os.devnull, self._out, self._err])
                return
            self.process = subprocess.Popen(
                [str(word) for word in argv],
                env=env or environment(),
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )

    @property
    def stdout(self):
        return self._out.read_text(errors="replace")

    @property
    def stdout_bytes(self):
        return self._out.read_bytes()

    @property
    def stderr(self):
        return self._err.read_text(errors="replace")

    def await_text(self, text, count=1):
        def seen():
            exited = self.process.poll() is not None
            enough = (self.stdout + self.stderr).count(text) >= count
            assert enough or not exited, f"it exited without {text!r}:\n{self.stdout}\n{self.stderr}"
            return enough

        eventually(seen, lambda: f"{text!r} in:\n{self.stdout[-2000:]}\n{self.stderr}", pause=0.05)

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)

    def wait(self):
        eventually(lambda: self.process.poll() is not None, lambda: f"the end of:\n{self.stderr}", pause=0.05)
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()
