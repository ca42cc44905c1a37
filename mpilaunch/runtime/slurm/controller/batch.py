"""A supervisor whose job is a batch script. The script runs once, on the first node, and asks for steps."""

from __future__ import annotations

import asyncio
import contextlib
import os
import time
from dataclasses import replace
from typing import Any, Callable, Iterator, Mapping

from ...model import failures
from ...model.failures import JobFailedError, counted
from ...model.record import Failure
from ...model.share import SCRIPT
from ...session.scripts import write_whole
from ...supervisor.server import RequestError
from ...supervisor.sshlinks import SshLinks
from ...supervisor.step import Step, StepSpec
from ...supervisor.supervisor import Supervisor
from ...system.waiting import in_background, in_thread
from ...wire.channel import Channel
from ...wire.frames import Message
from ..node.equip import profile_path
from ..node.newfiles import remember_appending
from ..semantics import values
from ..semantics.filenames import expand_pattern
from .controller import Controller

_PLAIN_SHELLS = ("sh", "dash", "ash", "ksh")


class BatchSupervisor(Supervisor):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._slurm = Controller(self._allocation, self._workspace, self._server, self.stop)
        self._links = SshLinks(self._workspace)
        self._server.handlers["requeue"] = self._requeue

    def stop(self, reason: Failure) -> None:
        super().stop(reason)
        self._slurm.stop_steps(reason)

    def _has_attempts_left(self) -> bool:
        """A script may requeue itself without end. Kubernetes limits how often a pod is replaced."""
        return bool(self._config.retries) or not self.record.attempt

    async def _run_attempt(self) -> Failure | None:
        config, job, attempt = self._config, self._slurm.job, self.record.attempt + 1
        self._owns_attempt = True
        # As under Slurm, a job that is requeued gets its whole time again.
        deadline = config.time_limit and time.time() + config.time_limit if attempt > 1 else self.record.deadline
        self._publish(replace(self.record, state="Running", attempt=attempt, ranks_running=True, deadline=deadline))
        workers = dict(self._allocation.workers)
        self._links.follow(workers)
        self._save_hostfile([(workers[n], tasks) for n, tasks in enumerate(job.tasks_per_node(len(workers)))], None)
        env = await self._slurm.open(attempt - 1, deadline)
        with contextlib.ExitStack() as stack:
            spec = await in_thread(self._script_spec, env, stack)
            loss = self._stop_reason or next((worker.loss for worker in workers.values() if worker.loss), None)
            if loss:
                return loss
            self._step = self._slurm.script = script = Step(spec, self._allocation, None)
            self._log.note(f"running the script on the first of {counted(len(workers), 'node')}")
            helpers = [in_background(self._stop_on_loss(list(workers.values()))), in_background(self._warn(deadline))]
            failure = await script.run()
            for helper in helpers:
                helper.cancel()
            self._step = self._slurm.script = None
            await self._slurm.close()
            await self._log.flush()
        # Of a task's failure the script saw only the exit code, such as that of a kill for memory.
        last = self._slurm.steps.last_failure if self._slurm.steps else None
        if failure and failure.cause.code == "script-failed" and last and last.cause.code != "rank-failed":
            return replace(failure, cause=last.cause) if last.exit_code == failure.exit_code else failure
        return failure

    def _script_spec(self, env: dict[str, str], stack: contextlib.ExitStack[Any]) -> StepSpec:
        job = self._slurm.job
        out = expand_pattern(job.output_pattern, env)
        err = expand_pattern(job.options.get("error") or job.output_pattern, env)
        files = {name: stack.enter_context(self._output_file(name)) for name in {out, err}}
        source = stack.enter_context(self._input_file(env))

        def output(_: str, stderr: bool, data: bytes, written: Callable[[], None]) -> None:
            self._log.write("0", stderr, data, written, files[err if stderr else out])

        return StepSpec(
            command=self._command(),
            seating=[(0, 1)],
            grace=self._config.grace,
            output=output,
            note=lambda text: None if " rank 0 " in text else self._log.note(text),
            env=env,
            kind=SCRIPT,
            hang_timeout=self._config.hang_timeout,
            warn=self._log.note,
            merge_stderr=out == err,
            read_input=(lambda: in_thread(os.read, source, 1 << 16)) if source is not None else None,
        )

    def _command(self) -> list[str]:
        """We read the #! line ourselves, so that an interpreter is also found where this image has it."""
        paths, text = self._workspace.paths, self._slurm.job.script
        script = paths.private / "slurm_script"
        write_whole(script, text, 0o700)
        program, *option = text.partition("\n")[0][2:].split(None, 1) or ["/bin/sh"]
        option = [word.strip() for word in option]
        argv = [program if os.path.exists(program) else os.path.basename(program), *option]
        if os.path.basename(option[0] if program.endswith("/env") and option else program) in _PLAIN_SHELLS:
            argv += ["-c", f'. {profile_path(paths)}; . "$0"']  # Only bash finds the profile by itself.
        return [*argv, str(script), *self._config.command[1:]]

    @contextlib.contextmanager
    def _output_file(self, name: str) -> Iterator[int | None]:
        path = os.path.join(self._workspace.cwd, name)
        append = values.appends(self._slurm.job.options.get("open-mode", "truncate"))
        try:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            fd = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | (0 if append else os.O_TRUNC), 0o666)
        except OSError as error:
            self._log.note(f"cannot write {path}: {error.strerror}; the output is only in this log")
            yield None
            return
        if append:
            remember_appending(self._workspace.paths, path)
        try:
            yield fd
        finally:
            self._log.failed_copies.discard(fd)
            os.close(fd)

    @contextlib.contextmanager
    def _input_file(self, env: Mapping[str, str]) -> Iterator[int | None]:
        pattern = self._slurm.job.options.get("input")
        path = os.path.join(self._workspace.cwd, expand_pattern(pattern or "", env))
        try:
            file = open(path, "rb") if pattern else None  # noqa: SIM115
        except OSError as error:
            raise JobFailedError(failures.bad_directory("--input", path, self._pod.name, str(error.strerror))) from None
        with file or contextlib.nullcontext():
            yield file.fileno() if file else None

    async def _stop_on_loss(self, workers: list[Any]) -> None:
        await self._changes.until(lambda: any(worker.loss for worker in workers))
        self._end_attempt(next(worker.loss for worker in workers if worker.loss))

    async def _warn(self, deadline: float | None) -> None:
        if deadline and "signal" in self._slurm.job.options:
            early = values.early_signal(self._slurm.job.options["signal"])
            await asyncio.sleep(deadline - early.seconds_before - time.time())
            # A script that has only just started has not set its traps.
            await asyncio.sleep(5 if (self._config.time_limit or 0) <= early.seconds_before else 0)
            self._slurm.signal(values.signal_number(early.name) or 0, early.script_only, not early.script_only)

    async def _requeue(self, request: Message, channel: Channel) -> None:
        if not self._config.retries:
            raise RequestError("Requested operation is presently disabled: the job was submitted with --no-requeue.")
        channel.send("done")
        await channel.drain()
        self._end_attempt(failures.requeued())

    def _end_attempt(self, reason: Failure) -> None:
        if self._step:
            self._step.stop(reason)
        self._slurm.stop_steps(reason)
