"""Keeps a launcher from cutting its ranks' grace short. It is copied out of the bundle, and suits any Python 3.

torchrun and DeepSpeed signal a rank's whole family as soon as another has left, and kill it 30 s later. Stopping the
launcher instead would take rank 0's store away, which a checkpoint may need.
"""

import os
import signal
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


def install(stopping_marker: str, grace: float) -> None:
    asked_at: dict[int, float] = {}

    def must_wait(pid: int, number: int) -> bool:
        in_grace = number == signal.SIGKILL and time.monotonic() < asked_at.get(pid, -grace) + grace
        return (in_grace or os.path.exists(stopping_marker)) and _is_alive(pid)

    def patiently(kill: "Callable[[int, int], None]") -> "Callable[[int, int], None]":
        def send(pid: int, number: int) -> None:
            if number in (signal.SIGTERM, signal.SIGKILL) and pid != os.getpid():
                while must_wait(pid, number):
                    time.sleep(0.05)
                asked_at.setdefault(pid, time.monotonic())
            kill(pid, number)

        return send

    os.kill, os.killpg = patiently(os.kill), patiently(os.killpg)


def _is_alive(pid: int) -> bool:
    try:
        with open("/proc/" + str(pid) + "/stat", "rb") as file:
            return file.read().rpartition(b")")[2].split()[:1] != [b"Z"]
    except OSError:
        return False
