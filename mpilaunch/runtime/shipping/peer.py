"""Copies the code from pod to pod. Every pod that has it can serve it, so it spreads in rounds that multiply."""

from __future__ import annotations

import asyncio
import contextlib
from typing import TYPE_CHECKING, Awaitable, Callable, Sequence

from ..system.network import free_port
from ..system.waiting import in_background, in_thread
from ..wire.channel import HANDSHAKE_TIMEOUT, Channel
from ..wire.frames import PIECE, ChannelClosedError
from .store import CodeStore, Entries, load_entries
from .tree import Clash, Tree

if TYPE_CHECKING:
    from ..wire.messages import CodePiece, CodeWanted

_STALL_TIMEOUT = 60.0


class CodePeer:
    def __init__(self, store: CodeStore, key: bytes, tree: Tree | None = None) -> None:
        self.store = store
        self.tree = tree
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

    async def update_tree(self, version: int) -> list[Clash]:
        def update(tree: Tree) -> list[Clash]:
            with tree.locked():
                # A launcher that shares the store may have moved on from that version, and then asks again.
                return tree.update(self.store, version) if self.store.index_path(version).exists() else []

        return await in_thread(update, self.tree) if self.tree else []

    async def fetch(self, address: str, port: int, version: int, in_use: Sequence[int] = ()) -> bool:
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
                for older in in_use:
                    if older != version and not self.store.index_path(older).exists():
                        await in_thread(self.store.add, older, await self._download(channel, older))
                await in_thread(self.store.commit, version, await self._download(channel, version), in_use)
            except (ChannelClosedError, asyncio.TimeoutError):
                return False
            finally:
                channel.close()
            return True

    async def _download(self, channel: Channel[CodePiece, CodeWanted], version: int) -> Entries:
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
        return entries

    async def _serve(self, channel: Channel[CodeWanted, CodePiece]) -> None:
        refusals = (ChannelClosedError, asyncio.TimeoutError, OSError, KeyError, ValueError)
        with contextlib.closing(channel), contextlib.suppress(*refusals):
            await asyncio.wait_for(channel.accept(self._key), HANDSHAKE_TIMEOUT)
            while True:
                request, _ = await channel.receive()
                version, pack = request["version"], request["pack"]
                with (self.store.pack_path(pack) if pack else self.store.index_path(version)).open("rb") as file:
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
