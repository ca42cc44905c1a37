"""An agent's way of talking to the supervisor, connected or not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..system.waiting import Changes

if TYPE_CHECKING:
    from ..wire.messages import FromAgent, SetupOutput, StepOutput, SupervisorLink

# A step's unacknowledged output stays near this, so neither heartbeats nor other steps are stuck behind it.
OUTPUT_WINDOW = 256 << 10


class Uplink:
    def __init__(self) -> None:
        self._channel: SupervisorLink | None = None
        self._in_flight: dict[str, int] = {}  # By step.
        self._changes = Changes()

    def use(self, channel: SupervisorLink | None) -> None:
        self._channel, self._in_flight = channel, {}
        self._changes.notify()

    def send(self, message: FromAgent) -> None:
        if self._channel:
            self._channel.send(message)

    async def send_output(self, message: SetupOutput | StepOutput, data: bytes) -> None:
        step = message["step"] if message["kind"] == "output" else ""
        await self._changes.until(lambda: self._in_flight.get(step, 0) < OUTPUT_WINDOW)
        if self._channel:
            self._in_flight[step] = self._in_flight.get(step, 0) + len(data)
            self._channel.send(message, data)

    def acknowledge(self, step: str, size: int) -> None:
        if left := self._in_flight.pop(step, size) - size:
            self._in_flight[step] = left
        self._changes.notify()
