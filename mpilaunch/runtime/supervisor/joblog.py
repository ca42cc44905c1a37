"""Writes the job's log to standard output, and keeps a bounded spool of it for readers that fall behind."""

from __future__ import annotations

import asyncio
import contextlib
import queue
import threading
from pathlib import Path
from typing import Callable

from ..model.loglines import NOTE, format_lines, rank_in
from ..pod.spool import Spool
from ..wire.frames import write_all


class JobLog:
    """A thread does the writing, so a slow reader holds up the ranks' output and never the heartbeats."""

    def __init__(self, directory: Path, fd: int = 1) -> None:
        self._spool = Spool(directory)
        self._fd = fd
        self.failed_copies: set[int] = set()
        self.on_output: Callable[[bytes], None] | None = None  # The ranks' own.
        self._loop = asyncio.get_running_loop()
        self._queue: queue.SimpleQueue[tuple[str, bool, bytes, Callable[[], None] | None, int | None]] = (
            queue.SimpleQueue()
        )
        threading.Thread(target=self._drain, daemon=True).start()

    def write(
        self, source: str, stderr: bool, data: bytes, written: Callable[[], None] | None = None, copy: int | None = None
    ) -> None:
        """`copy` is a descriptor that gets the data as it is."""
        self._queue.put((source, stderr, data, written, copy))
        if self.on_output and rank_in(source) is not None:
            self.on_output(data)

    def note(self, text: str, source: str = NOTE) -> None:
        self.write(source, False, text.encode("utf-8", "replace") + b"\n")

    async def flush(self) -> None:
        flushed = asyncio.Event()
        self.write(NOTE, False, b"", flushed.set)
        await flushed.wait()

    def _drain(self) -> None:
        number = 1
        while True:
            source, stderr, data, written, copy = self._queue.get()
            if copy is not None and copy not in self.failed_copies:
                try:
                    write_all(copy, data)
                except OSError as error:
                    self.failed_copies.add(copy)
                    self.note(f"the output file ends here, and only this log has the rest: {error.strerror}")
            lines = format_lines(number, source, stderr, data)
            number += len(lines)
            text = b"".join(lines)
            self._spool.write(text)
            with contextlib.suppress(OSError):  # A reader that went away is no reason to stop the job.
                write_all(self._fd, text)
            if written:
                with contextlib.suppress(RuntimeError):  # The loop has closed.
                    self._loop.call_soon_threadsafe(written)
