"""Writes a file beside its place, so that it appears whole or not at all, and a broken download can go on."""

from __future__ import annotations

import contextlib
import glob
import hashlib
import io
import os

from ...manifests.codefiles import PARTIAL_PREFIX
from ...runtime.results.items import Item, Part
from ...runtime.shipping.versions import status_of
from ...runtime.wire.frames import write_all
from .offers import Pieces

_WORTH_RESUMING = 1 << 20


class Partial:
    def __init__(self, place: str, item: Item) -> None:
        folder, name = os.path.split(place)
        self._item = item
        self._stem = self.path = os.path.join(folder, PARTIAL_PREFIX + _short(name))
        self.start = 0
        if item.size >= _WORTH_RESUMING and item.version:
            self.path += f"-{_short(f'{item.source} {item.offset} {item.version}')}"
            for stale in set(glob.glob(f"{glob.escape(self._stem)}-*")) - {self.path}:
                os.unlink(stale)
            status = status_of(self.path)
            self.start = status.st_size if status and status.st_size <= item.size else 0

    def fill(self, pieces: Pieces) -> Part:
        """Returns the last part. Whatever goes wrong with the disk, the pieces are read to their end."""
        part, data = next(pieces)
        try:
            with self._opened(part["start"]) as file:
                write_all(file.fileno(), data)
                for part, data in pieces:  # noqa: B007
                    write_all(file.fileno(), data)
        except OSError:
            for _ in pieces:
                pass
            raise
        with contextlib.suppress(OverflowError, ValueError):
            os.utime(self.path, ns=(part["mtime_ns"], part["mtime_ns"]))
        return part

    def _opened(self, start: int) -> io.FileIO:
        def with_its_mode(path: str, flags: int) -> int:
            return os.open(path, flags, self._item.mode & 0o755 | 0o600)

        try:
            return io.FileIO(self.path, "a" if start else "x", opener=with_its_mode)
        except FileExistsError:
            os.unlink(self.path)
            return self._opened(0)

    def make_link(self) -> None:
        self.discard()
        os.symlink(self._item.link, self.path)

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            os.unlink(self.path)


def _short(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:16]
