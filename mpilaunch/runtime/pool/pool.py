"""The workload that runs nothing of its own. It holds the workers for whoever asks, until it is idle."""

from __future__ import annotations

import asyncio
import contextlib
import os
import pwd
import time
from typing import TYPE_CHECKING, Callable

from ..model import failures
from ..model.failures import JobFailedError
from ..model.record import Failure
from ..supervisor.supervisor import Supervisor
from ..supervisor.workload import Attempt, Workload
from ..system.activity import Activity
from ..system.pipes import deliverer
from ..system.waiting import in_background
from .sessions import Sessions

if TYPE_CHECKING:
    from ..wire.answers import Answering, Handlers
    from ..wire.requests import AwaitReady, Plain

_SIZE_CHECK_INTERVAL = 10.0


class Pool(Workload):
    needs_fence = False

    def __init__(self, supervisor: Supervisor, on_new_hosts: Callable[[], object] = lambda: None) -> None:
        self.sessions = Sessions(supervisor)
        self._supervisor = supervisor
        self._allocation = supervisor.allocation
        self._config = supervisor.config
        self._changes = supervisor.allocation.changes
        self._on_new_hosts = on_new_hosts
        self._last_beat = 0.0

    def handlers(self) -> Handlers:
        own: Handlers = {"ready": self._await_ready, "sync": self._receive_code, "beat": self._hear_beat}
        return {**self.sessions.handlers(), **self.sessions.named.handlers(), **own}

    def next_attempt(self, done: int) -> int:
        return 1

    async def start(self) -> None:
        await self._follow_size()
        in_background(self._keep_following_size())

    async def prepare(self, attempt: Attempt) -> None:
        supervisor, log = self._supervisor, self._allocation.log
        if self._config.layout.has_launcher_pod:
            try:
                await supervisor.workspace.prepare(deliverer(log.write, "setup-bastion", False))
            except JobFailedError as error:
                # It has no GPU, which the workers' setup may need.
                log.note(f"{error}; sessions on the bastion go without it")
        if supervisor.code and supervisor.code.edits:
            supervisor.code.edits.ignore_present_state()
        await self.sessions.prepare(attempt.workers)
        await self.sessions.bastion.open()

    async def run(self, attempt: Attempt) -> Failure | None:
        supervisor, sessions, allocation = self._supervisor, self.sessions, self._allocation
        sessions.open()
        self._on_new_hosts()
        allocation.log.note(sessions.banner)
        workspace, idle_timeout = supervisor.workspace, self._config.idle_timeout
        activity = Activity(workspace.meter, workspace.paths.fetch_marker)
        allocation.last_busy = self._last_beat = time.monotonic()
        while not supervisor.stop_reason:
            await self._changes.until(lambda: supervisor.stop_reason or sessions.hosts_have_changed(), 1)
            if sessions.hosts_have_changed():
                self._on_new_hosts()
                sessions.publish_hosts()
                self._changes.notify()
            if activity.was_busy() or sessions.users:
                allocation.last_busy = time.monotonic()
            if idle_timeout and time.monotonic() - allocation.last_busy > idle_timeout:
                supervisor.stop(failures.idle(idle_timeout))
            if 0 < self._config.client_timeout < time.monotonic() - self._last_beat:
                supervisor.stop(failures.abandoned(self._config.client_timeout))
        await sessions.await_runs()
        return supervisor.stop_reason

    def stop(self, reason: Failure) -> None:
        self.sessions.stop_runs(reason)

    async def _hear_beat(self, request: Plain, channel: Answering) -> None:
        self._last_beat = time.monotonic()
        channel.send({"kind": "done"})

    async def _follow_size(self) -> None:
        size = await self._supervisor.backend.wanted_workers()
        if size == 0:
            self._supervisor.stop(failures.workers_released())
        elif size and size != self._allocation.size:
            self._allocation.size = size
            self._changes.notify()

    async def _keep_following_size(self) -> None:
        while True:
            await asyncio.sleep(_SIZE_CHECK_INTERVAL)
            await self._follow_size()

    async def _receive_code(self, request: Plain, channel: Answering) -> None:
        leases = self.sessions.leases
        assert leases, "a pool always spreads its code"
        with self.sessions.in_use():
            # The first upload is what the pool waits for; a bastion that took over must get its code back first.
            if self._supervisor.record.code_version or self._config.code != "upload":
                await self.sessions.until_open()
            channel.send({"kind": "done", "notes": await leases.sync(channel)})

    async def _await_ready(self, request: AwaitReady, channel: Answering) -> None:
        """Answers within a moment, ready or not, so that the client can show progress."""
        sessions, allocation = self.sessions, self._allocation

        def is_ready() -> bool:
            return sessions.is_open and len(sessions.hosts) == allocation.size

        with sessions.in_use():
            if request.get("workers") not in (None, allocation.size):
                await self._follow_size()
            await self._changes.until(lambda: is_ready() or allocation.first_failure(), request.get("patience", 0))
            failure, user = allocation.first_failure(), None
            with contextlib.suppress(KeyError):
                user = pwd.getpwuid(os.getuid()).pw_name if sessions.bastion.has_sshd else None
            channel.send(
                {
                    "kind": "ready",
                    "ready": is_ready(),
                    "failure": failure.to_dict() if failure else None,
                    "banner": sessions.banner,
                    "ssh_user": user,
                }
            )
