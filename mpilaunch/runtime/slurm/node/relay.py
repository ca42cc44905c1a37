"""Gives the other nodes the supervisor's socket too, so that a task there can call `scontrol` or `srun`."""

from __future__ import annotations

import asyncio
import contextlib
import time
from pathlib import Path
from typing import Any

from ...system.waiting import in_background
from ...wire.calling import REQUEST_SOCKET
from ...wire.channel import HANDSHAKE_TIMEOUT, Channel
from ...wire.dialer import Dialer
from ...wire.frames import PIECE, ChannelClosedError


async def relay_requests(private: Path, dialer: Dialer) -> None:
    async def serve(local: Channel[Any, Any]) -> None:
        with contextlib.closing(local):
            remote = await dialer.dial_until(time.monotonic() + HANDSHAKE_TIMEOUT)
            if remote:
                remote.send({"kind": "relaying"})
                await asyncio.gather(_pass_on(local, remote), _pass_on(remote, local))

    def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        in_background(serve(Channel(reader, writer)))

    in_background(
        (await asyncio.start_unix_server(connected, str(private / REQUEST_SOCKET), limit=PIECE)).serve_forever()
    )


async def _pass_on(source: Channel[Any, Any], target: Channel[Any, Any]) -> None:
    with contextlib.closing(target), contextlib.suppress(ChannelClosedError):
        while True:
            target.send(*await source.receive())
            await target.drain()
