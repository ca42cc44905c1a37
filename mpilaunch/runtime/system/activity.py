"""Whether anyone is using a pod of a pool, however they got in."""

from __future__ import annotations

import contextlib
import os
import time
from pathlib import Path

from .cgroup import Meter

# An agent at rest takes far less of a core than this.
_BUSY_SHARE = 0.1
_WINDOW = 3.0


class Activity:
    def __init__(self, meter: Meter, fetch_marker: Path) -> None:
        self._fetch_marker = fetch_marker
        self._meter = meter
        self._measured_at = time.time()
        self._cpu_seconds = self._meter.cpu_seconds

    def was_busy(self) -> bool:
        """True once for each few seconds in which the pod computed, gave files, or had a terminal used."""
        now = time.time()
        if now - self._measured_at < _WINDOW:
            return False
        since, used_before = self._measured_at, self._cpu_seconds
        self._measured_at, self._cpu_seconds = now, self._meter.cpu_seconds
        was_fetched_from = self._fetch_marker.exists() and self._fetch_marker.stat().st_mtime > since - 1
        has_computed = self._cpu_seconds - used_before > _BUSY_SHARE * (now - since)
        return has_computed or was_fetched_from or _terminal_used(since)


def _terminal_used(since: float) -> bool:
    """Input sets the access time, rounded down by up to 8 s. Output does not count: it may be a forgotten `watch`."""
    with contextlib.suppress(OSError):
        return any(item.name.isdigit() and item.stat().st_atime > since - 8 for item in os.scandir("/dev/pts"))
    return False
