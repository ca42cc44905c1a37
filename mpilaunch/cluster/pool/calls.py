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
from typing import IO, TYPE_CHECKING, Any, cast

from ...errors import ClusterError, InputError, MpilaunchError
from ...formats.writing import plain_keys
from ...logline import LogLine
from ...manifests.codefiles import CodeFolder, code_of
from ...runtime.model.failures import some_of
from ...runtime.model.loglines import RETURNED
from ...runtime.model.record import Failure, Record
from ...runtime.model.shape import NAMED_RUNS, OFFERS, Shape
from ...runtime.results.items import ListRequest, Wanted
from ...runtime.wire.calling import Show, ask, follow_run
from ...runtime.wire.frames import ChannelClosedError, pieces
from ...spec.job import Job
from ...spec.naming import fresh_name
from ...spec.secrets import own_secrets, with_their_names
from ..files.archives import ArchiveOffer
from ..files.fetching import Sources, fetch_live, listing, names_on, only, place_of, report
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
_OF_THE_CLIENT = ("name", "namespace", "code", "output", "output_ttl", "per_node", "env_file")
_OF_SECRETS = ("secret_env", "env_from_secrets")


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
    own_keys: Callable[[], dict[str, Any]] = dict
    read_secrets: Callable[[Job], dict[str, str]] = lambda job: {}  # The job's variables from the namespace's Secrets.

    def readiness(self) -> Readiness:
        with self.converse() as frames:
            return ask(frames, {"kind": "ready", "patience": 0})

    def sync(self, directory: Path, on_progress: OnProgress | None = None, env_files: Sequence[Path] = ()) -> Synced:
        with self.converse() as frames:
            folder = CodeFolder(directory, bool(self.shape.slurm), env_files=env_files)
            return sync_directory(frames, folder, on_progress)

    def run(
        self, job: Job, print_lines: PrintLines, on_progress: OnProgress | None = None, on_loss: OnLoss | None = None
    ) -> tuple[Record, str]:
        """Also returns its name. If some output does not come back, `on_loss` takes the error that would be raised."""
        result = self._run(job, self._named(job), _in_lines(print_lines), on_progress, on_loss)
        return Record(attempt=result["attempt"]).ended_by(_failure(result)), result.get("name", "")

    def detach(self, job: Job, on_progress: OnProgress | None = None) -> str:
        """Returns the run's name, once the pool has its code."""
        request: Run = {**self._named(job), "detach": True, "output": job.outputs}
        with self.converse() as frames:
            if job.code:
                sync_directory(frames, code_of(job), on_progress)
            result = follow_run(frames, request, lambda *_: None)
        if failure := _failure(result):
            raise ClusterError(f"{failure.cause.message}. {failure.cause.fix}")
        return result["name"]

    def call(
        self, job: Job, message: bytes, print_lines: PrintLines, stop_with: Callable[[Callable[[], None]], None]
    ) -> tuple[dict[int, bytes], int, Failure | None, int | None]:
        """Gives every rank the message. Returns their answers, their number, the failure and its rank."""
        answers: dict[str, list[bytes]] = {}
        show = _in_lines(print_lines)

        def hear(source: str, stderr: bool, data: bytes) -> None:
            if not source.startswith(RETURNED):
                return show(source, stderr, data)
            answers.setdefault(source, []).append(data)

        def on_sent(frames: Calling) -> None:
            def stop() -> None:
                with contextlib.suppress(ChannelClosedError):
                    frames.send({"kind": "cancel"})

            for piece in pieces(message):
                frames.send({"kind": "data"}, piece)
            stop_with(stop)

        request: Run = {**self._request_for(job), "call": len(message), "quiet": True}
        result = self._run(job, request, hear, on_sent=on_sent)
        last = f"{RETURNED}{result['attempt']}-"
        by_rank = {
            int(source[len(last) :]): b"".join(answers.pop(source))
            for source in list(answers)
            if source.startswith(last)
        }
        return by_rank, len(result["statuses"]), _failure(result), result["blamed"]

    def _run(
        self,
        job: Job,
        request: Run,
        show: Show,
        on_progress: OnProgress | None = None,
        on_loss: OnLoss | None = None,
        on_sent: Callable[[Calling], None] = lambda frames: None,
    ) -> Result:
        if job.outputs and OFFERS in self.shape.features:
            request["id"] = secrets.token_hex(8)
        with self.converse() as frames:
            if job.code:
                sync_directory(frames, code_of(job), on_progress)
            result = follow_run(frames, request, show, patience=_STOP_PATIENCE, on_sent=lambda: on_sent(frames))
            try:
                if job.outputs and result["attempt"]:
                    workers = request.get("workers") or self.shape.workers
                    self.fetch_output(job.outputs, workers, request.get("workdir"), request.get("id", ""), Path())
            except MpilaunchError as error:
                if not on_loss:
                    raise
                on_loss(error)
            with contextlib.suppress(ChannelClosedError):  # The pool may be going, and the run has its result.
                for note in ask(frames, {"kind": "leave"})["notes"] if "id" in request else ():
                    _log.warning(note)
        return result

    def _named(self, job: Job) -> Run:
        request = self._request_for(job)
        return request if job.check and job.command == ["true"] else {**request, "name": job.name or fresh_name(job)}

    def _request_for(self, job: Job) -> Run:
        if job.on_launcher or job.imported or job.groups or (job.entrypoint and not job.check):
            raise InputError("this job needs pods of its own. Run it without --pool, or use `mpilaunch exec`.")
        keys = {**_REQUEST_KEYS, **({"setup": "setup"} if NAMED_RUNS in self.shape.features else {})}
        given = {key: value for key, value in plain_keys(job).items() if key not in (*keys, *_OF_THE_CLIENT)}
        own = self.own_keys() if given else {}
        differing = {key for key, value in given.items() if not _is_part_of(value, own.get(key))}
        if unused := sorted(differing - set(_OF_SECRETS)):
            _log.info(f"the pool's own {', '.join(unused)} apply, not this job's")
        chosen = {field: getattr(job, key) for key, field in keys.items() if key in job.model_fields_set}
        request = cast("Run", {"kind": "run", "stdin": False, "per_node": job.runs_per_node, **chosen})
        if not job.setup:
            request.pop("setup", None)
        if "gpus" in job.model_fields_set:
            request["per_worker"] = job.ranks_per_worker
        has_new_secrets = "env_from_secrets" in differing or (
            "secret_env" in differing and any(job.secret_env.values())
        )
        if variables := {**(self.read_secrets(job) if has_new_secrets else {}), **own_secrets(job)}:
            request["env"] = {**with_their_names(variables), **job.env}
        return request

    def execute(self, command: Sequence[str], show: Show, stdin: int | None) -> tuple[int | None, Failure | None]:
        """On the bastion."""
        with self.converse() as frames:
            return execute_over(frames, command, show, stdin)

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

    def fetch_output(self, outputs: list[str], size: int, workdir: str | None, run: str, folder: Path) -> None:
        wanted, workers = [Wanted.output(each) for each in outputs], range(size)
        merger = Merger(folder, wanted, self.since)
        self._fetch(merger, listing("paths", wanted, workdir, run), workers)
        if unmatched := [path for path, each in zip(outputs, wanted, strict=True) if each not in merger.matched]:
            names = names_on(only(self.sources, workers), listing("written", (), workdir, run)) if run else ""
            instead = f". They wrote {names}, which `mpilaunch cp {self.name}:` fetches" if names else ""
            _log.warning(f"warning: no rank made or changed a file at {some_of(unmatched)}{instead}")
        report(merger, place_of(folder, wanted))

    def _fetch(self, merger: Merger, request: ListRequest, workers: Sequence[int] | None) -> None:
        if OFFERS in self.shape.features:
            return fetch_live(only(self.sources, workers), request, merger)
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


