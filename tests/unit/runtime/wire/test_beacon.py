"""On loopback, where the worker is 127.0.0.2 and the launcher's Service leads nowhere."""

import asyncio
import socket
import time

import pytest

from mpilaunch.runtime.model.config import Pod
from mpilaunch.runtime.wire import beacon
from mpilaunch.runtime.wire.channel import Channel
from mpilaunch.runtime.wire.dialer import Dialer

KEY = b"the job's key"
WORKER = Pod(uid="worker", address="127.0.0.2")
LAUNCHER, STRANGER, SERVICE = "127.0.0.1", "127.0.0.3", "127.0.0.4"


async def called_after(datagram):
    """Whom the worker calls when it gets this and then the real beacon."""
    called = []

    async def answer(reader, writer):
        called.append(writer.get_extra_info("sockname")[0])
        await Channel(reader, writer).accept(KEY)

    async with await asyncio.start_server(answer, LAUNCHER, 0) as launcher:
        port = launcher.sockets[0].getsockname()[1]
        async with await asyncio.start_server(answer, STRANGER, port):
            dialing = asyncio.create_task(Dialer(SERVICE, port, KEY, WORKER).dial_until(time.monotonic() + 20))
            await asyncio.sleep(0)
            with socket.socket(type=socket.SOCK_DGRAM) as sender:
                sender.sendto(datagram, (WORKER.address, port))
            shining = asyncio.create_task(beacon.shine(KEY, LAUNCHER, port, lambda: {WORKER.uid: WORKER.address}))
            (await dialing).close()
            shining.cancel()
    return called


@pytest.mark.parametrize(
    "forged",
    [
        b"",
        b"\xff" * 2000,
        beacon.signed(b"another job's key", WORKER.uid, STRANGER.encode()),
        beacon.signed(KEY, "another pod", STRANGER.encode()),
        beacon.signed(KEY, WORKER.uid, LAUNCHER.encode()).replace(LAUNCHER.encode(), STRANGER.encode()),
    ],
    ids=["empty", "noise", "another job's", "another pod's", "another address"],
)
def test_a_worker_follows_only_a_beacon_that_was_signed_for_it(forged):
    assert asyncio.run(called_after(forged)) == [LAUNCHER]


def test_a_beacon_that_was_signed_for_it_is_followed_wherever_it_leads():
    assert asyncio.run(called_after(beacon.signed(KEY, WORKER.uid, STRANGER.encode())))[0] == STRANGER
