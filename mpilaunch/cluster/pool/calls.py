"""What a client asks of a pool that is up. It needs only a way to talk to the bastion's supervisor."""

from __future__ import annotations

import contextlib
import functools
import logging
import posixpath
import secrets
import tempfile
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from ...errors import ClusterError, InputError, MpilaunchError
from ...logline import LogLine
from ...manifests.codefiles import CodeFolder
from ...runtime.model.failures import some_of
from ...runtime.model.record import Failure, Record
from ...runtime.model.shape import OFFERS, Shape
from ...runtime.results.items import ListRequest, Wanted
from ...runtime.wire.calling import Show, ask, follow_run
from ...runtime.wire.frames import ChannelClosedError
from ...spec.job import Job
from ..files.archives import ArchiveOffer
from ..files.fetching import Sources, fetch_live, listing, names_on, place_of, report
from ..files.merging import Merger
from ..files.syncing import OnProgress, Synced, sync_directory

if TYPE_CHECKING:
    from ...runtime.wire.answers import Calling, Readiness, Result
    from ...runtime.wire.requests import Execute, Run

PrintLines = Callable[[list[LogLine]], None]
OnLoss = Callable[[MpilaunchError], object]
# After SIGTERM. The pool stops the run without us.
_STOP_PATIENCE = 3.0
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
    sources: Sources
    since: float  # When the pool was started.

    def readiness(self) -> Readiness:
        with self.converse() as frames:
            return ask(frames, {"kind": "ready", "patience": 0})

    def sync(self, directory: Path, on_progress: OnProgress | None = None) -> Synced:
        with self.converse() as frames:
            return sync_directory(frames, CodeFolder(directory, bool(self.shape.slurm)), on_progress)

    def run(
        self, job: Job, print_lines: PrintLines, on_progress: OnProgress | None = None, on_loss: OnLoss | None = None
    ) -> Record:
        """If some output does not come back, `on_loss` takes the error that would else be raised."""
        request = _request_for(job)
        if job.outputs and OFFERS in self.shape.features:
            request["id"] = secrets.token_hex(8)

        def show(source: str, stderr: bool, data: bytes) -> None:
            *whole, rest = data.split(b"\n")
            print_lines([LogLine(source, stderr, line) for line in [*(each + b"\n" for each in whole), rest] if line])

        with self.converse() as frames:
            if job.code:
                sync_directory(frames, CodeFolder(job.code, outputs=job.outputs), on_progress)
            result = follow_run(frames, request, show, patience=_STOP_PATIENCE)
            try:
                if job.outputs and result["attempt"]:
                    self._fetch_output(job.outputs, request)
            except MpilaunchError as error:
                if not on_loss:
                    raise
                on_loss(error)
            with contextlib.suppress(ChannelClosedError):  # The pool may be going, and the run has its result.
                for note in ask(frames, {"kind": "leave"})["notes"] if "id" in request else ():
                    _log.warning(note)
        return Record(attempt=result["attempt"]).ended_by(_failure(result))

    def execute(self, command: Sequence[str], show: Show, stdin: int | None) -> tuple[int | None, Failure | None]:
        """On the bastion. Returns the command's wait status, and what kept it from ending by itself."""
        request: Execute = {"kind": "execute", "command": list(command), "stdin": stdin is not None}
        with self.converse() as frames:
            result = follow_run(frames, request, show, stdin or 0, patience=_STOP_PATIENCE)
        return result["statuses"].get("0"), _failure(result)

    def execute_everywhere(self, command: Sequence[str]) -> tuple[list[WorkerResult], Failure | None]:
        said: dict[tuple[str, bool], bytearray] = {}

        def keep(source: str, stderr: bool, data: bytes) -> None:
            if not source.isdigit():
                _log.info(data.decode(errors="replace").rstrip())
            said.setdefault((source, stderr), bytearray()).extend(data)

        with self.converse() as frames:
            result = follow_run(frames, _on_each_worker(command), keep, patience=_STOP_PATIENCE)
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

    def copy(self, path: str, target: Path, worker: int | None) -> None:
        if worker not in (None, *range(self.shape.workers)):
            raise InputError(f"--worker: the pool {self.name} has the workers 0 to {self.shape.workers - 1}.")
        wanted = Wanted.copy(path) if path else Wanted("", ".")
        merger = Merger(target, [wanted], self.since, fills_gaps=bool(path))
        self._fetch(merger, listing("paths", [wanted]), None if worker is None else [worker])
        report(merger, target)
        if not merger.matched:
            shows = f"`mpilaunch exec {self.name} --all -- ls` shows what there is"
            raise InputError(
                f"there is no {f'file at {path}' if path else 'new file'} in the pool {self.name}. {shows}."
            )

    def _fetch_output(self, outputs: list[str], run: Run) -> None:
        wanted, workers = [Wanted.output(each) for each in outputs], range(run.get("workers") or self.shape.workers)
        merger, place = Merger(Path(), wanted, self.since), (run.get("workdir"), run.get("id", ""))
        self._fetch(merger, listing("paths", wanted, *place), workers)
        if unmatched := [path for path, each in zip(outputs, wanted, strict=True) if each not in merger.matched]:
            names = names_on(self._some_sources(workers), listing("written", (), *place)) if "id" in run else ""
            instead = f". They wrote {names}, which `mpilaunch cp {self.name}:` fetches" if names else ""
            _log.warning(f"warning: no rank made or changed a file at {some_of(unmatched)}{instead}")
        report(merger, place_of(Path(), wanted))

    def _some_sources(self, workers: Sequence[int] | None) -> Sources:
        labels = [f"worker-{number}" for number in workers or ()]
        return lambda: {label: each for label, each in self.sources().items() if not labels or label in labels}

    def _fetch(self, merger: Merger, request: ListRequest, workers: Sequence[int] | None) -> None:
        if OFFERS in self.shape.features:
            return fetch_live(self._some_sources(workers), request, merger)
        for wanted in (Wanted(*each) for each in request["wanted"]):
            if wanted.named != wanted.pattern.split("/") and wanted.pattern:
                raise InputError(f"the pool {self.name} was started by an older mpilaunch, so name a file or a folder.")
            with contextlib.ExitStack() as stack:
                archives = self._archives(posixpath.join(*wanted), request["workdir"], workers, stack)
                merger.merge([ArchiveOffer(file, "/".join(wanted.named[:-1]), label) for label, file in archives])

    def _archives(
        self, path: str, workdir: str, workers: Sequence[int] | None, stack: contextlib.ExitStack
    ) -> list[tuple[str, IO[bytes]]]:
        command, archives = [*self.runtime, "archive", path], {}
        on_workers = _on_each_worker(command)
        on_workers["workdir"] = workdir or None
        on_workers["hosts"] = [(self.shape.layout.worker_name(self.name, number), None) for number in workers or ()]
        requests: dict[str, Run | Execute] = {"worker-{}": on_workers}
        if workers is None and self.shape.layout.has_launcher_pod:
            requests["bastion"] = {"kind": "execute", "command": command, "stdin": False}

        def keep(label: str, source: str, stderr: bool, data: bytes) -> None:
            if stderr:
                return _log.warning(data.decode(errors="replace").rstrip())
            if (label := label.format(source)) not in archives:
                archives[label] = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            archives[label].write(data)

        with self.converse() as frames:
            for label, request in requests.items():
                result = follow_run(frames, request, functools.partial(keep, label), patience=_STOP_PATIENCE)
                if (failure := _failure(result)) or any(result["statuses"].values()):
                    raise ClusterError(
                        f"could not fetch {path}: {failure.cause.message if failure else 'it is unreadable'}."
                    )
        return sorted(archives.items(), key=lambda each: (each[0] == "bastion", len(each[0]), each[0]))


def _request_for(job: Job) -> Run:
    if job.on_launcher or job.imported or (job.entrypoint and not job.check):
        raise InputError("this job needs pods of its own. Run it without --pool, or use `mpilaunch exec`.")
    given = {key for key in job.model_fields_set if getattr(job, key)}
    unused = sorted(given - _REQUEST_KEYS.keys() - {"name", "namespace", "code", "output", "output_ttl", "per_node"})
    if unused:
        _log.info(f"the pool's own {', '.join(unused)} apply, not this job's")
    chosen = {field: getattr(job, key) for key, field in _REQUEST_KEYS.items() if key in job.model_fields_set}
    request = cast("Run", {"kind": "run", "stdin": False, "per_node": job.runs_per_node, **chosen})
    if "gpus" in job.model_fields_set:
        request["per_worker"] = job.ranks_per_worker
    return request


def _on_each_worker(command: Sequence[str]) -> Run:
    return {"kind": "run", "command": list(command), "stdin": False, "plain": True, "quiet": True}


def _failure(result: Result) -> Failure | None:
    return Failure.from_dict(result["failure"]) if result["failure"] else None
