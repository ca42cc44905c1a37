"""A pool in which srun works."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, AsyncIterator

from ...model.record import Failure
from ...pool.pool import Pool
from ...supervisor.supervisor import Supervisor
from ...supervisor.workload import Attempt, Workload
from .controller import Controller

if TYPE_CHECKING:
    from ...wire.answers import Handlers


class Salloc(Workload):
    needs_fence = False

    def __init__(self, supervisor: Supervisor) -> None:
        self._code = supervisor.code
        self._controller = Controller(supervisor, self._around_a_step)
        self._pool = Pool(supervisor, self._controller.spread_names)

    def handlers(self) -> Handlers:
        return {**self._pool.handlers(), **self._controller.handlers()}

    def next_attempt(self, done: int) -> int:
        return self._pool.next_attempt(done)

    async def start(self) -> None:
        await self._pool.start()

    async def prepare(self, attempt: Attempt) -> None:
        self._pool.sessions.bastion.extra_env = await self._controller.open(0, attempt.deadline)
        await self._pool.prepare(attempt)

    async def run(self, attempt: Attempt) -> Failure | None:
        return await self._pool.run(attempt)

    def stop(self, reason: Failure) -> None:
        self._pool.stop(reason)
        self._controller.stop_steps(reason)

    @contextlib.asynccontextmanager
    async def _around_a_step(self) -> AsyncIterator[None]:
        with self._pool.sessions.in_use():
            if self._code:
                self._code.release(await self._code.share_edits())
                await self._code.await_spread()
            yield
