"""Whoever asked for a run: its output goes to them, and its input and cancellation come from them."""

from __future__ import annotations

import asyncio
import contextlib
from typing import TYPE_CHECKING, Callable, Mapping

from ..model.loglines import NOTE
from ..model.record import Failure
from ..system.waiting import in_background
from ..wire.calling import RefusedError
from ..wire.frames import ChannelClosedError

if TYPE_CHECKING:
    from ..wire.answers import Answering, Result

_LONGEST_BACKLOG = 16 << 20
_DROPPED = b"some output is left out here: the run was being stopped, and nothing was reading\n"


def result_of(failure: Failure | None, statuses: Mapping[int, int], attempt: int = 1) -> Result:
    by_rank = {str(rank): status for rank, status in statuses.items()}
    return {
        "kind": "result",
        "failure": failure.to_dict() if failure else None,
        "statuses": by_rank,
        "attempt": attempt,
    }


class Caller:
    """A caller that goes away has cancelled."""

    def __init__(self, channel: Answering, on_cancel: Callable[[], None]) -> None:
        self._channel = channel
        self._on_cancel = on_cancel
        self.on_signal: Callable[[int], None] = lambda number: None
        self._input: asyncio.Queue[bytes] = asyncio.Queue()
        self._input_ended = False
        self._unsent: asyncio.Queue[Callable[[], None]] = asyncio.Queue()
        self._is_patient, self._has_dropped = True, False
        self._impatience: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._tasks = [in_background(self._listen()), in_background(self._acknowledge())]

    def output(self, source: str, stderr: bool, data: bytes, written: Callable[[], None] = lambda: None) -> None:
        if self._is_patient or self._channel.backlog < _LONGEST_BACKLOG:
            self._channel.send({"kind": "output", "source": source, "stderr": stderr}, data)
        elif not self._has_dropped:
            self._has_dropped = True
            self._channel.send({"kind": "output", "source": NOTE, "stderr": True}, _DROPPED)
        self._unsent.put_nowait(written)

    def lose_patience(self) -> None:
        """The run is being stopped, which a caller that reads nothing must not hold up."""
        if self._is_patient:
            self._is_patient = False
            self._impatience.set_result(None)

    def note(self, text: str) -> None:
        self.output(NOTE, True, text.encode("utf-8", "replace") + b"\n")

    async def read_input(self) -> bytes:
        """Empty at its end. Asked for piece by piece, so that nothing piles up here."""
        if self._input_ended:
            return b""
        self._channel.send({"kind": "want-input"})
        data = await self._input.get()
        self._input_ended = not data
        return data

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    def send_result(self, failure: Failure | None, statuses: Mapping[int, int]) -> None:
        self._channel.send(result_of(failure, statuses))

    async def _listen(self) -> None:
        with contextlib.suppress(ChannelClosedError, RefusedError):
            while True:
                message, body = await self._channel.receive()
                if message["kind"] == "input":
                    self._input.put_nowait(body)
                elif message["kind"] == "signal":
                    self.on_signal(message["number"])
                else:
                    self._on_cancel()
        self._on_cancel()

    async def _acknowledge(self) -> None:
        while True:
            written = await self._unsent.get()
            if self._is_patient and self._channel.backlog:
                draining = in_background(self._drain())
                try:
                    await asyncio.wait([draining, self._impatience], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    draining.cancel()
            written()

    async def _drain(self) -> None:
        with contextlib.suppress(ChannelClosedError):
            await self._channel.drain()
