"""mpilaunch's own words, which all go to standard error."""

from __future__ import annotations

import logging
import re
import sys
import threading
import time
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from ..runtime.model.failures import counted, fix_for, readable_size, verdict
from ..runtime.model.layout import LAYOUTS
from ..runtime.model.podstate import STARTING, Obstacle

if TYPE_CHECKING:
    from rich.progress import Progress as Bar
    from rich.status import Status as Spinner

    from ..cluster.state.status import Status

# Off a terminal, progress that differs only in its numbers is printed at most this often.
_REPEAT_INTERVAL = 10.0


_said: set[str] = set()


def was_said(text: str) -> bool:
    """A warning that the client gave at submission comes again in the job's log."""
    return text in _said


def say(text: str) -> None:
    _said.add(text)
    print(f"mpilaunch: {text}", file=sys.stderr, flush=True)


def show_library_notes() -> None:
    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            say(record.getMessage())

    logger = logging.getLogger("mpilaunch")
    logger.handlers, logger.propagate = [Handler()], False
    logger.setLevel(logging.INFO)


def print_table(rows: list[list[str]]) -> None:
    from ..runtime.check.report import columns

    print("\n".join(columns(rows)))


def report_ending(status: Status, is_a_script: bool) -> None:
    say(verdict(status.state, status.cause, status.exit_code, is_a_script))
    if status.cause and status.state == "Failed":
        print(explanation(status), file=sys.stderr, flush=True)
    if keeping := keeping_in_words(status):
        say(keeping)


def keeping_in_words(status: Status) -> str | None:
    return status.kept_until and (
        f"its pods, and any GPUs, stay until {_local_time(status.kept_until)}. "
        f"`mpilaunch shell {status.name} --worker N` gets in, and `mpilaunch cancel {status.name}` frees them now"
    )


def _local_time(utc: str) -> str:
    return f"{datetime.fromisoformat(utc.replace('Z', '+00:00')).astimezone():%Y-%m-%d %H:%M %Z}"


def explanation(status: Status) -> str:
    if not status.cause:
        return ""
    fix = fix_for(status.cause, status.name)
    if not LAYOUTS[status.layout].in_pods or status.pool:  # These keep no log.
        fix = re.sub(r"[^.]*`mpilaunch logs[^.]*\.", "", fix).strip()
    evidence = [f"  | {line}" for line in status.cause.evidence.splitlines()]
    return "\n".join(
        [*evidence, *([f"Fix: {fix}"] if fix else []), f"Cause: {status.cause.code}, in docs/troubleshooting.md"]
    )


def results_in_words(status: Status) -> str | None:
    results = status.results
    if not results:
        return None
    where = f"until {_local_time(results.until)}" if results.until else "on the staging volume"
    states = {
        "waiting": f"waiting {where}; `mpilaunch cp {status.name}:` fetches them",
        "fetched": "fetched",
        "gone": "gone with their pod",
    }
    return f"{counted(results.files, 'file')}, {readable_size(results.size)}, {states[results.state]}"


class Progress:
    """What the job waits for: a live line on a terminal until the log begins, and else a line for each change."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spinner: Spinner | None = None
        self._may_spin = sys.stderr.isatty()
        self._log_began = False
        self._said_at: dict[str, float] = {}

    def update(self, waiting: Obstacle | None) -> None:
        with self._lock:
            if self._may_spin:
                self._spin(waiting.text if waiting else "waiting for the workers to call the launcher")
            elif waiting and not (self._log_began and waiting.code == STARTING):
                gist = re.sub(r"^\S+|\d+", "", waiting.text)
                if time.monotonic() - self._said_at.get(gist, -_REPEAT_INTERVAL) >= _REPEAT_INTERVAL:
                    self._said_at[gist] = time.monotonic()
                    say(f"waiting: {waiting.text}")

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


class UploadProgress:
    """A bar on a terminal, and else a line every few seconds. A small upload shows nothing."""

    def __init__(self) -> None:
        self._shown_at = 0.0
        self._bar: Bar | None = None

    def __enter__(self) -> Callable[[int, int], None]:
        return self._update

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def _update(self, done: int, total: int) -> None:
        pause = 0.1 if sys.stderr.isatty() else 3
        if total < 1e6 or (done < total and time.monotonic() - self._shown_at < pause):
            return
        self._shown_at = time.monotonic()
        if not sys.stderr.isatty():
            return say(f"sending the code: {readable_size(done)} of {readable_size(total)}")
        from rich import console, progress

        if not self._bar:
            columns = (
                "sending the code",
                progress.BarColumn(),
                progress.DownloadColumn(),
                progress.TransferSpeedColumn(),
            )
            self._bar = progress.Progress(*columns, console=console.Console(stderr=True), redirect_stdout=False)
            self._bar.add_task("", total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done)
        if done == total:
            self._bar.stop()
