"""Seats for a job that has spares or may change its size. They are given out anew for each attempt."""

from __future__ import annotations

import asyncio
import contextlib
import time
from typing import Callable, Sequence, TypeVar

from ..model import failures
from ..model.failures import JobFailedError
from ..model.record import Failure
from ..supervisor.allocation import Allocation, Worker
from ..supervisor.backend import Backend
from ..supervisor.seating import Seating
from ..supervisor.workload import Attempt
from ..system.waiting import in_background

T = TypeVar("T")

# Before a job goes on smaller.
_REPLACEMENT_PATIENCE = 10.0
# Before a spare takes a seat in the first attempt, so that worker N usually has seat N.
_ORDER_PATIENCE = 3.0
# What we take a program to need until it is back at work. The grace for its checkpoint comes on top.
_RESTART_SECONDS = 10.0
_SIZE_CHECK_INTERVAL = 2.0


def reseated(previous: Sequence[T], ready: Sequence[T], size: int) -> list[T]:
    """Survivors keep their seats. The others go first to survivors whose seats are gone."""
    present, size = set(ready), min(size, len(ready))
    kept = {seat: each for seat, each in enumerate(previous[:size]) if each in present}
    seated = set(kept.values())
    others = iter(dict.fromkeys(each for each in [*previous, *ready] if each in present and each not in seated))
    return [kept[seat] if seat in kept else next(others) for seat in range(size)]


def is_worth_growing(size: int, waits: Sequence[float], cost: float, time_left: float) -> bool:
    """Once the waiting workers could have done as much as a restart undoes, unless too little time is left for that."""
    return sum(waits) >= size * cost and len(waits) * (time_left - cost) > size * cost


class FreeSeating(Seating):
    def __init__(self, allocation: Allocation, backend: Backend) -> None:
        super().__init__(allocation)
        self._backend = backend
        self._config = allocation.config
        self._previous: list[int] = []
        self._began = self._ended = time.monotonic()
        self._are_others_stuck = False
        self._was_asked = False  # To have this size.
        self._fewest_pods = allocation.size  # Since the attempt began. The job may have been scaled up again.
        allocation.least = self._config.min_workers or self._config.workers
        if self._config.min_workers:
            in_background(self._keep_following_size())

    @property
    def _wanted(self) -> int:
        return max(self._allocation.needed, self._allocation.size - self._config.spares)

    def patience(self, is_first: bool) -> float:
        ready, wanted, now = self._allocation.ready(), self._wanted, time.monotonic()
        if not is_first:
            has_enough = len(ready) >= min(wanted, len(self._previous) or wanted)
            return 0 if has_enough else self._ended + _REPLACEMENT_PATIENCE - now
        moments = sorted(worker.ready_at for worker in ready)
        if len(ready) >= wanted:
            return 0 if ready[wanted - 1].ordinal < wanted else moments[wanted - 1] + _ORDER_PATIENCE - now
        if self._are_others_stuck and len(ready) == len(self._allocation.workers):
            return moments[-1] + _REPLACEMENT_PATIENCE - now
        return self._began + self._config.start_timeout - now

    def choose(self) -> list[Worker]:
        ready = [worker.ordinal for worker in self._allocation.ready()]
        return [self._allocation.workers[ordinal] for ordinal in reseated(self._previous, ready, self._wanted)]

    async def watch(self, attempt: Attempt, stop: Callable[[Failure], None]) -> None:
        self._previous, began = [worker.ordinal for worker in attempt.workers], time.monotonic()
        seated, size, self._fewest_pods = set(attempt.workers), len(attempt.seats), self._allocation.size
        while self._config.min_workers:
            await asyncio.sleep(0.5)
            others = [each for each in self._allocation.ready() if each not in seated][: max(0, self._wanted - size)]
            waits = [time.monotonic() - max(began, each.ready_at) for each in others]
            time_left = attempt.deadline - time.time() if attempt.deadline else float("inf")
            new_size = min(self._wanted, size + len(others))
            self._was_asked &= size != self._wanted
            is_due = new_size < size or (self._was_asked and new_size == self._wanted)
            if is_due or is_worth_growing(size, waits, self._config.grace + _RESTART_SECONDS, time_left):
                return stop(failures.resized(size, new_size))

    async def after(self, attempt: Attempt, failure: Failure) -> Failure:
        """A worker that went because the job was scaled down is no fault."""
        self._ended = time.monotonic()
        if self._config.min_workers and failure.loss and failure.loss.how == "told-to-stop":
            await self._follow_size()
            if all(worker.ordinal >= self._fewest_pods for worker in attempt.workers if worker.loss):
                return failures.resized(len(attempt.seats), self._wanted) if attempt.loss else failure
        return failure

    async def _follow_size(self) -> None:
        replicas = await self._backend.wanted_workers()
        if replicas and replicas != self._allocation.size:
            self._allocation.size, self._was_asked = replicas, True
            self._fewest_pods = min(self._fewest_pods, replicas)
            self._allocation.changes.notify()

    async def _keep_following_size(self) -> None:
        while True:
            await self._follow_size()
            if not self._previous and self._allocation.is_ready():
                with contextlib.suppress(JobFailedError):
                    self._are_others_stuck = bool(await self._backend.obstacle(self._allocation.missing()))
                self._allocation.changes.notify()
            await asyncio.sleep(_SIZE_CHECK_INTERVAL)
