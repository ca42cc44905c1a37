"""A pool in a cluster: a bastion and its waiting workers."""

from __future__ import annotations

import contextlib
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...errors import ClusterError, InputError
from ...logline import LogLine
from ...manifests.codefiles import CodeFolder
from ...runtime.model.config import STORE_WAIT_VARIABLE
from ...runtime.model.record import Failure, Record
from ...runtime.model.shape import STORE_WAIT_SWITCH
from ...runtime.wire.calling import follow_run
from ...runtime.wire.frames import Frames, Message
from ...spec.job import Job
from ..files.delivery import await_launcher
from ..files.output import local_folder, report_arrival
from ..files.receiving import Inbox, Unpacker
from ..files.syncing import OnProgress, Synced, sync_directory
from ..handle import attach
from ..kube.api import Api, Object
from ..kube.podstream import ConnectionLostError, checked, conversation
from ..kube.verbs import runtime_command
from ..state.monitor import Monitor
from ..state.snapshot import Snapshot, take_snapshot
from ..state.status import Status, status_of, written_record

PrintLines = Callable[[list[LogLine]], None]

_log = logging.getLogger("mpilaunch")
# What a run may choose for itself. Everything else was fixed when the pool's pods were made.
_REQUEST_KEYS = {
    **{key: key for key in ("command", "env", "workdir", "retries", "time_limit", "grace", "log_dir", "torch_env")},
    **{key: key for key in ("mpirun_args", "hang_timeout", "check")},
    "workers": "workers",
    "slots": "per_worker",
}


@dataclass(frozen=True)
class WorkerResult:
    ordinal: int
    stdout: bytes
    stderr: bytes
    status: int | None  # Negative for a signal, and None if the command did not end by itself.


