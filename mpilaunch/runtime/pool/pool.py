"""A supervisor that runs no job of its own. It holds its workers, and runs what people ask for until it is idle."""

from __future__ import annotations

import asyncio
import contextlib
import os
import pwd
import time
from dataclasses import replace
from typing import Any, Iterator

from ..model import failures
from ..model.failures import JobFailedError
from ..model.record import HOSTFILE_FILE, Failure
from ..pod.mpi import Launch
from ..supervisor.mpirun import MpiHost
from ..supervisor.server import RequestError
from ..supervisor.sshlinks import SshLinks
from ..supervisor.supervisor import Supervisor
from ..system.activity import Activity
from ..system.pipes import Deliver
from ..system.waiting import in_background
from ..wire.channel import Channel
from ..wire.frames import Message
from .bastion import Bastion
from .run import PoolRun

_SIZE_CHECK_INTERVAL = 10.0


class PoolSupervisor(Supervisor):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._bastion = Bastion(self._workspace)
        self._links = SshLinks(self._workspace)
        self._is_open = False
        self._runs: set[PoolRun] = set()
        self._requests = 0
        self._last_run_failure: Failure | None = None
        self._mpi_host: MpiHost | None = None
        self._hosts: list[tuple[int, str, object]] = []
        self._server.handlers.update(
            {"run": self._run, "execute": self._execute, "session": self._describe_session, "ready": self._await_ready}
        )

    def stop(self, reason: Failure) -> None:
        super().stop(reason)
        for run in self._runs:
            run.stop(reason)

    def _has_attempts_left(self) -> bool:
        return True

    async def _run_attempts(self) -> Failure | None:
        await self._follow_size()
        in_background(self._keep_following_size())
        await self._gather_workers()
        if self.record.finished:
            return None
        await self._open()
        activity = Activity()
        self._allocation.last_busy = time.monotonic()
        while not self._stop_reason:
            await self._changes.until(lambda: self._stop_reason or self._hosts != self._ready_hosts(), 1)
            self._publish_hosts()
            if activity.was_busy() or self._requests:
                self._allocation.last_busy = time.monotonic()
            if self._config.idle_timeout and time.monotonic() - self._allocation.last_busy > self._config.idle_timeout:
                self.stop(failures.idle(self._config.idle_timeout))
        await self._changes.until(lambda: not self._runs)
        return self._stop_reason

    async def _open(self) -> None:
        if self._config.layout.has_launcher_pod:
            try:
                await self._workspace.prepare(self._log_writer("setup-bastion", False))
            except JobFailedError as error:
                # It has no GPU, which the workers' setup may need.
                self._log.note(f"{error}; sessions on the bastion go without it")
        if self._code and self._code.edits:
            self._code.edits.ignore_present_state()
        self._mpi_host = await self._find_mpi()
        await self._bastion.open()
        self._publish_hosts()
        self._owns_attempt = self._is_open = True
        self._publish(replace(self.record, state="Running", attempt=1))
        self._log.note(self._banner())

    def _log_writer(self, source: str, stderr: bool) -> Deliver:
        async def write(data: bytes) -> None:
            written = asyncio.Event()
            self._log.write(source, stderr, data, written.set)
            await written.wait()

        return write

    def _banner(self) -> str:
        config = self._config
        ending = (
            f"is freed after {_in_words(config.idle_timeout)} of idleness"
            if config.idle_timeout
            else "has no idle timeout"
        )
        return f"the pool {config.name} has {self._allocation.size} x {config.slots} slots, and {ending}"

    def _ready_hosts(self) -> list[tuple[int, str, object]]:
        workers = sorted(self._allocation.workers.items())
        return [
            (n, each.address, each.facts["ssh_port"])
            for n, each in workers
            if each.facts and not each.loss and n < self._allocation.size
        ]

    def _publish_hosts(self) -> None:
        if self._hosts != self._ready_hosts():
            self._hosts = self._ready_hosts()
            workers = {ordinal: self._allocation.workers[ordinal] for ordinal, _, _ in self._hosts}
            self._links.follow(workers)
            self._save_hostfile([(worker, self._config.slots) for worker in workers.values()], self._mpi_host)

    async def _follow_size(self) -> None:
        size = await self._backend.wanted_workers()
        if size == 0:
            self.stop(failures.workers_released())
        elif size and size != self._allocation.size:
            self._allocation.size = size
            self._changes.notify()

    async def _keep_following_size(self) -> None:
        while True:
            await asyncio.sleep(_SIZE_CHECK_INTERVAL)
            await self._follow_size()

    @contextlib.contextmanager
    def _in_use(self) -> Iterator[None]:
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1
            self._allocation.last_busy = time.monotonic()

    async def _until_open(self) -> None:
        await self._changes.until(lambda: self._is_open or self._stop_reason)
        if self._stop_reason:
            raise RequestError(f"the pool is going away: {self._stop_reason.cause.message}.")

    async def _receive_code(self, request: Message, channel: Channel) -> None:
        with self._in_use():
            # The first upload is what the pool waits for; a bastion that took over must get its code back first.
            if self.record.code_version or self._config.code != "upload":
                await self._until_open()
            await super()._receive_code(request, channel)

    async def _await_spread(self) -> None:
        code = self._code

        def spread() -> bool:
            return all(
                each.loss or each.failure or (code and code.is_current(each))
                for each in self._allocation.workers.values()
            )

        await self._changes.until(spread)

    async def _run(self, request: Message, channel: Channel) -> None:
        async def find_mpi() -> MpiHost | None:
            return self._mpi_host

        await self._until_open()
        run = PoolRun(request, channel, self._allocation, self._code)
        self._runs.add(run)
        try:
            with self._in_use():
                self._last_run_failure = await run.run(find_mpi)
        finally:
            self._runs.discard(run)
            self._changes.notify()

    async def _execute(self, request: Message, channel: Channel) -> None:
        await self._until_open()
        with self._in_use():
            await self._bastion.execute(request, channel)

    async def _describe_session(self, request: Message, channel: Channel) -> None:
        await self._changes.until(lambda: self._is_open)
        self._allocation.last_busy = time.monotonic()
        workspace, mpirun = self._workspace, None
        if self._mpi_host:
            hostfile, ssh = workspace.paths.private / HOSTFILE_FILE, workspace.paths.private / "ssh"
            launch = Launch(hostfile, None, len(self._hosts), self._pod.address, [], ssh if ssh.exists() else None, [])
            argv, settings = self._mpi_host.mpi.command(launch, self._mpi_host.env)
            mpirun = argv, {"PATH": self._mpi_host.env["PATH"], **settings}
        banner = f"mpilaunch: {self._banner()}"
        channel.send(
            "session",
            env=self._bastion.session_env,
            base=workspace.env,
            cwd=workspace.cwd,
            banner=banner,
            mpirun=mpirun,
            forwards_exports=self._forwards_exports(),
        )

    def _forwards_exports(self) -> bool:
        return True

    async def _await_ready(self, request: Message, channel: Channel) -> None:
        """Answers within a moment, ready or not, so that the client can show progress."""
        with self._in_use():
            if request.get("workers") not in (None, self._allocation.size):
                await self._follow_size()

            def is_ready() -> bool:
                return self._is_open and len(self._hosts) == self._allocation.size

            await self._changes.until(
                lambda: is_ready() or self._allocation.first_failure(), request.get("patience", 0)
            )
            failure, user = self._allocation.first_failure(), None
            with contextlib.suppress(KeyError):
                user = pwd.getpwuid(os.getuid()).pw_name if self._bastion.has_sshd else None
            channel.send(
                "ready", ready=is_ready(), failure=failure and failure.to_dict(), banner=self._banner(), ssh_user=user
            )


def _in_words(seconds: float) -> str:
    size, unit = next(
        (size, unit) for size, unit in ((3600, "h"), (60, "min"), (1, "s")) if seconds % size == 0 or size == 1
    )
    return f"{seconds / size:g} {unit}"
