"""Gathers a job's workers, counts its attempts and alone writes its record. What an attempt does is the workload's."""

from __future__ import annotations

import asyncio
import functools
import time
from dataclasses import replace
from typing import TYPE_CHECKING, Callable, Sequence

from ..diagnosis import hazards
from ..model import failures
from ..model.failures import JobFailedError, counted
from ..model.loglines import GAP, LAST_NOTE, WHY
from ..model.podstate import Obstacle
from ..model.record import HOSTFILE_FILE, RECORD_FILE, Failure, Record
from ..pod import mpi
from ..pod.workspace import Workspace
from ..system.waiting import in_background, in_thread
from .allocation import Allocation, Worker
from .backend import Backend
from .inquiries import inquiry_handlers
from .mpichoice import MpiFinder
from .server import RequestServer
from .workload import Attempt, Seat, Workload, run_attempts

if TYPE_CHECKING:
    from ..wire.answers import Answering
    from ..wire.requests import Plain
    from .checking import Check
    from .codespread import CodeSpread
    from .results import Results

_INQUIRY_INTERVAL = 5.0
_PREEMPTION_PATIENCE = 20.0


class Supervisor:
    def __init__(
        self,
        allocation: Allocation,
        backend: Backend,
        workspace: Workspace,
        code: CodeSpread | None,
        make_workload: Callable[[Supervisor], Workload],
    ) -> None:
        self.allocation = allocation
        self.config = allocation.config
        self.backend = backend
        self.workspace = workspace
        self.code = code
        self.mpi = MpiFinder(workspace, allocation)
        self.record = Record(workspace.pod.job_uid)
        self.results = _results_for(allocation, workspace) if self.config.output else None
        self.stop_reason: Failure | None = None
        self._log = allocation.log
        self._changes = allocation.changes
        self._pod = workspace.pod
        self._check: Check | None = None
        self._evicted = False
        self._has_history = False
        self._owns_attempt = False
        self._last_failure: Failure | None = None
        self._started_at = time.monotonic()
        self._workload = make_workload(self)
        handlers = inquiry_handlers(allocation)
        if code:
            code.announce = lambda version: self._publish(replace(self.record, code_version=version))
            handlers["sync"] = functools.partial(_receive_code, code)
        self._server = RequestServer({**handlers, **self._workload.handlers()})
        allocation.on_join = self._welcome
        allocation.serve_caller = self._server.serve if self.config.slurm else None

    def stop(self, reason: Failure) -> None:
        """Ends the job for good."""
        if not self.stop_reason or self.stop_reason.retryable:
            self.stop_reason = reason
        if self._check:
            self._check.stop(reason)
        self._workload.stop(reason)
        self._changes.notify()

    def evict(self) -> None:
        """This pod is being taken away. If the job has attempts left, its replacement goes on with them."""
        self._evicted = True
        self.allocation.broadcast({"kind": "leaving"})
        self.stop(failures.told_to_stop(self._pod.name, is_worker=not self.config.layout.has_launcher_pod))

    async def run(self) -> Record:
        """Returns a record that is unfinished only if another launcher is to take over."""
        self._adopt(await self.backend.load(self._pod.job_uid))
        if not self._has_history:
            self._publish(self.record)
        await self._server.listen(self.workspace.paths.private)
        time_keeper = in_background(self._enforce_time_limit())
        failure = await run_attempts(self._workload, self)
        time_keeper.cancel()
        if failure and failure.retryable and not self.record.finished and await self._hands_over(failure):
            await self.backend.flush()
            self._log.note("this launcher is going; its replacement will take over")
            self._log.note("this launcher's log ends here", LAST_NOTE)
        else:
            failure = failure and await self.backend.explain(failure)
            kept = await self.results.gather() if self.results and self._owns_attempt else None
            if self.results:
                await self.results.conclude()
            ended = self.record if self.record.finished else replace(self.record.ended_by(failure), results=kept)
            await self._finish(ended)
        await self._log.flush()
        return self.record

    def save_hostfile(self, seating: Sequence[tuple[Worker, int]], flavour: mpi.Mpi | None) -> None:
        hosts = [(worker.address, ranks) for worker, ranks in seating]
        self.backend.save(HOSTFILE_FILE, (flavour or mpi.Mpi("", "")).hostfile(hosts))

    async def gather(self) -> Attempt:
        """Returns when every worker is ready and the last attempt is surely dead."""
        allocation = self.allocation
        while not self._is_decided():
            if not allocation.is_full():
                await self._await_missing()
                continue
            if not self._has_history and not self._owns_attempt and self._pod.predecessors > self.record.attempt:
                # Every pod that knew the record is gone. Kubernetes still counts how often this one was replaced.
                self._adopt(replace(self.record, attempt=self._pod.predecessors, state="Running"))
                continue
            if self.code and not self.code.is_held():
                await self.code.obtain(self.record, lambda: self._is_decided() or not allocation.is_full())
                continue
            if self.config.time_limit and self.record.deadline is None:
                self._publish(replace(self.record, deadline=time.time() + self.config.time_limit))
            wait = self._fenced_at() - time.monotonic()
            if wait > 0:
                self._log.note(f"waiting {wait:.0f} s, until ranks on the pod that was lost have surely stopped")
                await self._changes.until(lambda: self._is_decided() or not allocation.is_full(), wait)
            elif allocation.is_ready():
                seats = [Seat(allocation.workers[ordinal], self.config.slots) for ordinal in range(allocation.size)]
                return Attempt(self._next_attempt() or 0, seats, self.record.deadline)
            else:
                await self._changes.until(
                    lambda: self._is_decided() or allocation.is_ready() or not allocation.is_full()
                )
        # If a past launcher had finished, its record stands whatever is raised here.
        raise JobFailedError(
            self.stop_reason or allocation.first_failure() or failures.launcher_lost("was lost while the ranks ran")
        )

    async def inspect(self, attempt: Attempt) -> None:
        config = self.config
        for worker in attempt.workers[:1]:
            if worker.facts:
                for hazard in hazards.of_new_host_paths(worker.facts["node"], worker.facts["new_host_paths"]):
                    self._log.note(str(hazard))
        if config.pool:  # Each of its runs asks for itself.
            return
        if config.check:
            from .checking import Check

            self._check = Check(self, attempt, {}, None if config.per_node else config.mpirun_args, self._log.write)
            return await self._check.run()
        facts = [worker.facts for worker in attempt.workers if worker.facts]
        memory = facts[0]["memory_limit"] if config.layout.in_pods else None
        found = [*hazards.of_the_shape(hazards.Setting(config.slots, None, config.gpus, memory))]
        for hazard in [*found, *hazards.of_the_placement([each["node"] for each in facts], config.gpus)]:
            self._log.note(str(hazard))

    def begin(self, attempt: Attempt) -> Attempt:
        if self._workload.restarts_the_clock and self.config.time_limit and attempt.number > 1:
            attempt = attempt._replace(deadline=time.time() + self.config.time_limit)
        self._owns_attempt = True
        running = replace(self.record, state="Running", attempt=attempt.number, deadline=attempt.deadline)
        self._publish(replace(running, ranks_running=self._workload.needs_fence))
        return attempt

    def end(self, failure: Failure) -> None:
        self._last_failure = failure
        self._publish(replace(self.record, ranks_running=False))

    def note(self, text: str) -> None:
        self._log.note(text)

    async def _hands_over(self, failure: Failure) -> bool:
        """A queue that preempts a job deletes its pods one by one, and any of them that fails ends the Job for good."""
        if self.config.queued and failure.cause.code == "worker-lost":
            await self._changes.until(lambda: self._evicted, _PREEMPTION_PATIENCE)
        return self._evicted and (self._next_attempt() is not None or self.config.queued)

    async def _await_missing(self) -> None:
        allocation, timeout = self.allocation, self.config.start_timeout
        deadline = time.monotonic() + timeout
        obstacle: Obstacle | None = None
        placed: int | None = None

        async def inquire() -> tuple[Obstacle | None, int]:
            return await self.backend.obstacle(allocation.missing()), await self.backend.placed_workers(
                self.config.name
            )

        while not await self._changes.until(
            lambda: self._is_decided() or allocation.is_full(), min(_INQUIRY_INTERVAL, deadline - time.monotonic())
        ):
            inquiry = asyncio.ensure_future(inquire())
            inquiry.add_done_callback(lambda _: self._changes.notify())
            await self._changes.until(lambda: inquiry.done() or self._is_decided() or allocation.is_full())  # noqa: B023
            if self._is_decided() or allocation.is_full():
                inquiry.cancel()
                return
            found, now_placed = inquiry.result()
            if placed is not None and now_placed > placed:  # A new node and a large image each take their time.
                deadline = time.monotonic() + timeout
            placed = max(now_placed, placed or 0)
            if found and (not obstacle or found.code != obstacle.code):
                self._log.note(f"waiting: {found.text}")
            obstacle = found
            if obstacle and obstacle.code == "queued":
                deadline = time.monotonic() + timeout + _INQUIRY_INTERVAL
            elif time.monotonic() >= deadline:
                raise JobFailedError(self._gave_up(obstacle))

    def _gave_up(self, obstacle: Obstacle | None) -> Failure:
        missing, timeout = self.allocation.missing(), self.config.start_timeout
        name = self.config.worker_name(missing[0])
        if self.record.attempt:
            return failures.not_replaced(name, self._last_failure, timeout, obstacle.text if obstacle else None)
        message = f"{len(missing)} of {counted(self.allocation.size, 'worker')} did not start within {timeout:g} s"
        code, text = obstacle or ("start-timeout", f"{name} has not called the launcher")
        return failures.not_started(code, f"{message}: {text}")

    def _fenced_at(self) -> float:
        # A StatefulSet's pod can be deleted by force while it runs, and a launcher that took over never saw it go.
        inherited = self.record.ranks_running and not self._owns_attempt and self.config.layout.has_launcher_pod
        if inherited and any(not worker.remembered for worker in self.allocation.workers.values()):
            return max(self.allocation.fenced_at(), self._started_at + self.config.fence_time)
        return self.allocation.fenced_at()

    def _is_decided(self) -> bool:
        return bool(
            self.record.finished or self.stop_reason or self._next_attempt() is None or self.allocation.first_failure()
        )

    def _next_attempt(self) -> int | None:
        return self._workload.next_attempt(self.record.attempt)

    async def _enforce_time_limit(self) -> None:
        while not self.record.deadline or time.time() < self.record.deadline:
            known = self.record.deadline
            await self._changes.until(lambda: self.record.deadline != known, known and min(10.0, known - time.time()))  # noqa: B023
        self.stop(failures.time_limit(self.config.time_limit or 0))

    def _welcome(self, worker: Worker) -> None:
        self._adopt(worker.remembered)
        worker.channel.send({"kind": "record", "record": self.record.to_json()})
        # Shipped code must arrive first, and whoever sends it sees to that.
        if not self.record.finished and not self.code:
            worker.prepare()

    def _adopt(self, record: Record | None) -> None:
        """Takes over what an earlier launcher of this job had reached."""
        if not record or record.job_uid != self.record.job_uid or self._owns_attempt:
            return
        self._has_history = True
        if record.is_ahead_of(self.record):
            if record.attempt and not self.record.attempt:
                self._log.note(
                    f"taking over from a launcher that was lost in attempt {record.attempt}; "
                    "the output until then is kept only as long as that pod is, or in log_dir",
                    GAP,
                )
            self._publish(record)

    def _publish(self, record: Record) -> None:
        self.record = record
        self.backend.save(RECORD_FILE, record.to_json())
        self.allocation.broadcast({"kind": "record", "record": record.to_json()})
        self._changes.notify()

    async def _finish(self, record: Record) -> None:
        if self.config.layout.workers_exit and self._pod.predecessors and not self._owns_attempt:
            # Their termination messages are where the result outlives this pod.
            await self._changes.until(self.allocation.is_full, 5)
        self._publish(record)
        # The record goes first: a reader who sees the workers released with no result must think us dead.
        await self.backend.flush()
        await self.backend.release_workers()
        self.allocation.stop_listening()
        if self.code and not self._evicted:  # A queue that preempts the job will start it again.
            await in_thread(self.code.clear_staging)
        await self._changes.until(lambda: not self.allocation.workers, 2)
        if record.cause and record.state == "Failed":
            fix = failures.fix_for(record.cause, self.config.name)
            self._log.note(f"{record.cause.evidence}\n{fix} [{record.cause.code}]".strip(), WHY)
        self._log.note(
            failures.verdict(record.state, record.cause, record.exit_code, self._workload.is_a_script), LAST_NOTE
        )


def _results_for(allocation: Allocation, workspace: Workspace) -> Results:
    from .results import Results

    return Results(allocation, workspace.paths, workspace.pod)


async def _receive_code(code: CodeSpread, request: Plain, channel: Answering) -> None:
    """A job's client is free once the launcher has the code."""
    code.release(await code.receive(channel))
    channel.send({"kind": "done"})
