"""Assembles the supervisor and the agent into the program of each kind of pod, and of a local run.

Every pod compiles what it imports at each start, so each kind imports only its own parts.
"""

from __future__ import annotations

import asyncio
import contextlib
import os
import shutil
import signal
import sys
import time
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable

from .model import failures
from .model.config import EXIT_REPLACE_ME, LOCAL_RUN_VARIABLE, REPLACED_EXIT_CODES, JobConfig, Paths, Pod, channel_key
from .model.record import Failure, Record
from .pod.defaults import raise_limits
from .pod.workspace import NodeHooks, Workspace
from .system.processes import Children, initial_environment, kill_marked
from .system.waiting import Changes, in_background, in_thread

if TYPE_CHECKING:
    from .shipping.peer import CodePeer
    from .supervisor.supervisor import Supervisor
    from .supervisor.workload import Workload

_TERMINATION_LOG = Path("/dev/termination-log")


class Host:
    """This process, in a pod or on the user's machine."""

    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self.config = JobConfig.read(paths.config)
        self.is_local = not self.config.layout.in_pods
        self.pod = Pod() if self.is_local else Pod.from_environment()
        self.key = channel_key((paths.keys / "token").read_bytes(), self.config, self.pod.namespace)
        if self.pod.array_index is not None:
            self.config = self.config.for_element(self.pod.array_index)
        self.children = Children()
        env = initial_environment()
        if self.config.pool:
            from .session.path import image_environment

            env = image_environment(env)
        self.workspace = Workspace(self.config, self.pod, paths, self.children, env, _node_hooks(self.config))
        paths.private.mkdir(mode=0o700, parents=True, exist_ok=True)
        raise_limits()

    async def serve_code(self, with_tree: bool) -> CodePeer | None:
        if not self.config.spreads_code:
            return None
        from .shipping.peer import CodePeer
        from .shipping.store import CodeStore

        peer = CodePeer(CodeStore(self.paths.work / "store", self.paths.code if with_tree else None), self.key)
        await peer.listen(self.pod.address)
        return peer

    def on_bug(self, react: Callable[[Failure], None]) -> None:
        """An error of ours in a background task must end the job, not hang it."""

        def handler(_: object, context: dict[str, Any]) -> None:
            error = context.get("exception")
            if error and not isinstance(error, (ConnectionError, TimeoutError)):
                trace = "".join(traceback.format_exception(type(error), error, error.__traceback__))
                print(trace, end="", file=sys.stderr, flush=True)
                react(failures.internal_error(self.pod.name, error, trace.rstrip()))

        asyncio.get_running_loop().set_exception_handler(handler)

    def leave_record(self, record: Record) -> None:
        if not self.is_local:
            with contextlib.suppress(OSError):
                _TERMINATION_LOG.write_text(record.to_json())


def _node_hooks(config: JobConfig) -> NodeHooks:
    if not config.slurm:
        return NodeHooks()
    from .slurm.node.equip import SlurmNode

    return SlurmNode()


async def run_launcher(paths: Paths) -> int:
    return await _supervise(Host(paths))


async def run_worker(paths: Paths) -> int:
    host = Host(paths)
    if not host.config.layout.has_launcher_pod and host.pod.ordinal == 0:
        return await _supervise(host)
    from .agent.agent import Agent
    from .agent.life import WorkerLife
    from .wire.dialer import Dialer

    agent = Agent(host.workspace, await host.serve_code(with_tree=True))
    service = host.pod.launcher_address or f"{host.config.name}-launcher"
    beacon_for = host.pod if host.config.layout.has_api else None
    dialer = Dialer(service, host.config.control_port, host.key, beacon_for)
    if host.config.slurm:
        from .slurm.node.relay import relay_requests

        await relay_requests(paths.private, dialer)
    life = in_background(WorkerLife(agent, dialer, host.config, host.pod, paths).run())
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


async def run_gate(paths: Paths) -> int:
    from .slurm.controller.gate import Gate

    host = Host(paths)
    await Gate(host.config, host.pod, paths, host.key).run()
    return 0


