"""What the client asks of a running launcher, through `exec`."""

from __future__ import annotations

import os
import signal
import sys
import time

from .config import Paths
from .joblog import read_spool

PID_FILE = "supervisor.pid"


def cancel(paths: Paths) -> int:
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        try:
            os.kill(int((paths.private / PID_FILE).read_text()), signal.SIGINT)
        except (FileNotFoundError, ValueError):  # The container has only just started.
            time.sleep(0.05)
        else:
            return 0
    return 1


def show(paths: Paths, name: str) -> int:
    try:
        sys.stdout.buffer.write((paths.private / name).read_bytes())
    except FileNotFoundError:
        return 1
    return 0


def spool(paths: Paths, first: str, last: str) -> int:
    sys.stdout.buffer.writelines(read_spool(paths.private, int(first), int(last)))
    return 0
