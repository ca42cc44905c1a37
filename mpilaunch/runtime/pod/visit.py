"""A person's command on a worker, in the ranks' directory and environment. It is no part of any step."""

from __future__ import annotations

import contextlib
import marshal
import os
import queue
import select
import signal
import socket
import subprocess
import threading
import time
from typing import Any, Sequence

from ..model import failures
from ..model.config import Paths
from ..model.record import Failure
from ..rank.wrapper import ask_agent
from ..wire.frames import PIECE, ChannelClosedError, Frames, write_all

_GRACE, _SETUP_PATIENCE, _PARTING_PATIENCE = 5.0, 10.0, 60.0


def await_setup(paths: Paths) -> bytes:
    """Not for long, since it may be what the visitor has come to look at. Returns what they should know."""
    deadline = time.monotonic() + _SETUP_PATIENCE
    while not paths.prepared.exists():
        if time.monotonic() > deadline:
            return b"mpilaunch: this worker has not finished its setup, so it may lack its code and variables\n"
        time.sleep(0.05)
    return b""


def surroundings(paths: Paths) -> tuple[dict[str, str], str, str]:
    """The environment, the directory and the shell."""
    env, cwd, shell = marshal.loads(ask_agent(str(paths.private / "agent"), {"kind": "visit"}, []))
    return env, cwd if os.path.isdir(cwd) else "/", shell


def in_the_terminal(env: dict[str, str], cwd: str, command: Sequence[str]) -> int:
    os.chdir(cwd)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        os.execvpe(command[0], list(command), {**env, "TERM": os.environ.get("TERM", "xterm")})
    except OSError as error:
        failure = failures.not_spawned(command[0], socket.gethostname(), error)
        print(f"mpilaunch: {failure.cause.message}")
        return failure.exit_code


class Visit:
    """It answers `execute` on standard input and output, since Kubernetes' `exec` cannot end a command's input."""

    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._frames: Frames[Any, Any] = Frames(lambda: os.read(0, PIECE), lambda data: write_all(1, data))
        self._input: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._failure: Failure | None = None

    def serve(self, env: dict[str, str], cwd: str, note: bytes) -> None:
        request, pipe = self._frames.receive()[0], subprocess.PIPE
        if request["kind"] == "cancel":
            return self._conclude(failures.cancelled("command"), {})
        self._frames.send({"kind": "output", "source": "0", "stderr": True}, note)
        command, stdin = request["command"], pipe if request["stdin"] else subprocess.DEVNULL
        try:
            child = subprocess.Popen(command, 0, None, stdin, pipe, pipe, cwd=cwd, env=env, start_new_session=True)
        except OSError as error:
            return self._conclude(failures.not_spawned(command[0], socket.gethostname(), error), {})
        threading.Thread(target=self._feed, args=[child], daemon=True).start()
        listening = threading.Thread(target=self._listen, args=[child], daemon=True)
        listening.start()
        self._relay_output(child)
        status = child.wait()
        self._conclude(self._failure, {"0": status})
        # The client hangs up first. If it sent input after our exit, the kubelet would drop what it has not yet read.
        if not self._failure:
            listening.join(_PARTING_PATIENCE)

    def _conclude(self, failure: Failure | None, statuses: dict[str, int]) -> None:
        with contextlib.suppress(ChannelClosedError):
            self._frames.send({"kind": "result", "failure": failure and failure.to_dict(), "statuses": statuses})

    def _relay_output(self, child: subprocess.Popen[bytes]) -> None:
        """What it has left in the background may keep the pipes open."""
        pipes, reads_after_its_end = [pipe for pipe in (child.stdout, child.stderr) if pipe], 64
        while pipes and reads_after_its_end:
            has_ended = child.poll() is not None
            ready = select.select(pipes, [], [], 0 if has_ended else 0.2)[0]
            reads_after_its_end = (reads_after_its_end - has_ended) * bool(ready or not has_ended)
            with contextlib.suppress(OSError):
                self._paths.fetch_marker.touch()  # So a pool is not idle.
            for pipe in ready:
                if not (data := pipe.read(1 << 16)):
                    pipes.remove(pipe)
                with contextlib.suppress(ChannelClosedError):
                    self._frames.send({"kind": "output", "source": "0", "stderr": pipe is child.stderr}, data)

    def _listen(self, child: subprocess.Popen[bytes]) -> None:
        with contextlib.suppress(ChannelClosedError):
            while (message := self._frames.receive())[0]["kind"] == "input":
                self._input.put(message[1])
        if child.returncode is not None:  # What it has left in the background stays.
            return
        self._failure = failures.cancelled("command")
        with contextlib.suppress(OSError):
            os.killpg(child.pid, signal.SIGTERM)
            time.sleep(_GRACE)
            os.killpg(child.pid, signal.SIGKILL)

    def _feed(self, child: subprocess.Popen[bytes]) -> None:
        with contextlib.suppress(OSError, ChannelClosedError):
            while child.stdin:
                self._frames.send({"kind": "want-input"})
                if not (data := self._input.get()):
                    return child.stdin.close()
                write_all(child.stdin.fileno(), data)