class Pool:
    def __init__(self, name: str, namespace: str | None, context: str | None) -> None:
        handle = attach(name, namespace=namespace, context=context)
        self.name = handle.name
        self.api: Api = handle._api
        self.snapshot = self._look()

    @property
    def bastion(self) -> Object:
        bastion = self.snapshot.running_launcher
        if bastion is None or written_record(self.snapshot).finished:
            with contextlib.closing(Monitor(self.api, self.name)) as monitor:
                bastion, self.snapshot = await_launcher(monitor), monitor.snapshot
                if bastion is None:
                    raise _ended(monitor.status)
        return bastion

    def describe(self) -> Message:
        with self._conversation() as frames:
            frames.send("ready", patience=0)
            return frames.receive()[0]

    def await_ready(self, workers: int, on_waiting: Callable[[str | None], None]) -> str:
        """Returns what the pool says of itself."""
        deadline = None
        with contextlib.closing(Monitor(self.api, self.name)) as monitor:
            while not monitor.status.finished:
                on_waiting(monitor.status.waiting)
                if not monitor.until(lambda: monitor.snapshot.running_launcher, 0.5):
                    continue
                with (
                    contextlib.suppress(ConnectionLostError),
                    conversation(self.api, monitor.snapshot.launchers[-1]) as frames,
                ):
                    while not monitor.status.finished:
                        frames.send("ready", workers=workers, patience=1)
                        answer = frames.receive()[0]
                        if answer["ready"]:
                            self.snapshot = monitor.snapshot
                            return str(answer["banner"])
                        on_waiting(monitor.status.waiting)
                        # A pool that is open does not end over workers that it was to gain, so we must give up for it.
                        if monitor.status.attempt:
                            deadline = deadline or time.monotonic() + monitor.snapshot.shape.start_timeout
                            if answer["failure"] or time.monotonic() > deadline:
                                reason = (
                                    answer["failure"]["cause"]["message"]
                                    if answer["failure"]
                                    else monitor.status.waiting
                                )
                                raise ClusterError(
                                    f"not every worker is ready: {reason}. `up --workers` shrinks the pool."
                                )
                monitor.until(lambda: monitor.status.finished, 0.5)
            raise _ended(monitor.status)

    def resize(self, workers: int) -> None:
        if not self.snapshot.shape.layout.can_resize:
            raise InputError(
                f"--workers: in the job layout a pool has a fixed size. Run `mpilaunch down {self.name}` first."
            )
        self.api.patch("StatefulSet", f"{self.name}-worker", {"spec": {"replicas": workers}})

    def sync(self, directory: Path, on_progress: OnProgress | None = None) -> Synced:
        with self._conversation() as frames:
            return sync_directory(frames, CodeFolder(directory, bool(self.snapshot.shape.slurm)), on_progress)

    def run(self, job: Job, print_lines: PrintLines, on_progress: OnProgress | None = None) -> Status:
        if job.on_launcher or job.imported:
            raise InputError("this job needs pods of its own. Run it without --pool, or use `mpilaunch exec`.")
        if STORE_WAIT_VARIABLE in job.env:
            self.snapshot.require(STORE_WAIT_SWITCH)
        given = {key for key in job.model_fields_set if getattr(job, key)}
        unused = sorted(given - _REQUEST_KEYS.keys() - {"name", "namespace", "code", "output", "per_node"})
        if unused:
            _log.info(f"the pool's own {', '.join(unused)} apply, not this job's")
        folder = local_folder(job.output) if job.output else None
        request = {field: getattr(job, key) for key, field in _REQUEST_KEYS.items() if key in job.model_fields_set}
        request["per_node"] = job.runs_per_node
        if "gpus" in job.model_fields_set:
            request["per_worker"] = job.ranks_per_worker

        def show(source: str, stderr: bool, data: bytes) -> None:
            *whole, rest = data.split(b"\n")
            print_lines([LogLine(source, stderr, line) for line in [*(each + b"\n" for each in whole), rest] if line])

        with self._conversation() as frames:
            if job.code:
                sync_directory(frames, CodeFolder(job.code), on_progress)
            answer = checked(follow_run(frames, {"kind": "run", **request}, show), is_users_fault=True)
            if job.output and folder and answer["attempt"]:
                where: Message = {key: request[key] for key in ("workdir", "workers") if key in request}
                report_arrival(job.output, self._fetch(frames, job.output, folder, where, with_bastion=False))
        record = Record(attempt=answer["attempt"]).ended_by(_failure(answer))
        return status_of(self.snapshot, record)

    def execute(
        self, command: Sequence[str], output: Callable[[str, bool, bytes], None], stdin: int | None
    ) -> tuple[int | None, Failure | None]:
        """On the bastion. Returns the command's wait status, and what kept it from ending by itself."""
        with self._conversation() as frames:
            answer = checked(follow_run(frames, {"kind": "execute", "command": list(command)}, output, stdin))
        return answer["statuses"].get("0"), _failure(answer)

    def execute_everywhere(self, command: Sequence[str]) -> tuple[list[WorkerResult], Failure | None]:
        said: dict[tuple[str, bool], bytearray] = {}

        def keep(source: str, stderr: bool, data: bytes) -> None:
            if not source.isdigit():
                _log.info(data.decode(errors="replace").rstrip())
            said.setdefault((source, stderr), bytearray()).extend(data)

        with self._conversation() as frames:
            answer = checked(
                follow_run(frames, {"kind": "run", "plain": True, "quiet": True, "command": list(command)}, keep)
            )
        results = [
            WorkerResult(
                n,
                bytes(said.get((str(n), False), b"")),
                bytes(said.get((str(n), True), b"")),
                answer["statuses"].get(str(n)),
            )
            for n in range(self.snapshot.shape.workers)
        ]
        return results, _failure(answer)

    def copy(self, path: str, target: Path, worker: int | None) -> list[Path]:
        where = {} if worker is None else {"hosts": [(self.worker_name(worker), None)]}
        with self._conversation() as frames:
            return self._fetch(
                frames, path, target, where, worker is None and self.snapshot.shape.layout.has_launcher_pod
            )

    def worker_name(self, ordinal: int) -> str:
        return self.snapshot.shape.layout.worker_name(self.name, ordinal)

    def _fetch(self, frames: Frames, path: str, target: Path, where: Message, with_bastion: bool) -> list[Path]:
        command = runtime_command(self.bastion, "archive", path)
        requests = [("worker-{}", {"kind": "run", "plain": True, "quiet": True, "command": command, **where})]
        requests += [("bastion", {"kind": "execute", "command": command})] * with_bastion
        with contextlib.closing(Inbox()) as inbox:
            for label, request in requests:

                def keep(source: str, stderr: bool, data: bytes, label: str = label) -> None:
                    if stderr:
                        _log.warning(data.decode(errors="replace").rstrip())
                    else:
                        inbox.add(label.format(source), data)

                answer = checked(follow_run(frames, request, keep), is_users_fault=True)
                failure = _failure(answer)
                if failure or any(answer["statuses"].values()):
                    raise ClusterError(
                        f"could not fetch {path}: {failure.cause.message if failure else 'it is unreadable'}."
                    )
            return inbox.unpack(Unpacker(target))

    @contextlib.contextmanager
    def _conversation(self) -> Iterator[Frames]:
        with conversation(self.api, self.bastion) as frames:
            yield frames

    def _look(self) -> Snapshot:
        try:
            snapshot = take_snapshot(self.api, self.name)
        except InputError:
            raise NoSuchPoolError(
                f"there is no pool {self.name!r} in namespace {self.api.namespace}. `mpilaunch up` starts one."
            ) from None
        if not snapshot.shape.pool:
            raise InputError(f"{self.name} is the name of a job, not of a pool. `mpilaunch ls` shows which is which.")
        return snapshot


class NoSuchPoolError(InputError):
    pass


def _failure(answer: Message) -> Failure | None:
    return Failure.from_dict(answer["failure"]) if answer["failure"] else None


def _ended(status: Status) -> ClusterError:
    cause = f"{status.cause.message}. {status.cause.fix}" if status.cause else status.state
    return ClusterError(f"the pool {status.name} has ended: {cause} `mpilaunch logs {status.name}` has its log.")