async def _supervise(host: Host) -> int:
    from .pod.spool import await_followers
    from .supervisor.allocation import Allocation
    from .supervisor.backend import Backend, StatefulSetBackend
    from .supervisor.joblog import JobLog
    from .supervisor.supervisor import Supervisor

    config, pod, paths = host.config, host.pod, host.paths
    client = os.getppid()
    log = JobLog(paths.private)
    allocation = Allocation(config, host.key, log, Changes())
    backend = StatefulSetBackend(paths, config, pod.namespace, log) if config.layout.has_api else Backend(paths)
    code = await host.serve_code(with_tree=config.has_sessions or not config.layout.has_launcher_pod)
    spread = None
    if code:
        from .supervisor.codespread import CodeSpread

        spread = CodeSpread(allocation, code, pod.address, paths)
    supervisor = Supervisor(allocation, backend, host.workspace, spread, _workload_for)
    host.on_bug(supervisor.stop)
    _obey_signals(host, supervisor)
    port = await allocation.listen(pod.address)
    if isinstance(backend, StatefulSetBackend):
        in_background(backend.signal_to_workers(allocation, host.key, pod.address))
    else:
        in_background(_serve_own_launcher(host, code, port))
    record = await supervisor.run()
    if host.is_local:
        kill_marked(LOCAL_RUN_VARIABLE, os.environ[LOCAL_RUN_VARIABLE])
        if os.getppid() != client:  # It was killed, and cannot clear up.
            shutil.rmtree(paths.root, ignore_errors=True)
    if record.exit_code is None:
        return EXIT_REPLACE_ME
    host.leave_record(record)
    # The long waits below give way to a deletion. A failed Job deletes its pods itself, which must not cut a log short.
    if supervisor.results or config.layout.has_launcher_pod:
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, os._exit, _pod_exit_code(record.exit_code))
    if supervisor.results:
        await supervisor.results.linger()
    # In the job layout this pod is a worker, and holds its GPUs meanwhile.
    await in_thread(await_followers, paths.private, 60 if config.layout.has_launcher_pod else 10)
    if config.layout.workers_exit and config.workers > 1 and record.exit_code:
        # A failed Job deletes the pods that it still believes to run, and their copies of the record.
        await asyncio.sleep(2)
    return _pod_exit_code(record.exit_code)


def _pod_exit_code(job_exit_code: int) -> int:
    return 1 if job_exit_code in REPLACED_EXIT_CODES else job_exit_code


def _workload_for(supervisor: Supervisor) -> Workload:
    config = supervisor.config
    if config.slurm and config.pool:
        from .slurm.controller.salloc import Salloc

        return Salloc(supervisor)
    if config.slurm:
        from .slurm.controller.batch import Batch

        return Batch(supervisor)
    if config.on_launcher:
        from .pool.onlauncher import LauncherCommand

        return LauncherCommand(supervisor)
    if config.pool:
        from .pool.pool import Pool

        return Pool(supervisor)
    from .supervisor.ranks import ranks_of_the_job

    return ranks_of_the_job(supervisor)


def _obey_signals(host: Host, supervisor: Supervisor) -> None:
    loop = asyncio.get_running_loop()

    def cancel() -> None:
        supervisor.stop(failures.cancelled())

    def client_gone() -> None:
        loop.remove_reader(0)
        cancel()

    loop.add_signal_handler(signal.SIGINT, cancel)
    loop.add_signal_handler(signal.SIGTERM, cancel if host.is_local else supervisor.evict)
    if host.is_local:
        # The client holds our standard input, so its end means that the client is gone, however it went.
        loop.add_reader(0, client_gone)
    host.paths.supervisor_pid.write_text(str(os.getpid()))


async def _serve_own_launcher(host: Host, code: CodePeer | None, port: int) -> None:
    from .agent.agent import Agent
    from .wire.dialer import Dialer

    agent, dialer = Agent(host.workspace, code), Dialer(host.pod.address, port, host.key)
    while not (agent.record and agent.record.finished):
        channel = await dialer.dial_until(time.monotonic() + 60)
        if channel:
            await agent.serve(channel)
