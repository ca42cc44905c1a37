"""One run on a pool's waiting workers, with the supervision and retries of a job."""

from __future__ import annotations

import asyncio
import os
import time
from typing import TYPE_CHECKING

from ..model import failures
from ..model.failures import JobFailedError
from ..model.placement import PlacementError, place
from ..model.record import Failure, Loss
from ..model.share import DAEMON, OURS, RANK
from ..supervisor.allocation import Worker
from ..supervisor.caller import Caller
from ..supervisor.ranks import Ranks, RunSettings
from ..supervisor.supervisor import Supervisor
from ..supervisor.workload import Attempt, Seat, run_attempts
from ..wire.calling import RefusedError

if TYPE_CHECKING:
    from ..supervisor.checking import Check
    from ..wire.answers import Answering
    from ..wire.requests import Run
    from .leases import Leases

_QUIET_WAIT = 2.0


class PoolRun:
    def __init__(self, request: Run, channel: Answering, supervisor: Supervisor, leases: Leases | None) -> None:
        self.stop_reason: Failure | None = None
        self._request = request
        self._allocation = supervisor.allocation
        self._config = supervisor.config
        self._code = supervisor.code
        self._channel = channel
        # What is typed for every worker, as over ssh, is meant for the pool's own directory.
        self._leases = None if request.get("plain") else leases
        self._id = request.get("id") or os.urandom(8).hex()
        self._caller = Caller(channel, lambda: self.stop(failures.cancelled()))
        self._supervisor = supervisor
        self._check: Check | None = None
        self._attempt = 0
        note = (lambda text: None) if request.get("quiet") else self._caller.note
        self._ranks = Ranks(supervisor, self._settings(), self._caller.output, note)
        self._caller.on_signal = lambda number: self._ranks.step.signal(number) if self._ranks.step else None

    def stop(self, reason: Failure) -> None:
        self.stop_reason = self.stop_reason or reason
        if self._check:
            self._check.stop(reason)
        self._ranks.stop(reason)
        self._caller.lose_patience()
        self._allocation.changes.notify()

    async def run(self) -> Failure | None:
        limit = self._request.get("time_limit")
        timer = limit and asyncio.get_running_loop().call_later(limit, self.stop, failures.time_limit(limit))
        try:
            if self._leases:
                await self._leases.begin_run(self._channel, self._id, self.note)
            elif self._code:
                self._code.release(await self._code.share_edits())
            failure = await run_attempts(self._ranks, self)
            if self._leases and "id" not in self._request:
                for note in await self._leases.leave(self._channel):
                    self.note(note)
        finally:
            if timer:
                timer.cancel()
            await self._caller.close()
        self._caller.send_result(failure, self._ranks.step.statuses if self._ranks.step else {}, self._attempt)
        return failure

    async def gather(self) -> Attempt:
        seating = self._seating()
        await self._await_workers([ordinal for ordinal, _ in seating])
        if self._leases:
            await self._leases.prepare(self._channel, [ordinal for ordinal, _ in seating], self.note)
            await self._await_workers([ordinal for ordinal, _ in seating])
        return Attempt(
            self._attempt + 1, [Seat(self._allocation.workers[ordinal], ranks) for ordinal, ranks in seating]
        )

    async def inspect(self, attempt: Attempt) -> None:
        if self._request.get("check"):
            from ..supervisor.checking import Check

            settings = self._settings()
            mpirun_args = None if settings.per_node else settings.mpirun_args
            self._check = Check(self._supervisor, attempt, settings.env, mpirun_args, self._caller.output)
            await self._check.run()

    def begin(self, attempt: Attempt) -> Attempt:
        self._attempt = attempt.number
        return attempt

    async def end(self, attempt: Attempt, failure: Failure) -> Failure | None:
        if self._ranks.next_attempt(attempt.number) is None:
            return failure
        if not self.stop_reason:
            self.note(f"attempt {attempt.number} failed: {failure.cause.message}")
        return self.stop_reason

    def note(self, text: str) -> None:
        self._caller.note(text)

    def _settings(self) -> RunSettings:
        request, config = self._request, self._config
        plain, log_dir = request.get("plain", False), request.get("log_dir", config.log_dir)
        kind = DAEMON if request.get("daemon") else OURS if plain else RANK
        label = time.strftime("run-%Y%m%d-%H%M%S-") + os.urandom(2).hex()
        mpirun_args = request.get("mpirun_args") or config.mpirun_args
        return RunSettings(
            command=request["command"],
            retries=request.get("retries", 0),
            grace=request.get("grace", config.grace),
            torch_env=kind != OURS and request.get("torch_env", config.torch_env),
            # For the processes that the ranks spawn.
            mpirun_args=[*mpirun_args, "--oversubscribe"] if request.get("oversubscribe") else mpirun_args,
            hang_timeout=None if plain else request.get("hang_timeout", config.hang_timeout),
            log_dir=f"{log_dir}/{config.name}/{label}" if log_dir and not plain else None,
            per_node=request.get("per_node", False),
            env=request.get("env", {}),
            workdir=request.get("workdir"),
            cyclic=request.get("cyclic", False),
            kind=kind,
            limits=request.get("limits", {}),
            wants_binding=request.get("wants_binding", False),
            run=self._id if self._leases else "",
            # The attempts of a command on the launcher are the job's.
            tells_restarts=not plain and not config.on_launcher,
            read_input=self._caller.read_input if request["stdin"] else None,
        )

    def _seating(self) -> list[tuple[int, int]]:
        request, size = self._request, self._allocation.size
        workers = request.get("workers") or size
        if workers > size:
            raise RefusedError(f"the pool has {size} workers, not {workers}. Grow it with `mpilaunch up --workers`.")
        per_worker = 1 if request.get("plain") else request.get("per_worker")
        slots: dict[int, int] = {}
        for host, count in request.get("hosts") or []:
            ordinal = self._ordinal_of(host)
            slots[ordinal] = per_worker or count or self._config.slots
        slots = slots or dict.fromkeys(range(workers), per_worker or self._config.slots)
        try:
            return place(
                list(slots.items()),
                request.get("ranks"),
                request.get("cyclic", False),
                request.get("oversubscribe", False),
                "grow the pool with `mpilaunch up --workers`",
            )
        except PlacementError as error:
            raise RefusedError(str(error)) from None

    def _ordinal_of(self, host: str) -> int:
        for ordinal in range(self._allocation.size):
            worker = self._allocation.workers.get(ordinal)
            names = self._config.worker_name(ordinal), worker and worker.facts and worker.facts["host"]
            if host.partition(".")[0] in names or (worker and host == worker.address):
                return ordinal
        first, last = self._config.worker_name(0), self._config.worker_name(self._allocation.size - 1)
        raise RefusedError(f"{host!r} is not a worker of this pool. They are {first} to {last}.")

    async def _await_workers(self, ordinals: list[int]) -> None:
        """No rank starts on a worker that lacks its setup or any part of the latest code."""
        allocation, changes = self._allocation, self._allocation.changes

        def present() -> list[Worker]:
            return [allocation.workers[ordinal] for ordinal in ordinals if ordinal in allocation.workers]

        def absent() -> list[int]:
            current = [each for each in present() if not self._code or self._code.is_current(each)]
            ready = {each.ordinal for each in current if each.facts and not each.loss}
            return [ordinal for ordinal in ordinals if ordinal not in ready]

        def failure() -> Failure | None:
            return self.stop_reason or next((worker.failure for worker in present() if worker.failure), None)

        if self._attempt:
            await changes.until(failure, allocation.fenced_at() - time.monotonic())
        if not await changes.until(lambda: failure() or not absent(), _QUIET_WAIT):
            self._caller.note(f"waiting for {self._config.worker_name(absent()[0])}")
            await changes.until(lambda: failure() or not absent(), self._config.start_timeout)
        reason = failure()
        if reason or absent():
            words = f"was not ready within {self._config.start_timeout:g} s"
            raise JobFailedError(
                reason or failures.worker_lost(Loss(self._config.worker_name(absent()[0]), "not-ready"), words)
            )
