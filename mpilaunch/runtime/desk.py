"""The supervisor's local socket. Clients reach it through `exec`, and a bastion's programs directly."""

from __future__ import annotations

import asyncio
import contextlib
from pathlib import Path
from typing import Awaitable, Callable

from .frames import PIECE, ChannelClosedError, Message
from .protocol import Channel
from .remote import DESK_SOCKET
from .waiting import in_background

Handler = Callable[[Message, Channel], Awaitable[None]]


class RequestError(Exception):
    """The caller asked for something impossible, and is told."""


class Desk:
    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    async def listen(self, private: Path) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            in_background(self.serve(Channel(reader, writer)))

        self._server = await asyncio.start_unix_server(connected, str(private / DESK_SOCKET), limit=PIECE)

    async def serve(self, channel: Channel) -> None:
        with contextlib.closing(channel), contextlib.suppress(ChannelClosedError, asyncio.TimeoutError):
            while True:
                request, _ = await channel.receive()
                if request["kind"] in ("input", "cancel", "signal"):
                    continue  # For a run that has just ended.
                try:
                    if request["kind"] not in self.handlers:
                        raise RequestError(f"this job does not take the request {request['kind']!r}.")
                    await self.handlers[request["kind"]](request, channel)
                except (RequestError, OSError) as error:
                    channel.send("error", text=str(error))
                    # The caller may be in the middle of sending, and reads our answer only after that.
                    while True:
                        await channel.receive()
