import asyncio
import socket
import time

from mpilaunch.runtime.wire.channel import Channel
from mpilaunch.runtime.wire.dialer import Dialer

KEY = b"the job's key"


async def stall_every_turn(turns):
    for _ in range(turns):
        time.sleep(0.15)  # Longer than a first call is given to connect.
        await asyncio.sleep(0)


def test_an_agent_that_is_short_of_cpu_keeps_the_connection_that_it_made():
    calls = []

    async def answer(reader, writer):
        calls.append(writer)
        await Channel(reader, writer).accept(KEY)

    async def call():
        async with await asyncio.start_server(answer, "127.0.0.1", 0) as launcher:
            dialer = Dialer(*launcher.sockets[0].getsockname(), KEY)
            channel, _ = await asyncio.gather(dialer.dial_until(time.monotonic() + 20), stall_every_turn(5))
            channel.close()

    asyncio.run(call())
    assert len(calls) == 1


def test_an_agent_gives_up_at_its_deadline_and_says_why():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        dialer = Dialer(*deaf.getsockname(), KEY)
        assert asyncio.run(dialer.dial_until(time.monotonic())) is None
    assert "Connect call failed" in dialer.last_error
