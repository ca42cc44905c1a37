"""What a client asks of a pool that is up. It needs only a way to talk to the bastion's supervisor."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ...errors import ClusterError, InputError
from ...logline import LogLine
from ...manifests.codefiles import CodeFolder
from ...runtime.model.record import Failure, Record
from ...runtime.model.shape import Shape
from ...runtime.wire.calling import Show, ask, follow_run
from ...spec.job import Job
from ..files.output import local_folder, report_arrival
from ..files.receiving import Inbox, Unpacker
from ..files.syncing import OnProgress, Synced, sync_directory

if TYPE_CHECKING:
    from ...runtime.wire.answers import Calling, Readiness, Result
    from ...runtime.wire.requests import Execute, Run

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


@dataclass(frozen=True)
class PoolCalls:
    name: str
    shape: Shape
    runtime: list[str]  # The command to which a verb is added, in the pool's pods.
    converse: Callable[[], AbstractContextManager[Calling]]

    def readiness(self) -> Readiness:
        with self.converse() as frames:
            return ask(frames, {"kind": "ready", "patience": 0})

    def sync(self, directory: Path, on_progress: OnProgress | None = None) -> Synced:
        with self.converse() as frames:
            return sync_directory(frames, CodeFolder(directory, bool(self.shape.slurm)), on_progress)

    def run(self, job: Job, print_lines: PrintLines, on_progress: OnProgress | None = None) -> Record:
        folder, request = local_folder(job.output) if job.output else None, _request_for(job)

        def show(source: str, stderr: bool, data: bytes) -> None:
            *whole, rest = data.split(b"\n")
            print_lines([LogLine(source, stderr, line) for line in [*(each + b"\n" for each in whole), rest] if line])

        with self.converse() as frames:
            if job.code:
                sync_directory(frames, CodeFolder(job.code), on_progress)
            result = follow_run(frames, request, show)
            if job.output and folder and result["attempt"]:
                fetching = _on_each_worker([*self.runtime, "archive", job.output])
                fetching.update({"workdir": request.get("workdir"), "workers": request.get("workers", 0)})
                report_arrival(job.output, _fetch(frames, job.output, folder, {"worker-{}": fetching}))
        return Record(attempt=result["attempt"]).ended_by(_failure(result))

    def execute(self, command: Sequence[str], show: Show, stdin: int | None) -> tuple[int | None, Failure | None]:
        """On the bastion. Returns the command's wait status, and what kept it from ending by itself."""
        request: Execute = {"kind": "execute", "command": list(command), "stdin": stdin is not None}
        with self.converse() as frames:
            result = follow_run(frames, request, show, stdin or 0)
        return result["statuses"].get("0"), _failure(result)

    def execute_everywhere(self, command: Sequence[str]) -> tuple[list[WorkerResult], Failure | None]:
        said: dict[tuple[str, bool], bytearray] = {}

        def keep(source: str, stderr: bool, data: bytes) -> None:
            if not source.isdigit():
                _log.info(data.decode(errors="replace").rstrip())
            said.setdefault((source, stderr), bytearray()).extend(data)

        with self.converse() as frames:
            result = follow_run(frames, _on_each_worker(command), keep)
        results = [
            WorkerResult(
                n,
                bytes(said.get((str(n), False), b"")),
                bytes(said.get((str(n), True), b"")),
                result["statuses"].get(str(n)),
            )
            for n in range(self.shape.workers)
        ]
        return results, _failure(result)

    def copy(self, path: str, target: Path, worker: int | None) -> list[Path]:
        command = [*self.runtime, "archive", path]
        on_workers = _on_each_worker(command)
        requests: dict[str, Run | Execute] = {"worker-{}": on_workers}
        if worker is not None:
            on_workers["hosts"] = [(self.shape.layout.worker_name(self.name, worker), None)]
        elif self.shape.layout.has_launcher_pod:
            requests["bastion"] = {"kind": "execute", "command": command, "stdin": False}
        with self.converse() as frames:
            return _fetch(frames, path, target, requests)


def _request_for(job: Job) -> Run:
    if job.on_launcher or job.imported or (job.entrypoint and not job.check):
        raise InputError("this job needs pods of its own. Run it without --pool, or use `mpilaunch exec`.")
    given = {key for key in job.model_fields_set if getattr(job, key)}
    unused = sorted(given - _REQUEST_KEYS.keys() - {"name", "namespace", "code", "output", "per_node"})
    if unused:
        _log.info(f"the pool's own {', '.join(unused)} apply, not this job's")
    chosen = {field: getattr(job, key) for key, field in _REQUEST_KEYS.items() if key in job.model_fields_set}
    request = cast("Run", {"kind": "run", "stdin": False, "per_node": job.runs_per_node, **chosen})
    if "gpus" in job.model_fields_set:
        request["per_worker"] = job.ranks_per_worker
    return request


def _on_each_worker(command: Sequence[str]) -> Run:
    return {"kind": "run", "command": list(command), "stdin": False, "plain": True, "quiet": True}


def _fetch(frames: Calling, path: str, target: Path, requests: Mapping[str, Run | Execute]) -> list[Path]:
    """Each request makes archives, and its key labels them."""
    with contextlib.closing(Inbox()) as inbox:
        for label, request in requests.items():

            def keep(source: str, stderr: bool, data: bytes, label: str = label) -> None:
                if stderr:
                    _log.warning(data.decode(errors="replace").rstrip())
                else:
                    inbox.add(label.format(source), data)

            result = follow_run(frames, request, keep)
            failure = _failure(result)
            if failure or any(result["statuses"].values()):
                raise ClusterError(
                    f"could not fetch {path}: {failure.cause.message if failure else 'it is unreadable'}."
                )
        return inbox.unpack(Unpacker(target))


def _failure(result: Result) -> Failure | None:
    return Failure.from_dict(result["failure"]) if result["failure"] else None
