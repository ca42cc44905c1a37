"""Joins the user's terminal to a remote one."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
from typing import Protocol

from ..runtime.wire.frames import write_all


class Remote(Protocol):
    def read(self) -> bytes: ...
    def write(self, data: bytes) -> None: ...
    def resize(self, columns: int, rows: int) -> None: ...


def attach_terminal(remote: Remote) -> None:
    """Returns when the remote side ends. In raw mode, Ctrl-C and its like travel as keys."""
    import termios
    import tty

    def send_size() -> None:
        with contextlib.suppress(OSError):
            remote.resize(*os.get_terminal_size(0))

    def send_keys() -> None:
        with contextlib.suppress(OSError):
            while keys := os.read(0, 4096):
                remote.write(keys)

    # On a thread, since the signal may find this one inside the connection's own lock.
    signal.signal(signal.SIGWINCH, lambda *_: threading.Thread(target=send_size, daemon=True).start())
    before = termios.tcgetattr(0)
    try:
        tty.setraw(0, termios.TCSADRAIN)
        send_size()
        threading.Thread(target=send_keys, daemon=True).start()
        while data := remote.read():
            write_all(1, data)
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, before)
