"""Who takes part in an attempt, and in which order."""

from __future__ import annotations

from typing import Callable

from ..model.record import Failure
from .allocation import Allocation, Worker
from .workload import Attempt


class Seating:
    """Every worker, in the seat of its ordinal."""

    def __init__(self, allocation: Allocation) -> None:
        self._allocation = allocation

    def patience(self, is_first: bool) -> float:
        """Enough workers are ready. For how much longer it is worth waiting for more."""
        return 0

    def choose(self) -> list[Worker]:
        return [self._allocation.workers[ordinal] for ordinal in range(self._allocation.size)]

    async def watch(self, attempt: Attempt, stop: Callable[[Failure], None]) -> None:
        """While the attempt runs."""

    async def after(self, attempt: Attempt, failure: Failure) -> Failure:
        """Returns why it really ended."""
        return failure