def execute_over(
    frames: Calling, command: Sequence[str], show: Show, stdin: int | None
) -> tuple[int | None, Failure | None]:
    """Returns the command's wait status, and what kept it from ending by itself."""
    request: Execute = {"kind": "execute", "command": list(command), "stdin": stdin is not None}
    result = follow_run(frames, request, show, stdin or 0, patience=_STOP_PATIENCE)
    return result["statuses"].get("0"), _failure(result)


def _in_lines(print_lines: PrintLines) -> Show:
    def show(source: str, stderr: bool, data: bytes) -> None:
        *whole, rest = data.split(b"\n")
        lines = [*(each + b"\n" for each in whole), rest]
        print_lines([LogLine(source, stderr or not source.isdigit(), line) for line in lines if line])

    return show


def _is_part_of(value: Any, whole: Any) -> bool:
    """The site profile may have added to the pool's lists and mappings."""
    if isinstance(value, dict) and isinstance(whole, dict):
        return all(_is_part_of(each, whole.get(key)) for key, each in value.items())
    return (
        all(each in whole for each in value) if isinstance(value, list) and isinstance(whole, list) else value == whole
    )


def _on_each_worker(command: Sequence[str]) -> Run:
    return {"kind": "run", "command": list(command), "stdin": False, "plain": True, "quiet": True}


def _failure(result: Result) -> Failure | None:
    return Failure.from_dict(result["failure"]) if result["failure"] else None
