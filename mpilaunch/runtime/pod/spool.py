"""The latest lines of the job's log, on the launcher's disk: for readers that the kubelet's log cannot keep up with."""

from __future__ import annotations

import contextlib
import fcntl
import time
from pathlib import Path
from typing import Callable, Iterator

FILE_BYTES = 32 << 20
_FOLLOWERS = "spool-followers"


class Spool:
    """Numbered files, of which the last two are kept."""

    def __init__(self, directory: Path, file_bytes: int = FILE_BYTES) -> None:
        self._directory = directory
        self._file_bytes = file_bytes
        self._index = 0

    def write(self, lines: bytes) -> None:
        """A full disk is no reason to stop the job. The line that it tears is left at the end of a file."""
        try:
            with open(_path(self._directory, self._index), "ab") as file:
                if not file.tell():
                    _path(self._directory, self._index - 2).unlink(missing_ok=True)
                file.write(lines)
                is_full = file.tell() > self._file_bytes
        except OSError:
            is_full = True
        self._index += is_full


def read_spool(directory: Path, first: int, wait: Callable[[], bool] = lambda: False) -> Iterator[bytes]:
    """Whole lines in blocks, from line `first` or the first that is kept. At the end it goes on if `wait` says so."""
    blocks = _blocks(directory, wait)
    for block in blocks:
        if _number_of(block[block.rfind(b"\n", 0, -1) + 1 :]) >= first:
            yield b"".join(line + b"\n" for line in block[:-1].split(b"\n") if _number_of(line) >= first)
            yield from blocks


def lines_between(directory: Path, first: int, last: int) -> Iterator[bytes]:
    for block in read_spool(directory, first):
        for line in block[:-1].split(b"\n"):
            if _number_of(line) > last:
                return
            yield line + b"\n"


@contextlib.contextmanager
def following(directory: Path) -> Iterator[None]:
    with open(directory / _FOLLOWERS, "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        yield


def await_followers(directory: Path, patience: float) -> None:
    """The spool goes with the launcher, so it stays a little for those who are still reading."""
    deadline = time.monotonic() + patience
    with contextlib.suppress(OSError), open(directory / _FOLLOWERS, "r+") as lock:
        while time.monotonic() < deadline:
            with contextlib.suppress(BlockingIOError):
                return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            time.sleep(0.05)


def _blocks(directory: Path, wait: Callable[[], bool]) -> Iterator[bytes]:
    index = _next_index(directory, -1)
    while index is not None:
        with contextlib.suppress(FileNotFoundError), open(_path(directory, index), "rb", buffering=0) as file:
            pending, is_complete = b"", False
            while True:
                if data := file.read(1 << 18):
                    whole, newline, pending = (pending + data).rpartition(b"\n")
                    if newline:
                        yield whole + newline
                elif is_complete:
                    break
                elif _next_index(directory, index) is not None:
                    is_complete = True  # It may have grown since the last read.
                elif not wait():
                    return
        index = _next_index(directory, index)


def _next_index(directory: Path, after: int) -> int | None:
    indexes = (int(path.suffix[1:]) for path in directory.glob("spool.*"))
    return min((index for index in indexes if index > after), default=None)


def _path(directory: Path, index: int) -> Path:
    return directory / f"spool.{index}"


def _number_of(line: bytes) -> int:
    return int(line.partition(b" ")[0])
