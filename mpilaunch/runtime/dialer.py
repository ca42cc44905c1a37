"""How an agent finds the launcher."""

from __future__ import annotations

import asyncio
import socket
import time

from .frames import ChannelClosedError
from .protocol import HANDSHAKE_TIMEOUT, Channel
from .waiting import in_thread


class Dialer:
    def __init__(self, host: str, port: int, key: bytes) -> None:
        self.last_error = "it has not been tried"
        self._host = host
        self._port = port
        self._key = key

    async def dial_until(self, deadline: float) -> Channel | None:
        """Tries often at first: the Service leads nowhere until kube-proxy has heard of the launcher's pod."""
        began = time.monotonic()
        while True:
            waited = time.monotonic() - began
            # A fresh connection beats the kernel's second try, which comes only after a second.
            channel = await self._dial(timeout=min(2.0, 0.2 + waited / 20))
            if channel or time.monotonic() >= deadline:
                return channel
            await asyncio.sleep(min(1.0, 0.03 + waited / 30))

    async def _dial(self, timeout: float) -> Channel | None:
        try:
            found = await asyncio.wait_for(in_thread(socket.getaddrinfo, self._host, None), HANDSHAKE_TIMEOUT)
            streams = await asyncio.wait_for(asyncio.open_connection(str(found[0][4][0]), self._port), timeout)
        except (OSError, asyncio.TimeoutError) as error:
            self.last_error = str(error) or "timed out"
            return None
        channel = Channel(*streams)
        try:
            await asyncio.wait_for(channel.introduce(self._key), HANDSHAKE_TIMEOUT)
        except (ChannelClosedError, asyncio.TimeoutError) as error:
            self.last_error = f"the handshake failed ({str(error) or 'timed out'})"
            channel.close()
            return None
        return channel
