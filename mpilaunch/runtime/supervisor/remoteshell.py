"""Has agents run what mpirun would send over ssh, told over the control channel."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Mapping, Sequence

from .allocation import Worker

if TYPE_CHECKING:
    from ..wire.messages import DaemonExited


class RemoteShell:
    def __init__(self, step: str, workers: Sequence[Worker], env: Mapping[str, str]) -> None:
        self._step = step
        self._workers = {worker.address: worker for worker in workers}
        self._env = dict(env)
        self._exits: list[asyncio.Future[int]] = []

    async def ssh(self, words: list[str]) -> int:
        # Its options come first.
        host = next((n for n, word in enumerate(words) if word in self._workers), None)
        return 255 if host is None else await self.start(self._workers[words[host]], " ".join(words[host + 1 :]))

    def start(self, worker: Worker, command: str, hostfile: str = "") -> asyncio.Future[int]:
        """With a hostfile, the command is mpirun itself."""
        number, step = len(self._exits), self._step
        worker.channel.send(
            {
                "kind": "daemon",
                "step": step,
                "number": number,
                "command": command,
                "env": self._env,
                "hostfile": hostfile,
            }
        )
        self._exits.append(asyncio.get_running_loop().create_future())
        return self._exits[number]

    def hear_exit(self, message: DaemonExited) -> None:
        if not self._exits[message["number"]].done():
            self._exits[message["number"]].set_result(message["status"])
