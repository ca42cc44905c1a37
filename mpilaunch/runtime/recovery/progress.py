"""Tells when attempts keep dying where the last one did. We cannot see checkpoints, so output stands for them."""

from __future__ import annotations

import re

_GIVES_UP_AFTER = 5
# An attempt that lasted so long has had its chance, even if it said nothing.
_LONG_ENOUGH = 300.0
_TAIL_BYTES = 1 << 16
# These differ from one attempt to the next, also where nothing else does. Steps and epochs are whole numbers.
_TIMES_AND_MEASURES = re.compile(rb"\d+(?:[.:]\d+)+|\d{4}-\d\d-\d\d|(?i:pid|attempt|restart)\W+\d+")


class Progress:
    def __init__(self) -> None:
        self._tail = bytearray()
        self._known: set[bytes] = set()
        self._fruitless = 0

    def hear(self, data: bytes) -> None:
        self._tail += data[-_TAIL_BYTES:]
        del self._tail[:-_TAIL_BYTES]

    def stalled_attempts(self, seconds: float) -> int:
        """Call it for each attempt that was lost, with how long it ran. It is 0 until there are too many."""
        lines = set(_TIMES_AND_MEASURES.sub(b"", bytes(self._tail)).splitlines())
        is_fruitless = seconds < _LONG_ENOUGH and lines <= self._known
        self._fruitless = self._fruitless + 1 if is_fruitless else 0
        self._known = self._known if is_fruitless else lines
        self._tail.clear()
        return self._fruitless if self._fruitless >= _GIVES_UP_AFTER else 0
