"""A job's `output`: the launcher gathers it from the workers, so that none of them waits for a client."""

from __future__ import annotations

import asyncio
import sys
import time
from typing import TYPE_CHECKING, Callable

from ..model import failures
from ..model.config import Paths
from ..model.share import OURS
from ..system.waiting import in_thread
from ..wire.frames import PIECE
from .allocation import Allocation
from .step import Step, StepSpec

if TYPE_CHECKING:
    from ..wire.answers import Answering
    from ..wire.requests import Plain

# A launcher pod holds little, so it can wait out a laptop's change of network.
_LAUNCHER_PATIENCE = 300.0
# Worker 0 of the job layout waits only until its own start is this long past, by when a client has called.
_FIRST_CALL = 10.0
# An array's client has many jobs to call.
_FIRST_CALL_OF_SBATCH = 45.0


class Results:
    def __init__(self, allocation: Allocation, paths: Paths, path: str) -> None:
        self._allocation = allocation
        self._paths = paths
        self._path = path
        self._directory = paths.work / "output"
        self._began = time.monotonic()
        self._gathered = self._delivered = False
        self._problems: list[str] = []
        self._callers = 0

    async def gather(self) -> None:
        allocation, config = self._allocation, self._allocation.config
        ordinals = sorted(ordinal for ordinal, worker in allocation.workers.items() if worker.facts and not worker.loss)
        self._directory.mkdir(exist_ok=True)
        self._problems += [f"{config.worker_name(n)} is gone" for n in range(allocation.size) if n not in ordinals][:5]

        def keep(source: str, stderr: bool, data: bytes, written: Callable[[], None]) -> None:
            try:
                if stderr:
                    self._problems.append(data.decode(errors="replace").strip())
                else:
                    with open(self._directory / str(ordinals[int(source)]), "ab") as archive:
                        archive.write(data)
            except OSError as error:
                step.stop(failures.internal_error("the launcher", error))
            written()

        if ordinals:
            seating = [(ordinal, 1) for ordinal in ordinals]
            request = ["archive_new"] if config.slurm else ["archive", self._path]
            command = [sys.executable, "-I", "-S", str(self._paths.bundle), *request]
            step = Step(
                StepSpec(command, seating, 0, keep, kind=OURS, stop_on_failure=False),
                allocation,
                None,
            )
            timeout = config.start_timeout
            timer = asyncio.get_running_loop().call_later(timeout, step.stop, failures.time_limit(timeout))
            failure = await step.run()
            timer.cancel()
            self._problems += [failure.cause.message] if failure and not self._problems else []
        self._gathered = True
        allocation.changes.notify()

    async def deliver(self, request: Plain, channel: Answering) -> None:
        async def send_all() -> None:
            await self._allocation.changes.until(lambda: self._gathered)
            for path in sorted(self._directory.iterdir()):
                with path.open("rb") as archive:
                    while piece := await in_thread(archive.read, PIECE):
                        channel.send({"kind": "output", "source": path.name, "stderr": False}, piece)
                        await channel.drain()
            channel.send({"kind": "result", "problems": self._problems[:20]})

        self._callers += 1
        sending = asyncio.ensure_future(send_all())
        try:
            await channel.receive()  # The client's word that it has everything.
            self._delivered = True
        finally:
            sending.cancel()
            await asyncio.gather(sending, return_exceptions=True)
            self._callers -= 1
            self._allocation.changes.notify()

    async def linger(self) -> None:
        if not self._gathered:
            return
        config, changes = self._allocation.config, self._allocation.changes
        first_call = self._began + (_FIRST_CALL_OF_SBATCH if config.slurm else _FIRST_CALL)
        until = time.monotonic() + _LAUNCHER_PATIENCE if config.layout.has_launcher_pod else first_call
        await changes.until(lambda: self._delivered, until - time.monotonic())
        await changes.until(lambda: self._delivered or not self._callers, config.start_timeout)
