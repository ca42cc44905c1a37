"""Lets the probes wait for each other and share what they know."""

from __future__ import annotations

import hmac
import socket
import time
from typing import TYPE_CHECKING, Any

from ..wire.calling import frames_over
from ..wire.frames import Frames

if TYPE_CHECKING:
    from ..wire.messages import Gathered

_PATIENCE = 30.0


def connect(address: tuple[str, int], secret: bytes, timeout: float) -> socket.socket:
    connection = socket.create_connection(address, timeout)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(secret)
    return connection


def listen(address: str, port: int = 0) -> socket.socket:
    return socket.create_server(
        (address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET, backlog=4096
    )


def accept(listener: socket.socket, secret: bytes) -> socket.socket:
    """The next caller that is a probe of this check."""
    while True:
        connection = listener.accept()[0]
        connection.settimeout(5)
        try:
            if hmac.compare_digest(receive(connection, len(secret)), secret):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                return connection
        except OSError:
            pass
        connection.close()


def receive(connection: socket.socket, size: int) -> bytes:
    data = bytearray()
    while len(data) < size:
        piece = connection.recv(size - len(data))
        if not piece:
            raise ConnectionError("closed by the other end")
        data += piece
    return bytes(data)


class Group:
    def __init__(self, rank: int, size: int, master: tuple[str, int], secret: bytes) -> None:
        self.rank, self.size = rank, size
        if rank == 0:
            with listen(*master) as listener:
                listener.settimeout(2 * _PATIENCE)
                connections = [accept(listener, secret) for _ in range(size - 1)]
        else:
            connections = [_reach(master, secret)]
        for connection in connections:
            connection.settimeout(None)
        self._peers: list[Frames[Gathered, Gathered]] = [frames_over(connection) for connection in connections]

    def all_gather(self, value: Any) -> list[Any]:
        if self.rank:
            self._peers[0].send({"kind": "gathered", "rank": self.rank, "value": value})
            return list(self._peers[0].receive()[0]["value"])
        messages = sorted((peer.receive()[0] for peer in self._peers), key=lambda message: message["rank"])
        values = [value, *(message["value"] for message in messages)]
        for peer in self._peers:
            peer.send({"kind": "gathered", "rank": 0, "value": values})
        return values


def _reach(master: tuple[str, int], secret: bytes) -> socket.socket:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return connect(master, secret, 5)
        except OSError as error:
            if time.monotonic() > deadline:
                raise SystemExit(
                    f"cannot reach the first worker at {master[0]}: {error}. Check NetworkPolicies."
                ) from None
            time.sleep(0.05)
