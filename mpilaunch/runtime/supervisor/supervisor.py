"""The launcher's PID 1: it gathers the workers, runs the job's attempts as steps, and records the end."""

from __future__ import annotations

import asyncio
import time
from dataclasses import replace
from typing import TYPE_CHECKING, Sequence

from ..diagnosis import hazards
from ..model import failures
from ..model.failures import JobFailedError, counted
from ..model.loglines import GAP, LAST_NOTE, WHY
from ..model.podstate import Obstacle
from ..model.record import HOSTFILE_FILE, RECORD_FILE, Failure, Record
from ..pod import mpi
from ..pod.workspace import Workspace
from ..system.toolkit import with_tools
from ..system.waiting import in_background, in_thread
from ..wire.channel import Channel
from ..wire.frames import Message
from .allocation import Allocation, Worker
from .backend import Backend
from .inquiries import answer_at
from .mpirun import MpiHost
from .results import Results
from .server import RequestServer
from .step import Step, StepSpec

if TYPE_CHECKING:
    from .codespread import CodeSpread

_INQUIRY_INTERVAL = 5.0
_PREEMPTION_PATIENCE = 20.0


class Supervisor:
    def __init__(self, allocation: Allocation, backend: Backend, workspace: Workspace, code: CodeSpread | None) -> None:
        self.record = Record(workspace.pod.job_uid)
        output = allocation.config.output
        self.results = Results(allocation, workspace.paths, output) if output else None
        self._allocation = allocation
        self._config = allocation.config
        self._log = allocation.log
        self._changes = allocation.changes
        self._backend = backend
        self._workspace = workspace
        self._pod = workspace.pod
        self._code = code
        self._server = RequestServer()
        self._step: Step | None = None
        self._stop_reason: Failure | None = None
        self._evicted = False
        self._has_history = False
        self._owns_attempt = False
        self._last_failure: Failure | None = None
        self._started_at = time.monotonic()
        self._early_detection: asyncio.Future[mpi.Mpi | None] | None = None
        answer_at(self._server, allocation)
        allocation.on_join = self._welcome
        if code:
            code.announce = lambda version: self._publish(replace(self.record, code_version=version))
            self._server.handlers["sync"] = self._receive_code
        if self.results:
            self._server.handlers["collect"] = self.results.deliver

    def stop(self, reason: Failure) -> None:
        """Ends the job for good."""
        if not self._stop_reason or self._stop_reason.retryable:
            self._stop_reason = reason
        if self._step:
            self._step.stop(reason)
        self._changes.notify()

    def evict(self) -> None:
        """This pod is being taken away. If the job has attempts left, its replacement goes on with them."""
        how = "was told to stop (deleted, evicted or preempted)"
        is_worker = not self._config.layout.has_launcher_pod
        self._evicted = True
        self._allocation.broadcast("leaving")
        self.stop(failures.worker_lost(self._pod.name, how) if is_worker else failures.launcher_lost(how))

    async def run(self) -> Record:
        """Returns a record that is unfinished only if another launcher is to take over."""
        self._adopt(await self._backend.load(self._pod.job_uid))
        if not self._has_history:
            self._publish(self.record)
        await self._server.listen(self._workspace.paths.private)
        time_keeper = in_background(self._enforce_time_limit())
        try:
            failure = await self._run_attempts()
        except JobFailedError as error:
            failure = error.failure
        time_keeper.cancel()
        if failure and failure.retryable and not self.record.finished and await self._hands_over(failure):
            await self._backend.flush()
            self._log.note("this launcher is going; its replacement will take over", LAST_NOTE)
        else:
            failure = failure and await self._backend.explain(failure)
            if self.results and self._owns_attempt:
                await self.results.gather()
            await self._finish(self.record if self.record.finished else self.record.ended_by(failure))
        await self._log.flush()
        return self.record

    async def _hands_over(self, failure: Failure) -> bool:
        """A queue that preempts a job deletes its pods one by one, and any of them that fails ends the Job for good."""
        if self._config.queued and failure.cause.code == "worker-lost":
            await self._changes.until(lambda: self._evicted, _PREEMPTION_PATIENCE)
        return self._evicted and (self._has_attempts_left() or self._config.queued)

    async def _run_attempts(self) -> Failure | None:
        if self._config.layout.has_launcher_pod and not (self._config.per_node or self._config.on_launcher):
            # No setup will change this pod's PATH, so its mpirun can be asked while the workers gather.
            self._early_detection = asyncio.ensure_future(
                mpi.detect(self._workspace.children, with_tools(self._workspace.env))
            )
            # What went wrong is raised when its turn comes, if it does.
            self._early_detection.add_done_callback(lambda detection: detection.exception())
        while True:
            await self._gather_workers()
            if self.record.finished:
                return None
            if not self.record.attempt:
                await self._look_before_starting()
            failure = self._last_failure = await self._run_attempt()
            if failure is None or not failure.retryable or not self._has_attempts_left():
                return failure
            self._publish(replace(self.record, ranks_running=False))
            if self._stop_reason:
                return self._stop_reason
            self._log.note(f"attempt {self.record.attempt} failed: {failure.cause.message}")

    async def _look_before_starting(self) -> None:
        config = self._config
        if config.check:
            from .checking import Check

            layout = [(ordinal, config.slots) for ordinal in range(config.workers)]
            check = Check(self._allocation, self._workspace.paths, layout, {}, self._log.write)
            self._step = check.step
            failure, self._step = await check.run(), None
            if failure:
                raise JobFailedError(failure)
            return await self._gather_workers()
        facts = [worker.facts or {} for worker in self._allocation.workers.values()]
        memory = facts[0]["memory_limit"] if config.layout.in_pods else None
        found = [*hazards.of_the_shape(hazards.Setting(config.slots, None, config.gpus, memory))]
        for hazard in [*found, *hazards.of_the_placement([each["node"] for each in facts], config.gpus)]:
            self._log.note(str(hazard))

    async def _run_attempt(self) -> Failure | None:
        config, attempt = self._config, self.record.attempt + 1
        mpi_host = None if config.per_node else await self._find_mpi()
        # Finding MPI took a moment, in which a worker or the job may have gone.
        await self._gather_workers()
        spec = StepSpec(
            command=config.command,
            seating=[(ordinal, config.slots) for ordinal in range(config.workers)],
            grace=config.grace,
            output=self._log.write,
            note=self._log.note,
            env={"TORCHELASTIC_RESTART_COUNT": str(attempt - 1), "TORCHELASTIC_MAX_RESTARTS": str(config.retries)},
            log_dir=config.log_dir and f"{config.log_dir}/{config.name}/attempt-{attempt}",
            torch_env=config.torch_env,
            mpirun_args=config.mpirun_args,
            hang_timeout=config.hang_timeout,
        )
        self._step = Step(spec.once_per_node() if config.per_node else spec, self._allocation, mpi_host)
        self._owns_attempt = True
        self._save_hostfile(self._step.seating, mpi_host)
        self._publish(replace(self.record, state="Running", attempt=attempt, ranks_running=True))
        self._log.note(
            self._step.describe() + (f" (attempt {attempt} of {config.retries + 1})" if config.retries else "")
        )
        try:
            return await self._step.run()
        finally:
            self._step = None

    def _save_hostfile(self, layout: Sequence[tuple[Worker, int]], mpi_host: MpiHost | None) -> None:
        flavour = mpi_host.mpi if mpi_host else mpi.Mpi("", "")
        self._backend.save(HOSTFILE_FILE, flavour.hostfile([(worker.address, ranks) for worker, ranks in layout]))

    async def _receive_code(self, request: Message, channel: Channel) -> None:
        if self._code:
            await self._code.receive(channel)
            await self._await_spread()
            channel.send("done")

    async def _await_spread(self) -> None:
        """A job's client is free once the launcher has the code."""

    async def _find_mpi(self) -> MpiHost | None:
        env = with_tools(self._workspace.env)
        workers_have_mpi = any((worker.facts or {}).get("has_mpi") for worker in self._allocation.workers.values())
        found = await (self._early_detection or mpi.detect(self._workspace.children, env))
        if bool(found) != workers_have_mpi:
            where = "the launcher but not the workers" if found else "the workers but not the launcher"
            fix = "Put MPI on the image's PATH, or use --layout job, where mpirun runs on worker 0 after its setup."
            raise JobFailedError(failures.image_incomplete(f"mpirun is on the PATH of {where}", fix))
        return (
            MpiHost(found, self._workspace.paths, self._workspace.children, self._pod.address, env) if found else None
        )

    async def _gather_workers(self) -> None:
        """Returns when every worker is ready and the last attempt is surely dead, or a past launcher had finished."""
        allocation = self._allocation
        while not self._is_decided():
            if not allocation.is_full():
                await self._await_missing()
                continue
            if not self._has_history and not self._owns_attempt and self._pod.predecessors > self.record.attempt:
                # Every pod that knew the record is gone. Kubernetes still counts how often this one was replaced.
                self._adopt(replace(self.record, attempt=self._pod.predecessors, state="Running"))
                continue
            if self._code and not self._code.is_held():
                await self._code.obtain(self.record, lambda: self._is_decided() or not allocation.is_full())
                continue
            if self._config.time_limit and self.record.deadline is None:
                self._publish(replace(self.record, deadline=time.time() + self._config.time_limit))
            wait = self._fenced_at() - time.monotonic()
            if wait > 0:
                self._log.note(f"waiting {wait:.0f} s, until ranks on the pod that was lost have surely stopped")
                await self._changes.until(lambda: self._is_decided() or not allocation.is_full(), wait)
            elif allocation.is_ready():
                return
            else:
                await self._changes.until(
                    lambda: self._is_decided() or allocation.is_ready() or not allocation.is_full()
                )
        if not self.record.finished:
            raise JobFailedError(
                self._stop_reason
                or allocation.first_failure()
                or failures.launcher_lost("was lost while the ranks ran")
            )

    async def _await_missing(self) -> None:
        allocation, timeout = self._allocation, self._config.start_timeout
        deadline = time.monotonic() + timeout
        obstacle: Obstacle | None = None
        while not await self._changes.until(
            lambda: self._is_decided() or allocation.is_full(), min(_INQUIRY_INTERVAL, deadline - time.monotonic())
        ):
            inquiry = asyncio.ensure_future(self._backend.obstacle(allocation.missing()))
            inquiry.add_done_callback(lambda _: self._changes.notify())
            await self._changes.until(lambda: inquiry.done() or self._is_decided() or allocation.is_full())  # noqa: B023
            if self._is_decided() or allocation.is_full():
                inquiry.cancel()
                return
            found = inquiry.result()
            if found and (not obstacle or found.code != obstacle.code):
                self._log.note(f"waiting: {found.text}")
            obstacle = found
            if obstacle and obstacle.code == "queued":
                deadline = time.monotonic() + timeout + _INQUIRY_INTERVAL
            elif time.monotonic() >= deadline:
                raise JobFailedError(self._gave_up(obstacle))

    def _gave_up(self, obstacle: Obstacle | None) -> Failure:
        missing, timeout = self._allocation.missing(), self._config.start_timeout
        name = self._config.worker_name(missing[0])
        if self.record.attempt:
            lost = self._last_failure
            before = lost.cause.message if lost and lost.cause.code == "worker-lost" else f"worker {name} was lost"
            message = f"{before}, and no pod took its place within {timeout:g} s"
            cause = replace(
                failures.worker_lost(name, "").cause,
                message=f"{message}: {obstacle.text}" if obstacle else message,
                fix="Kubernetes replaces a pod on an unreachable node only once that node is back or deleted. "
                "Submit the job again, or raise --start-timeout to wait longer.",
            )
            return Failure(cause, failures.EXIT_CLUSTER)
        message = f"{len(missing)} of {counted(self._allocation.size, 'worker')} did not start within {timeout:g} s"
        code, text = obstacle or ("start-timeout", f"{name} has not called the launcher")
        return failures.not_started(code, f"{message}: {text}")

    def _fenced_at(self) -> float:
        # A StatefulSet's pod can be deleted by force while it runs, and a launcher that took over never saw it go.
        inherited = self.record.ranks_running and not self._owns_attempt and self._config.layout.has_launcher_pod
        if inherited and any(not worker.remembered for worker in self._allocation.workers.values()):
            return max(self._allocation.fenced_at(), self._started_at + self._config.fence_time)
        return self._allocation.fenced_at()

    def _is_decided(self) -> bool:
        return bool(
            self.record.finished
            or self._stop_reason
            or not self._has_attempts_left()
            or self._allocation.first_failure()
        )

    def _has_attempts_left(self) -> bool:
        return self.record.attempt <= self._config.retries

    async def _enforce_time_limit(self) -> None:
        while not self.record.deadline or time.time() < self.record.deadline:
            known = self.record.deadline
            await self._changes.until(lambda: self.record.deadline != known, known and min(10.0, known - time.time()))  # noqa: B023
        self.stop(failures.time_limit(self._config.time_limit or 0))

    def _welcome(self, worker: Worker) -> None:
        self._adopt(worker.remembered)
        worker.channel.send("record", record=self.record.to_json())
        # Shipped code must arrive first, and whoever sends it sees to that.
        if not self.record.finished and not self._code:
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
        self._backend.save(RECORD_FILE, record.to_json())
        self._allocation.broadcast("record", record=record.to_json())
        self._changes.notify()

    async def _finish(self, record: Record) -> None:
        if self._config.layout.workers_exit and self._pod.predecessors and not self._owns_attempt:
            # Their termination messages are where the result outlives this pod.
            await self._changes.until(self._allocation.is_full, 5)
        self._publish(record)
        # The record goes first: a reader who sees the workers released with no result must think us dead.
        await self._backend.flush()
        await self._backend.release_workers()
        self._allocation.stop_listening()
        if self._code and not self._evicted:  # A queue that preempts the job will start it again.
            await in_thread(self._code.clear_staging)
        await self._changes.until(lambda: not self._allocation.workers, 2)
        if record.cause and record.state == "Failed":
            fix = record.cause.fix.replace(" NAME", f" {self._config.name}")
            self._log.note(f"{record.cause.evidence}\n{fix} [{record.cause.code}]".strip(), WHY)
        outcome = (
            f"{record.cause.message} (exit code {record.exit_code})"
            if record.cause
            else failures.success(bool(self._config.slurm or self._config.on_launcher))
        )
        self._log.note(f"{record.state}: {' '.join(outcome.split())}", LAST_NOTE)
