"""One run on a pool's waiting workers, with the supervision and retries of a job."""

from __future__ import annotations

import asyncio
import os
import time
from dataclasses import replace
from pathlib import Path
from typing import Awaitable, Callable

from ..model import failures
from ..model.config import POD_ROOT, Paths
from ..model.failures import JobFailedError
from ..model.placement import PlacementError, place, rank_numbers
from ..model.record import Failure
from ..model.share import OURS, RANK
from ..supervisor.allocation import Allocation, Worker
from ..supervisor.caller import Caller
from ..supervisor.codespread import CodeSpread
from ..supervisor.mpirun import MpiHost
from ..supervisor.server import RequestError
from ..supervisor.step import Step, StepSpec
from ..wire.channel import Channel
from ..wire.frames import Message

_QUIET_WAIT = 2.0


class PoolRun:
    """`plain` in the request means one process on each worker, with no MPI, which all run to their end."""

    def __init__(self, request: Message, channel: Channel, allocation: Allocation, code: CodeSpread | None) -> None:
        self._request = request
        self._channel = channel
        self._allocation = allocation
        self._config = allocation.config
        self._code = code
        self._caller = Caller(channel, lambda: self.stop(failures.cancelled()))
        self._step: Step | None = None
        self._stop_reason: Failure | None = None
        self._attempt = 0
        self._label = time.strftime("run-%Y%m%d-%H%M%S-") + os.urandom(2).hex()

    def stop(self, reason: Failure) -> None:
        self._stop_reason = self._stop_reason or reason
        if self._step:
            self._step.stop(reason)
        self._allocation.changes.notify()

    async def run(self, find_mpi: Callable[[], Awaitable[MpiHost | None]]) -> Failure | None:
        limit = self._request.get("time_limit")
        timer = limit and asyncio.get_running_loop().call_later(limit, self.stop, failures.time_limit(limit))
        try:
            failure = await self._run_attempts(find_mpi)
        except JobFailedError as error:
            failure = error.failure
        finally:
            if timer:
                timer.cancel()
            await self._caller.close()
        statuses = self._step.statuses if self._step else {}
        self._channel.send("result", failure=failure and failure.to_dict(), attempt=self._attempt, statuses=statuses)
        return failure

    async def _run_attempts(self, find_mpi: Callable[[], Awaitable[MpiHost | None]]) -> Failure | None:
        retries = self._request.get("retries", 0)
        per_node = self._request.get("per_node")
        if self._code:
            await self._code.share_edits()
        while True:
            seating = self._layout()
            mpi_host = None if self._request.get("plain") or per_node else await find_mpi()
            await self._await_workers([ordinal for ordinal, _ in seating])
            if self._request.get("check") and not self._attempt:
                await self._check(seating)
                await self._await_workers([ordinal for ordinal, _ in seating])
            self._attempt += 1
            spec = self._spec(seating, retries)
            if mpi_host:
                mca = {name: value for name, value in spec.env.items() if "_MCA_" in name}
                mpi_host = replace(mpi_host, env={**mpi_host.env, **mca})
            self._step = Step(spec.once_per_node() if per_node else spec, self._allocation, mpi_host)
            if not self._request.get("quiet"):
                self._caller.note(
                    self._step.describe() + (f" (attempt {self._attempt} of {retries + 1})" if retries else "")
                )
            failure = await self._step.run()
            if failure is None or not failure.retryable or self._attempt > retries or self._stop_reason:
                return failure
            self._caller.note(f"attempt {self._attempt} failed: {failure.cause.message}")

    async def _check(self, seating: list[tuple[int, int]]) -> None:
        from ..supervisor.checking import Check

        check = Check(
            self._allocation, Paths(Path(POD_ROOT)), seating, self._request.get("env", {}), self._caller.output
        )
        self._step = check.step
        failure = await check.run()
        if failure:
            raise JobFailedError(failure)

    def _spec(self, seating: list[tuple[int, int]], retries: int) -> StepSpec:
        request, config = self._request, self._config
        log_dir = request.get("log_dir", config.log_dir)
        plain = bool(request.get("plain"))
        counters = {"TORCHELASTIC_RESTART_COUNT": str(self._attempt - 1), "TORCHELASTIC_MAX_RESTARTS": str(retries)}
        return StepSpec(
            command=request["command"],
            seating=seating,
            grace=request.get("grace", config.grace),
            output=self._caller.output,
            note=(lambda _: None) if request.get("quiet") else self._caller.note,
            env={**request.get("env", {}), **({} if plain or config.on_launcher else counters)},
            workdir=request.get("workdir"),
            log_dir=None if plain or not log_dir else f"{log_dir}/{config.name}/{self._label}/attempt-{self._attempt}",
            torch_env=not plain and request.get("torch_env", config.torch_env),
            mpirun_args=request.get("mpirun_args") or config.mpirun_args,
            rank_numbers=rank_numbers([ranks for _, ranks in seating], int(request.get("cyclic", 0))),
            stop_on_failure=not plain,
            kind=OURS if plain else RANK,
            hang_timeout=None if plain else request.get("hang_timeout", config.hang_timeout),
            read_input=self._caller.read_input if request["stdin"] else None,
        )

    def _layout(self) -> list[tuple[int, int]]:
        request, size = self._request, self._allocation.size
        workers = request.get("workers") or size
        if workers > size:
            raise RequestError(f"the pool has {size} workers, not {workers}. Grow it with `mpilaunch up --workers`.")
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
            )
        except PlacementError as error:
            raise RequestError(str(error)) from None

    def _ordinal_of(self, host: str) -> int:
        for ordinal in range(self._allocation.size):
            worker = self._allocation.workers.get(ordinal)
            if host.partition(".")[0] == self._config.worker_name(ordinal) or (worker and host == worker.address):
                return ordinal
        first, last = self._config.worker_name(0), self._config.worker_name(self._allocation.size - 1)
        raise RequestError(f"{host!r} is not a worker of this pool. They are {first} to {last}.")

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
            return self._stop_reason or next((worker.failure for worker in present() if worker.failure), None)

        if self._attempt:
            await changes.until(failure, allocation.fenced_at() - time.monotonic())
        if not await changes.until(lambda: failure() or not absent(), _QUIET_WAIT):
            self._caller.note(f"waiting for {self._config.worker_name(absent()[0])}")
            await changes.until(lambda: failure() or not absent(), self._config.start_timeout)
        reason = failure()
        if reason or absent():
            how = f"was not ready within {self._config.start_timeout:g} s"
            raise JobFailedError(reason or failures.worker_lost(self._config.worker_name(absent()[0]), how))
