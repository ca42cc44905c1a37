"""Copies the code from pod to pod. Every pod that has it can serve it, so it spreads in rounds that multiply."""

from __future__ import annotations

import asyncio
import contextlib
from typing import TYPE_CHECKING, Awaitable, Callable

from ..system.network import free_port
from ..system.waiting import in_background, in_thread
from ..wire.channel import HANDSHAKE_TIMEOUT, Channel
from ..wire.frames import PIECE, ChannelClosedError, pieces
from .store import CodeStore, dump_entries, load_entries

if TYPE_CHECKING:
    from ..wire.messages import CodePiece, CodeWanted

_STALL_TIMEOUT = 60.0


class CodePeer:
    def __init__(self, store: CodeStore, key: bytes) -> None:
        self.store = store
        self.port = 0
        self._key = key
        self._fetching = asyncio.Lock()

    async def listen(self, address: str, fixed_port: int = 0) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            in_background(self._serve(Channel(reader, writer)))

        while not self.port:
            port = fixed_port or free_port()
            with contextlib.suppress(OSError):
                self._server = await asyncio.start_server(connected, address, port)
                self.port = port

    async def fetch(self, address: str, port: int, version: int) -> bool:
        """Returns False if the other pod failed us. Raises OSError if our own disk does."""
        async with self._fetching:
            if self.store.version == version:
                return True
            try:
                streams = await asyncio.wait_for(asyncio.open_connection(address, port, limit=PIECE), HANDSHAKE_TIMEOUT)
            except (OSError, asyncio.TimeoutError):
                return False
            channel: Channel[CodePiece, CodeWanted] = Channel(*streams)
            try:
                await asyncio.wait_for(channel.introduce(self._key), HANDSHAKE_TIMEOUT)
                await self._download(channel, version)
            except (ChannelClosedError, asyncio.TimeoutError):
                return False
            finally:
                channel.close()
            return True

    async def _download(self, channel: Channel[CodePiece, CodeWanted], version: int) -> None:
        index = bytearray()

        async def keep(data: bytes) -> None:
            index.extend(data)

        channel.send({"kind": "code", "version": version, "pack": None})
        await _until_end(channel, keep)
        entries = await in_thread(load_entries, bytes(index))
        for pack in self.store.missing_packs(entries):
            partial = self.store.directory / "fetch.partial"
            with partial.open("wb") as file:
                channel.send({"kind": "code", "version": version, "pack": pack})
                await _until_end(channel, lambda data: in_thread(file.write, data))
            partial.replace(self.store.pack_path(pack))
        await in_thread(self.store.commit, version, entries)

    async def _serve(self, channel: Channel[CodeWanted, CodePiece]) -> None:
        refusals = (ChannelClosedError, asyncio.TimeoutError, OSError, KeyError, ValueError)
        with contextlib.closing(channel), contextlib.suppress(*refusals):
            await asyncio.wait_for(channel.accept(self._key), HANDSHAKE_TIMEOUT)
            while (request := (await channel.receive())[0])["version"] == self.store.version:
                if request["pack"] is None:
                    for piece in pieces(await in_thread(dump_entries, self.store.entries)):
                        channel.send({"kind": "piece"}, piece)
                else:
                    with self.store.pack_path(request["pack"]).open("rb") as file:
                        while piece := await in_thread(file.read, PIECE):
                            channel.send({"kind": "piece"}, piece)
                            await asyncio.wait_for(channel.drain(), _STALL_TIMEOUT)
                channel.send({"kind": "end"})


async def _until_end(channel: Channel[CodePiece, CodeWanted], take: Callable[[bytes], Awaitable[object]]) -> None:
    while True:
        message, body = await asyncio.wait_for(channel.receive(), _STALL_TIMEOUT)
        if message["kind"] == "end":
            return
        await take(body)
