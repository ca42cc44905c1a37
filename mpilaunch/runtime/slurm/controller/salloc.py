"""A pool in which srun works."""

from __future__ import annotations

from typing import Any

from ...model.record import Failure
from ...pool.pool import PoolSupervisor
from ...wire.channel import Channel
from ...wire.frames import Message
from .controller import Controller


class SallocSupervisor(PoolSupervisor):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._slurm = Controller(self._allocation, self._workspace, self._server, self.stop)

    def stop(self, reason: Failure) -> None:
        super().stop(reason)
        self._slurm.stop_steps(reason)

    async def _open(self) -> None:
        self._bastion.extra_env = await self._slurm.open(0, self.record.deadline)
        if self._slurm.steps:
            self._slurm.steps.before_step = self._share_edits
            for kind in ("srun", "mpirun"):
                self._count_as_use(kind)
        await super()._open()

    def _publish_hosts(self) -> None:
        if self._hosts != self._ready_hosts():
            self._slurm.spread_names()
        super()._publish_hosts()

    async def _share_edits(self) -> None:
        if self._code:
            await self._code.share_edits()
            await self._await_spread()

    def _count_as_use(self, kind: str) -> None:
        handler = self._server.handlers[kind]

        async def counted(request: Message, channel: Channel) -> None:
            with self._in_use():
                await handler(request, channel)

        self._server.handlers[kind] = counted
