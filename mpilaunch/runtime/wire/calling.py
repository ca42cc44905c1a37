"""The asking side of a run on a pool, shared by the client and the bastion's `mpirun`."""

from __future__ import annotations

import contextlib
import os
import signal
import socket
import threading
from pathlib import Path
from typing import Any, Callable, Iterator

from .frames import ChannelClosedError, Frames, Message

Output = Callable[[str, bool, bytes], None]

REQUEST_SOCKET = "requests"


def call_supervisor(private: Path) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(str(private / REQUEST_SOCKET))
    return connection


def frames_over(connection: socket.socket) -> Frames:
    return Frames(lambda: connection.recv(1 << 18), connection.sendall)


def follow_run(
    frames: Frames,
    request: Message,
    output: Output,
    stdin: int | None = None,
    on_event: Callable[[Message], None] = lambda message: None,
) -> Message:
    """Returns the last message, a `result` or an `error`. Ctrl-C cancels the run; a second one stops waiting."""
    frames.send(**request, stdin=stdin is not None)
    wanted = threading.Semaphore(0)
    if stdin is not None:
        threading.Thread(target=_send_input, args=(frames, stdin, wanted), daemon=True).start()
    with _cancelling_on_signal(frames):
        while True:
            message, body = frames.receive()
            if message["kind"] == "output":
                output(message["source"], message["stderr"], body)
            elif message["kind"] == "want-input":
                wanted.release()
            elif message["kind"] in ("result", "error"):
                return message
            else:
                on_event(message)


def _send_input(frames: Frames, fd: int, wanted: threading.Semaphore) -> None:
    data = b"first"
    with contextlib.suppress(ChannelClosedError):
        while data and wanted.acquire():
            try:
                data = os.read(fd, 1 << 16)
            except OSError:  # Closed, or a terminal while we are in the background.
                data = b""
            frames.send("input", data)


@contextlib.contextmanager
def _cancelling_on_signal(frames: Frames) -> Iterator[None]:
    """A handler, since an exception could strike in the middle of a frame."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def send_cancel() -> None:
        with contextlib.suppress(ChannelClosedError):
            frames.send("cancel")

    def cancel(*_: Any) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=send_cancel, daemon=True).start()

    previous = {number: signal.signal(number, cancel) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
