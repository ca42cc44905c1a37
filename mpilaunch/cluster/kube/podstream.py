"""A command running in a pod, through the API server's `exec`."""

from __future__ import annotations

import contextlib
import json
import socket
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

import websocket

from ...errors import ClusterError, InputError
from ...runtime.wire.calling import RefusedError
from ...runtime.wire.frames import ChannelClosedError, Frames
from .api import Api, Object
from .verbs import container_of, runtime_command
from .watchdog import Watchdog

if TYPE_CHECKING:
    from ...runtime.wire.answers import Calling

_STDIN, _STDOUT, _STDERR, _VERDICT, _RESIZE = range(5)
# Proxies before the API server close a connection that is quiet, and TCP's keep-alives do not count for them.
PING_INTERVAL = 5
# Takes the zip from standard input, into a file with no name.
_BORROW = """
import os, sys, tempfile
file, left = tempfile.TemporaryFile(buffering=0, dir="/dev/shm"), int(sys.argv[1])
while left:
    left -= file.write(os.read(0, left) or sys.exit(1))
sys.path[:0], sys.argv[:2] = [f"/proc/self/fd/{file.fileno()}"], []
from mpilaunch.runtime.entry import main
main()
"""


class PodStream:
    def __init__(self, api: Api, pod: Object, *request: str, tty: bool = False, lent: bytes = b"") -> None:
        """`lent` is a zip to run in place of the pod's own runtime."""
        options = {"stdin": "true", "tty" if tty else "stderr": "true"}
        *python, bundle = runtime_command(pod)
        command = [*python, *(["-c", _BORROW, str(len(lent))] if lent else []), bundle, *request]
        self._socket = api.open_exec(pod["metadata"]["name"], container_of(pod), command, **options)
        self.complaints = b""
        self.exit_code: int | None = None
        self.watchdog = Watchdog(api, pod, self._wake)
        self._is_closed = threading.Event()
        threading.Thread(target=self._keep_open, daemon=True).start()
        with contextlib.suppress(OSError):  # The first read says why.
            self.write(lent) if lent else None

    def write(self, data: bytes, stream: int = _STDIN) -> None:
        try:
            with self.watchdog.waiting():
                self._socket.send_binary(bytes([stream]) + data)
        except websocket.WebSocketException as error:
            raise ConnectionError(str(error)) from error

    def resize(self, columns: int, rows: int) -> None:
        self.write(json.dumps({"Width": columns, "Height": rows}).encode(), _RESIZE)

    def read(self) -> bytes:
        """Empty at the end."""
        with self.watchdog.waiting(), contextlib.suppress(websocket.WebSocketException, OSError):
            while frame := self._socket.recv():
                if frame[0] == _STDOUT and len(frame) > 1:
                    return bytes(frame[1:])
                if frame[0] == _STDERR:
                    self.complaints = (self.complaints + frame[1:])[-2000:]
                elif frame[0] == _VERDICT and len(frame) > 1:
                    self.exit_code = _exit_code(json.loads(frame[1:]))
        return b""

    def close(self) -> None:
        self._is_closed.set()
        self.watchdog.stop()
        self._wake()
        with contextlib.suppress(OSError):
            self._socket.shutdown()

    def _keep_open(self) -> None:
        with contextlib.suppress(websocket.WebSocketException, OSError, AttributeError):
            while not self._is_closed.wait(PING_INTERVAL):
                self._socket.ping()

    def _wake(self) -> None:
        """Below TLS, whose state belongs to the threads that are reading and writing."""
        if connection := self._socket.sock:
            with contextlib.suppress(OSError):
                socket.socket.shutdown(connection, socket.SHUT_RDWR)


def _exit_code(verdict: Object) -> int | None:
    if verdict.get("status") == "Success":
        return 0
    causes = verdict.get("details", {}).get("causes", [])
    return next((int(cause["message"]) for cause in causes if cause.get("reason") == "ExitCode"), None)


class ConnectionLostError(ClusterError):
    pass


@contextlib.contextmanager
def conversation(api: Api, pod: Object, verb: str = "desk", *arguments: str, lent: bytes = b"") -> Iterator[Calling]:
    with contextlib.closing(PodStream(api, pod, verb, *arguments, lent=lent)) as stream:
        try:
            yield Frames(stream.read, stream.write)
        except RefusedError as error:
            raise (InputError if error.code == "impossible" else ClusterError)(str(error)) from None
        except ChannelClosedError:
            said = stream.watchdog.reason or stream.complaints.decode(errors="replace").strip().rpartition("\n")[2]
            raise ConnectionLostError(
                f"lost the connection to the pod {pod['metadata']['name']}{f' ({said})' if said else ''}. "
                "What it was doing for this command is stopped; `mpilaunch ls` shows whether it is still there."
            ) from None
