"""mpilaunch's own words, which all go to standard error."""

from __future__ import annotations

import logging
import re
import sys
import threading
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.status import Status as Spinner

    from ..cluster.status import Status

# Off a terminal, progress that differs only in its numbers is printed at most this often.
_REPEAT_INTERVAL = 10.0


def say(text: str) -> None:
    print(f"mpilaunch: {text}", file=sys.stderr, flush=True)


def show_library_notes() -> None:
    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            say(record.getMessage())

    logger = logging.getLogger("mpilaunch")
    logger.handlers, logger.propagate = [Handler()], False
    logger.setLevel(logging.INFO)


def report_ending(status: Status, already_said: str = "") -> None:
    """`already_said` is the log's last line, which usually tells the same."""
    outcome = f"{status.cause.message} (exit code {status.exit_code})" if status.cause else "every rank exited 0"
    sentence = f"{status.state}: {' '.join(outcome.split())}"
    if sentence != already_said:
        say(sentence)
    if status.cause and status.state == "Failed" and (status.layout != "local" or "NAME" not in status.cause.fix):
        say(status.cause.fix.replace(" NAME", f" {status.name}"))


class Progress:
    """What the job waits for: a live line on a terminal until the log begins, and else a line for each change."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spinner: Spinner | None = None
        self._may_spin = sys.stderr.isatty()
        self._log_began = False
        self._said_at: dict[str, float] = {}

    def update(self, waiting: str | None) -> None:
        with self._lock:
            if self._may_spin:
                self._spin(waiting or "waiting for the workers to call the launcher")
            elif waiting and not (self._log_began and " pods are running" in waiting):
                gist = re.sub(r"^\S+|\d+", "", waiting)
                if time.monotonic() - self._said_at.get(gist, -_REPEAT_INTERVAL) >= _REPEAT_INTERVAL:
                    self._said_at[gist] = time.monotonic()
                    say(f"waiting: {waiting}")

    def give_way(self) -> None:
        with self._lock:
            self._may_spin, self._log_began = False, True
            if self._spinner:
                self._spinner.stop()
                self._spinner = None

    def _spin(self, text: str) -> None:
        from rich.console import Console
        from rich.text import Text

        if not self._spinner:
            self._spinner = Console(stderr=True).status("")
            self._spinner.start()
        self._spinner.update(Text(text))
