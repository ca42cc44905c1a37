"""Assembles the agent of a worker that holds no launcher."""

from __future__ import annotations

import asyncio
import signal
from typing import TYPE_CHECKING, Any

from .agent.agent import Agent
from .agent.life import WorkerLife
from .host import Host
from .model.config import EXIT_REPLACE_ME
from .model.record import Failure
from .system.waiting import in_background
from .wire.dialer import Dialer

if TYPE_CHECKING:
    from .wire.messages import SupervisorLink


async def run_worker(host: Host, dialer: Dialer, first_call: SupervisorLink | None) -> int:
    agent = Agent(host.workspace, await host.serve_code(with_tree=True))
    if host.config.slurm:
        from .slurm.node.relay import relay_requests

        await relay_requests(host.paths.private, dialer)
    life = in_background(WorkerLife(agent, dialer, host.config, host.pod, host.paths).run(first_call))
    told_to_stop = asyncio.Event()

    def give_up(bug: Failure) -> None:
        agent.report_bug(bug)
        told_to_stop.set()

    host.on_bug(give_up)
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, told_to_stop.set)
    either: list[asyncio.Future[Any]] = [life, in_background(told_to_stop.wait())]
    await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    if life.done():
        record, exit_code = life.result()
        host.leave_record(record)
        return exit_code
    await agent.terminate()
    if agent.record and agent.record.finished:
        host.leave_record(agent.record)
        return 0
    return EXIT_REPLACE_ME
