"""The kubelet serves a log slowly and drops what is old, so a flood is read from the launcher's spool instead."""

from __future__ import annotations

import time
from collections.abc import Iterator

from ..kube.api import Api, Object, whole_lines

_FLOOD_BYTES_PER_SECOND = 128 << 10


class FloodGauge:
    def __init__(self) -> None:
        self._since, self._bytes = time.monotonic(), 0

    def is_flooded_by(self, size: int) -> bool:
        if time.monotonic() > self._since + 1:
            self._since, self._bytes = time.monotonic(), 0
        self._bytes += size
        return self._bytes > _FLOOD_BYTES_PER_SECOND


class SpoolStream:
    """Is read like the kubelet's log. It ends when the log is quiet again, or the connection drops."""

    def __init__(self, api: Api, pod: Object, first: int) -> None:
        from ..kube.podstream import PodStream

        self._command = PodStream(api, pod, "follow", str(first))

    def batches(self) -> Iterator[list[bytes]]:
        return whole_lines(self._command.read)

    def abort(self) -> None:
        self._command.close()
