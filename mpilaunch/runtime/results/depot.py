"""Takes the workers' parcels, each over a connection of its own, so that none passes through the control channel."""

from __future__ import annotations

import asyncio
import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Callable, Iterator

from ..model.config import Paths
from ..system.waiting import in_background, in_thread
from ..wire.channel import HANDSHAKE_TIMEOUT, Channel
from ..wire.frames import PIECE, ChannelClosedError

if TYPE_CHECKING:
    from ..wire.messages import ParcelPiece, Stored


def depot_folder(paths: Paths) -> Path:
    return paths.staged_results if paths.staged_results.exists() else paths.work / "results"


class Depot:
    def __init__(self, paths: Paths, key: bytes) -> None:
        self._folder = depot_folder(paths)
        self._key = key

    async def listen(self, address: str) -> int:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            in_background(self._serve(Channel(reader, writer)))

        self._server = await asyncio.start_server(connected, address, 0, limit=PIECE, backlog=1024)
        return int(self._server.sockets[0].getsockname()[1])

    async def _serve(self, channel: Channel[ParcelPiece, Stored]) -> None:
        with contextlib.closing(channel), contextlib.suppress(ChannelClosedError, asyncio.TimeoutError):
            await asyncio.wait_for(channel.accept(self._key), HANDSHAKE_TIMEOUT)
            message, body = await channel.receive()
            path, problem = self._folder / message["path"], ""
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as file:
                    while message["kind"] == "piece":
                        await in_thread(file.write, body)
                        message, body = await channel.receive()
            except OSError as error:
                problem = f"they could not be stored: {error.strerror}"
            while message["kind"] == "piece":
                message, _ = await channel.receive()
            channel.send({"kind": "stored", "problem": problem})
            await channel.receive()


async def deposit(
    address: str, port: int, key: bytes, path: str, parcel: Iterator[bytes], on_progress: Callable[[], None]
) -> str:
    """Returns what went wrong, if anything."""
    try:
        channel: Channel[Stored, ParcelPiece] = Channel(*await asyncio.open_connection(address, port))
        await channel.introduce(key)
        buffer = bytearray()
        for data in parcel:
            buffer += data
            if len(buffer) >= PIECE:
                channel.send({"kind": "piece", "path": path}, bytes(buffer))
                buffer.clear()
                await channel.drain()
                on_progress()
        channel.send({"kind": "piece", "path": path}, bytes(buffer))
        channel.send({"kind": "end", "path": path})
        return (await channel.receive())[0]["problem"]
    except (OSError, ChannelClosedError) as error:
        return f"they could not be handed over: {error}"
