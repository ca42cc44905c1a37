"""Messages as bytes: two sizes, a JSON head with a `kind`, and a raw body."""

from __future__ import annotations

import json
import os
import select
import struct
import threading
from typing import Any, Callable, Generic, Iterator, TypeVar

Incoming = TypeVar("Incoming", covariant=True)
Outgoing = TypeVar("Outgoing", contravariant=True)

SIZES = struct.Struct("!II")
MAX_FRAME = 4 << 20
PIECE = 1 << 20


class ChannelClosedError(Exception):
    """The peer is gone, or does not speak the protocol."""


def encode(message: object, body: bytes) -> bytes:
    head = json.dumps(message).encode()
    return SIZES.pack(len(head), len(body)) + head + body


def frame_sizes(prefix: bytes) -> tuple[int, int]:
    """The size of the head, and of all that follows the prefix."""
    head_size, body_size = SIZES.unpack(prefix)
    if head_size + body_size > MAX_FRAME:
        raise ChannelClosedError("oversized message")
    return head_size, head_size + body_size


def decode(frame: bytes, head_size: int) -> tuple[Any, bytes]:
    try:
        message = json.loads(frame[:head_size])
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not isinstance(message.get("kind"), str):
        raise ChannelClosedError("malformed message")
    return message, frame[head_size:]


def pieces(data: bytes) -> Iterator[bytes]:
    return (data[start : start + PIECE] for start in range(0, len(data), PIECE))


def write_all(fd: int, data: bytes) -> None:
    while data:
        try:
            data = data[os.write(fd, data) :]
        except BlockingIOError:  # Whoever shares the descriptor made it so.
            select.select([], [fd], [])


class Frames(Generic[Incoming, Outgoing]):
    """The blocking end of a conversation, over any pair of functions that move bytes. Any thread may send."""

    def __init__(self, read: Callable[[], bytes], write: Callable[[bytes], object]) -> None:
        self._read = read
        self._write = write
        self._buffer = bytearray()
        self._sending = threading.Lock()

    def send(self, message: Outgoing, body: bytes = b"") -> None:
        try:
            with self._sending:
                self._write(encode(message, body))
        except OSError as error:
            raise ChannelClosedError(str(error)) from error

    def receive(self) -> tuple[Incoming, bytes]:
        head_size, size = frame_sizes(self._take(SIZES.size))
        return decode(self._take(size), head_size)

    def _take(self, size: int) -> bytes:
        while len(self._buffer) < size:
            try:
                data = self._read()
            except OSError as error:
                raise ChannelClosedError(str(error)) from error
            if not data:
                raise ChannelClosedError("connection closed")
            self._buffer += data
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken
