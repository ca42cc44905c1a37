"""The pod that keeps the results of a job with no launcher pod, so that worker 0 can give its GPUs back."""

from __future__ import annotations

import asyncio
import contextlib
import time
from typing import TYPE_CHECKING

from ..model.config import Identity
from ..system.waiting import in_thread
from ..wire.dialer import Dialer
from ..wire.frames import ChannelClosedError
from .depot import Depot, depot_folder
from .holding import Holding

if TYPE_CHECKING:
    from ..wire.channel import Channel
    from ..wire.messages import Keeping, ToKeeper

FOR_A_SECOND_CLIENT = 2.0


async def keep(identity: Identity) -> None:
    paths, config, pod, key = identity
    holding, port = Holding(paths), await Depot(paths, key).listen(pod.address)
    is_staged = paths.staged_results.exists()
    hello: Keeping = {"kind": "keeping", "pod": pod.name, "address": pod.address, "port": port, "is_staged": is_staged}
    dialer, order = Dialer(pod.launcher_address or f"{config.name}-launcher", config.control_port, key), None
    while not order and (channel := await dialer.dial_until(time.monotonic() + (config.keeper_patience or 0))):
        with contextlib.closing(channel), contextlib.suppress(ChannelClosedError, asyncio.TimeoutError):
            order = await _await_order(channel, hello, config.heartbeat_timeout)
        await asyncio.sleep(0 if order else 0.2)
    holding.announce(depot_folder(paths) / order["folder"] if order and order["folder"] else None)
    await in_thread(holding.stay, order["seconds"] if order else 0, config.output_ttl, FOR_A_SECOND_CLIENT)


async def _await_order(channel: Channel[ToKeeper, Keeping], hello: Keeping, timeout: float) -> ToKeeper:
    """The launcher answers each call within a moment, so silence means that it is gone."""
    while True:
        channel.send(hello)
        answer, _ = await asyncio.wait_for(channel.receive(), timeout)
        if answer["kind"] == "keep":
            return answer
