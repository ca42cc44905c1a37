"""A step's standard input on one worker, for each of the ranks there that get it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Callable

from ..system.pipes import relay_input
from ..system.waiting import Changes

_PIECE = 1 << 16


class InputFeed:
    """It goes through a file, since a rank that does not read must not hold up one that does."""

    def __init__(self, directory: Path, readers: int, ask_for_more: Callable[[int], None]) -> None:
        path = directory / f"input-{os.urandom(8).hex()}"
        self._file = path.open("w+b", buffering=0)
        path.unlink()
        self._ask_for_more = ask_for_more
        self._offsets = dict.fromkeys(range(readers), 0)
        self._unstarted = list(self._offsets)
        self._start = self._end = 0  # Of what the file holds.
        self._ended = False
        self._changes = Changes()

    def add(self, data: bytes) -> None:
        """Empty at the end."""
        if self._offsets and not self._file.closed:
            if min(self._offsets.values()) == self._end:
                self._start = self._end
            os.pwrite(self._file.fileno(), data, self._end - self._start)
        self._end += len(data)
        self._ended |= not data
        self._changes.notify()

    async def feed(self, fd: int) -> None:
        reader = self._unstarted.pop()

        async def read() -> bytes:
            offset = self._offsets[reader]
            if offset == self._end and not self._ended:
                self._ask_for_more(offset)
                await self._changes.until(lambda: offset < self._end or self._ended)
            data = os.pread(self._file.fileno(), min(_PIECE, self._end - offset), offset - self._start)
            self._offsets[reader] += len(data)
            return data

        try:
            await relay_input(read, fd)
        finally:
            del self._offsets[reader]

    def close(self) -> None:
        self._file.close()
