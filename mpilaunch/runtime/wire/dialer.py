"""How an agent finds the launcher."""

from __future__ import annotations

import asyncio
import contextlib
import ipaddress
import socket
import time
from typing import Any

from ..model.config import Pod
from ..system.waiting import in_background, in_thread
from . import beacon
from .channel import HANDSHAKE_TIMEOUT, Channel
from .frames import ChannelClosedError

_CONNECT_TIMEOUT = 2.0


class Dialer:
    def __init__(self, host: str, port: int, key: bytes, beacon_for: Pod | None = None) -> None:
        self.last_error = "it has not been tried"
        self._host = host
        self._port = port
        self._key = key
        self._beacon_for = beacon_for

    async def dial_until(self, deadline: float) -> Channel[Any, Any] | None:
        """By the Service, or at the address that the launcher's beacon gives, whichever answers first."""
        first: asyncio.Future[Channel[Any, Any] | None] = asyncio.get_running_loop().create_future()
        seen: set[str] = set()

        def offer(channel: Channel[Any, Any] | None) -> None:
            if not first.done():
                first.set_result(channel)
            elif channel:
                channel.close()

        async def by_the_service() -> None:
            began = time.monotonic()
            while not first.done():
                # Often at first. A fresh connection beats the kernel's second try, which comes only after a second.
                delay = (time.monotonic() - began) / 40
                channel = await self._dial(self._host, min(_CONNECT_TIMEOUT, 0.1 + delay))
                if channel or time.monotonic() >= deadline:
                    return offer(channel)
                await asyncio.sleep(min(1.0, 0.02 + delay))

        async def directly(address: str) -> None:
            if channel := await self._dial(address, _CONNECT_TIMEOUT):
                offer(channel)

        def on_beacon(address: str) -> None:
            if address not in seen:
                seen.add(address)
                in_background(directly(address))

        pod = self._beacon_for
        with beacon.looking_out(self._key, pod, self._port, on_beacon) if pod else contextlib.nullcontext():
            in_background(by_the_service())
            return await first

    async def _dial(self, host: str, timeout: float) -> Channel[Any, Any] | None:
        try:
            connection = await _connected(await _resolved(host), self._port, timeout)
        except (OSError, asyncio.TimeoutError) as error:
            self.last_error = str(error) or "timed out"
            return None
        channel: Channel[Any, Any] = Channel(*await asyncio.open_connection(sock=connection))
        try:
            await asyncio.wait_for(channel.introduce(self._key), HANDSHAKE_TIMEOUT)
        except (ChannelClosedError, asyncio.TimeoutError) as error:
            self.last_error = f"the handshake failed ({str(error) or 'timed out'})"
            channel.close()
            return None
        return channel


async def _connected(address: str, port: int, timeout: float) -> socket.socket:
    connection = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET, proto=socket.IPPROTO_TCP)
    with contextlib.ExitStack() as unless_connected:
        unless_connected.enter_context(connection).setblocking(False)
        try:
            await asyncio.wait_for(asyncio.get_running_loop().sock_connect(connection, (address, port)), timeout)
        except asyncio.TimeoutError:
            # On a busy node it may be we who were late. Calling again would double the launcher's work.
            if not _has_peer(connection):
                raise
        unless_connected.pop_all()
    return connection


def _has_peer(connection: socket.socket) -> bool:
    with contextlib.suppress(OSError):
        return bool(connection.getpeername())
    return False


async def _resolved(host: str) -> str:
    with contextlib.suppress(ValueError):
        return str(ipaddress.ip_address(host))
    found = await asyncio.wait_for(in_thread(socket.getaddrinfo, host, None), HANDSHAKE_TIMEOUT)
    return str(found[0][4][0])
