"""The supervisor's local socket. Clients reach it through `exec`, and a bastion's programs directly."""

from __future__ import annotations

import asyncio
import contextlib
import traceback
from pathlib import Path
from typing import Awaitable, Callable

from ..system.waiting import in_background
from ..wire.calling import REQUEST_SOCKET
from ..wire.channel import Channel
from ..wire.frames import PIECE, ChannelClosedError, Message

Handler = Callable[[Message, Channel], Awaitable[None]]


class RequestError(Exception):
    """The caller asked for something impossible, and is told."""


class RequestServer:
    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    async def listen(self, private: Path) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            in_background(self.serve(Channel(reader, writer)))

        self._server = await asyncio.start_unix_server(connected, str(private / REQUEST_SOCKET), limit=PIECE)

    async def serve(self, channel: Channel) -> None:
        """Whatever goes wrong with a request ends that conversation, and never the job."""
        channel.inspect = _require_sense
        with contextlib.closing(channel), contextlib.suppress(ChannelClosedError):
            try:
                while True:
                    await self._answer((await channel.receive())[0], channel)
            except (ChannelClosedError, asyncio.TimeoutError):
                return
            except (RequestError, OSError) as error:
                channel.send("error", text=str(error))
            except Exception as error:
                traceback.print_exc()
                problem = f"mpilaunch's runtime failed on this request: {type(error).__name__}: {error}"
                channel.send("error", text=f"{problem}. The job goes on; its log has the traceback. Please report it.")
            # The caller may be in the middle of sending, and reads our answer only after that.
            channel.inspect = lambda message: None
            while True:
                await channel.receive()

    async def _answer(self, request: Message, channel: Channel) -> None:
        if request["kind"] in self.handlers:
            await self.handlers[request["kind"]](request, channel)
        elif request["kind"] not in ("input", "cancel", "signal"):  # Those are for a run that has just ended.
            raise RequestError(f"this job does not take the request {request['kind']!r}.")


def _require_sense(message: Message) -> None:
    from ..wire.requests import problem_with

    if problem := problem_with(message):
        raise RequestError(f"{problem}. Use the release of mpilaunch that started this job, or start it again.")
