"""Ways into the pods of a job or a pool that runs, or that keeps them after a failure."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..runtime.model.podstate import ordinal_of
from ..runtime.model.record import HOSTFILE_FILE, Failure
from ..runtime.model.shape import OFFERS, VISITS
from ..runtime.wire.calling import Show
from ..runtime.wire.frames import ChannelClosedError
from .files.delivery import await_pod
from .files.output import JobFiles
from .job import ClusterJob, named_group
from .kube.api import Object
from .kube.podstream import conversation
from .pool.calls import WorkerResult, execute_over
from .pool.pool import ClusterPool
from .state.settling import settled_record
from .state.snapshot import Snapshot, take_snapshot
from .state.status import is_kept, results_of

if TYPE_CHECKING:
    from ..runtime.wire.answers import Calling

_CALLS_AT_ONCE = 64


def place_in(snapshot: Snapshot, worker: int | None) -> Object | None:
    """With no worker it is a pool's bastion, or else rank 0's, whose seat a spare may have taken."""
    if worker is not None:
        return snapshot.running_worker(worker)
    if snapshot.shape.pool:
        return snapshot.running_launcher
    first = snapshot.record_data.get(HOSTFILE_FILE, "").replace(":", " ").split()[:1]
    seated = (ordinal_of(pod) for pod in snapshot.live_pods if [pod["status"].get("podIP")] == first)
    return snapshot.running_worker(next(seated, 0) or 0)


class Visitor:
    """With a group, workers count within that. Else they count through the whole job."""

    def __init__(self, job: ClusterJob, group: str | None = None) -> None:
        self.job = job
        self.snapshot = take_snapshot(job.api, job.name)
        self.pool = ClusterPool(job, self.snapshot) if self.snapshot.shape.pool else None
        self._ordinals = range(self.snapshot.shape.workers + self.snapshot.shape.spares)
        self._ordinals = self._ordinals[named_group(self.snapshot, group).seats] if group else self._ordinals
        self._group = group

    def ordinal(self, worker: int | None) -> int | None:
        if worker not in (None, *range(len(self._ordinals))):
            whose = f"the group {self._group}" if self._group else self.job.name
            raise InputError(f"--worker: {whose} has the workers 0 to {len(self._ordinals) - 1}.")
        return None if worker is None and not self._group else self._ordinals[worker or 0]

    def running_workers(self) -> list[int]:
        return [worker for worker, each in enumerate(self._ordinals) if self.snapshot.running_worker(each)]

    def pod(self, worker: int | None) -> Object:
        """Waits for it to start."""
        worker = self.ordinal(worker)
        self.snapshot.require(VISITS)
        pod = place_in(self.snapshot, worker)
        if not pod or not self._has_its_pods:
            with self.job.monitored() as monitor:
                pod = await_pod(monitor, lambda: place_in(monitor.snapshot, worker))
                self.snapshot = monitor.snapshot
        if not pod:
            keep = "" if self.pool else " With --keep 30m, a job that fails holds them for a look."
            raise InputError(f"{self.job.name} has ended, and its pods are gone.{keep}")
        return pod

    def execute(
        self, command: Sequence[str], show: Show, stdin: int | None, worker: int | None
    ) -> tuple[int | None, Failure | None]:
        if self.pool and worker is None:
            return self.pool.calls.execute(command, show, stdin)
        with conversation(self.job.api, self.pod(worker), "enter") as frames:
            return execute_over(frames, command, show, stdin)

    def execute_everywhere(self, command: Sequence[str]) -> tuple[list[WorkerResult], Failure | None]:
        if self.pool:
            return self.pool.calls.execute_everywhere(command)

        pods: list[Object] = []
        talks: list[Calling] = []
        is_over = threading.Event()

        def on(worker: int) -> tuple[WorkerResult, Failure | None]:
            said = bytearray(), bytearray()
            with conversation(self.job.api, pods[worker], "enter") as frames:
                talks.append(frames)
                if is_over.is_set():
                    raise CancelledError
                status, failure = execute_over(frames, command, lambda _, err, data: said[err].extend(data), None)
            return WorkerResult(self._ordinals[worker], bytes(said[False]), bytes(said[True]), status), failure

        for worker in range(len(self._ordinals) - self.snapshot.shape.spares):  # Here, where Ctrl-C ends the wait.
            pods.append(self.pod(worker))
        with ThreadPoolExecutor(_CALLS_AT_ONCE) as threads:
            try:
                outcomes = list(threads.map(on, range(len(pods))))
            except BaseException:
                is_over.set()
                for frames in talks:
                    with contextlib.suppress(ChannelClosedError):
                        frames.send({"kind": "cancel"})
                raise
        return [result for result, _ in outcomes], next((failure for _, failure in outcomes if failure), None)

    def debugger(self, worker: int, rank: int | None = None) -> AbstractContextManager[Calling]:
        return conversation(self.job.api, self.pod(worker), "debug", *([] if rank is None else [str(rank)]))

    def copy(self, path: str, target: Path, worker: int | None) -> None:
        if self.pool:
            return self.pool.calls.copy(path, target, worker)
        ordinal = self.ordinal(worker)
        snapshot, name = self.snapshot, self.job.name
        snapshot.require(OFFERS)
        files, record = JobFiles(self.job.api, snapshot, target, path), settled_record(self.job.api, snapshot)
        results = results_of(snapshot, record)
        wants_results = not path and worker is None and results and results.state == "waiting"
        if not record.finished or (is_kept(snapshot, record) and not wants_results):
            with contextlib.suppress(InputError):
                self.pod(worker)
            return files.fetch_meanwhile(ordinal)
        if not snapshot.shape.output:
            raise InputError(f"the job {name} has ended, and keeps no files. Run it with --output PATH, or --keep 30m.")
        if worker is not None:
            raise InputError("--worker is for pods that run. Of a finished job, every worker's files come back.")
        files.fetch()

    @functools.cached_property
    def _has_its_pods(self) -> bool:
        record = settled_record(self.job.api, self.snapshot)
        return not record.finished or is_kept(self.snapshot, record)
