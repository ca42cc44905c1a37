"""The control channel: a handshake in which both ends prove the job's key, then framed messages."""

from __future__ import annotations

import asyncio
import hmac
import os
from typing import Any, Callable, Generic

from .frames import SIZES, ChannelClosedError, Incoming, Outgoing, decode, encode, frame_sizes

GREETING = b"mpilaunch/1\n"
HANDSHAKE_TIMEOUT = 10.0
_NONCE = _PROOF = 32


class Channel(Generic[Incoming, Outgoing]):
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self.inspect: Callable[[Any], None] = lambda message: None  # It may raise in place of `receive`.
        self.on_close: Callable[[], object] = lambda: None

    async def accept(self, key: bytes) -> None:
        """The launcher's half. It reads a fixed 64 bytes, so a stranger cannot make it parse or buffer more."""
        ours = os.urandom(_NONCE)
        self._writer.write(GREETING + ours)
        theirs = await self._read(_NONCE)
        await self._expect(_proof(key, b"agent", ours + theirs))
        self._writer.write(_proof(key, b"launcher", ours + theirs))

    async def introduce(self, key: bytes) -> None:
        """The agent's half."""
        await self._expect(GREETING)
        theirs, ours = await self._read(_NONCE), os.urandom(_NONCE)
        self._writer.write(ours + _proof(key, b"agent", theirs + ours))
        await self._expect(_proof(key, b"launcher", theirs + ours))

    def send(self, message: Outgoing, body: bytes = b"") -> None:
        """Never waits. Only output is bulky, and its sender keeps to a window."""
        if not self._writer.is_closing():
            self._writer.write(encode(message, body))

    @property
    def backlog(self) -> int:
        return self._writer.transport.get_write_buffer_size()

    async def drain(self) -> None:
        try:
            await self._writer.drain()
        except OSError as error:
            raise ChannelClosedError("connection closed") from error

    async def receive(self) -> tuple[Incoming, bytes]:
        head_size, size = frame_sizes(await self._read(SIZES.size))
        message, body = decode(await self._read(size), head_size)
        self.inspect(message)
        return message, body

    def close(self) -> None:
        self._writer.transport.abort()
        self.on_close()

    async def _expect(self, expected: bytes) -> None:
        if not hmac.compare_digest(await self._read(len(expected)), expected):
            raise ChannelClosedError("not a pod of this job")

    async def _read(self, size: int) -> bytes:
        try:
            return await self._reader.readexactly(size)
        except (asyncio.IncompleteReadError, OSError) as error:
            raise ChannelClosedError("connection closed") from error


def _proof(key: bytes, role: bytes, nonces: bytes) -> bytes:
    return hmac.new(key, role + nonces, "sha256").digest()
