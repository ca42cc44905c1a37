"""An agent's way of talking to the supervisor, connected or not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..system.waiting import Changes

if TYPE_CHECKING:
    from ..wire.messages import FromAgent, SetupOutput, StepOutput, SupervisorLink

# Unacknowledged output never exceeds this, so heartbeats and exits are never stuck behind much of it.
OUTPUT_WINDOW = 256 << 10


class Uplink:
    def __init__(self) -> None:
        self._channel: SupervisorLink | None = None
        self._in_flight = 0
        self._changes = Changes()

    def use(self, channel: SupervisorLink | None) -> None:
        self._channel, self._in_flight = channel, 0
        self._changes.notify()

    def send(self, message: FromAgent) -> None:
        if self._channel:
            self._channel.send(message)

    async def send_output(self, message: SetupOutput | StepOutput, data: bytes) -> None:
        await self._changes.until(lambda: self._in_flight < OUTPUT_WINDOW)
        if self._channel:
            self._in_flight += len(data)
            self._channel.send(message, data)

    def acknowledge(self, size: int) -> None:
        self._in_flight -= size
        self._changes.notify()
