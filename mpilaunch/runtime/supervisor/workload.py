"""What is done with a set of workers, and the one loop that makes attempts at it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping, NamedTuple, Protocol, Sequence

from ..model.failures import JobFailedError
from ..model.record import Failure
from .allocation import Worker

if TYPE_CHECKING:
    from ..wire.answers import Handlers


class Seat(NamedTuple):
    worker: Worker
    slots: int


class Attempt(NamedTuple):
    number: int
    seats: Sequence[Seat]
    deadline: float | None = None
    env: Mapping[str, str] = {}

    @property
    def workers(self) -> list[Worker]:
        return [seat.worker for seat in self.seats]

    @property
    def loss(self) -> Failure | None:
        return next((seat.worker.loss for seat in self.seats if seat.worker.loss), None)


class Workload:
    """A job's ranks, a command on the launcher, a batch script, or a pool. It never writes the record."""

    is_a_script = False
    # Whether a launcher that takes over must wait until the processes of the last attempt have surely stopped.
    needs_fence = True
    # Whether each attempt gets the whole time limit.
    restarts_the_clock = False
    # For the record.
    accounts: Sequence[Sequence[object]] = ()

    def handlers(self) -> Handlers:
        """The requests that it adds."""
        return {}

    def next_attempt(self, done: int) -> int | None:
        """None when they are used up. `done` counts only those that cost a retry."""
        raise NotImplementedError

    def parts_of(self, attempt: Attempt) -> list[Attempt]:
        """The workers that run something together."""
        return [attempt]

    async def start(self) -> None:
        """Once, before the workers have called."""

    async def prepare(self, attempt: Attempt) -> None:
        """It may take a while, so the workers are gathered again afterwards."""

    async def run(self, attempt: Attempt) -> Failure | None:
        """When this returns, nothing of the attempt runs on any worker that is still there."""
        raise NotImplementedError

    def stop(self, reason: Failure) -> None:
        raise NotImplementedError


class Owner(Protocol):
    """Who has the workers and counts the attempts: the supervisor for a job, or a run on a pool for itself."""

    async def gather(self) -> Attempt:
        """Returns when the next attempt's workers are ready. Raises JobFailedError if there is to be none."""

    async def inspect(self, attempt: Attempt) -> None:
        """The checks before the first attempt."""

    def begin(self, attempt: Attempt) -> Attempt: ...

    async def end(self, attempt: Attempt, failure: Failure) -> Failure | None:
        """Of one whose failure may be retried. Returns the final failure, unless another attempt is to follow."""


async def run_attempts(workload: Workload, owner: Owner) -> Failure | None:
    try:
        await workload.start()
        while True:
            attempt = await owner.gather()
            if attempt.number == 1:
                await owner.inspect(attempt)
                attempt = await owner.gather()
            await workload.prepare(attempt)
            attempt = owner.begin(await owner.gather())
            failure = await workload.run(attempt)
            if failure is None or not failure.retryable:
                return failure
            if final := await owner.end(attempt, failure):
                return final
    except JobFailedError as error:
        return error.failure
