"""An agent's way of talking to the supervisor, connected or not."""

from __future__ import annotations

from typing import Any

from ..system.waiting import Changes
from ..wire.channel import Channel

# Unacknowledged output never exceeds this, so heartbeats and exits are never stuck behind much of it.
OUTPUT_WINDOW = 256 << 10


class Uplink:
    def __init__(self) -> None:
        self._channel: Channel | None = None
        self._in_flight = 0
        self._changes = Changes()

    def use(self, channel: Channel | None) -> None:
        self._channel, self._in_flight = channel, 0
        self._changes.notify()

    def send(self, kind: str, body: bytes = b"", **fields: Any) -> None:
        if self._channel:
            self._channel.send(kind, body, **fields)

    async def send_output(self, data: bytes, source: str, stderr: bool, step: str | None = None) -> None:
        await self._changes.until(lambda: self._in_flight < OUTPUT_WINDOW)
        if self._channel:
            self._in_flight += len(data)
            self.send("output", data, source=source, stderr=stderr, step=step)

    def acknowledge(self, size: int) -> None:
        self._in_flight -= size
        self._changes.notify()
