"""A pool in a cluster: a bastion and its waiting workers."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...errors import ClusterError, InputError, MpilaunchError
from ...runtime.model.config import STORE_WAIT_VARIABLE
from ...runtime.model.podstate import Obstacle
from ...runtime.model.record import Failure
from ...runtime.model.shape import CALLS, NAMED_RUNS, OFFERS, STORE_WAIT_SWITCH
from ...runtime.pod.command import as_text
from ...runtime.wire.calling import ask
from ...spec.job import Job
from ...spec.naming import name_after
from ..creating.preflight import read_secrets
from ..files.delivery import await_launcher
from ..files.fetching import listing, names_on, pods_of, start_of
from ..files.syncing import OnProgress
from ..job import ClusterJob
from ..kube.api import Object
from ..kube.podstream import ConnectionLostError, conversation
from ..kube.verbs import runtime_command
from ..state.monitor import Monitor
from ..state.origin import keys_of
from ..state.snapshot import Snapshot, take_snapshot
from ..state.status import Status, status_of, written_record
from .calls import OnLoss, PoolCalls, PrintLines

_LISTING_PATIENCE = 15.0


class ClusterPool:
    def __init__(self, job: ClusterJob, snapshot: Snapshot | None = None) -> None:
        self.job, self.name, self.api = job, job.name, job.api
        self.snapshot = snapshot or self._look()

    @property
    def bastion(self) -> Object:
        bastion = self.snapshot.running_launcher
        if bastion is None or written_record(self.snapshot).finished:
            with contextlib.closing(Monitor(self.api, self.name)) as monitor:
                bastion, self.snapshot = await_launcher(monitor), monitor.snapshot
                if bastion is None:
                    raise _ended(monitor.status)
        return bastion

    @property
    def calls(self) -> PoolCalls:
        bastion = self.bastion
        return PoolCalls(
            self.name,
            self.snapshot.shape,
            runtime_command(bastion),
            lambda: conversation(self.api, bastion),
            lambda: pods_of(self.api, self.name),
            start_of(self.snapshot, self.api),
            self._own_keys,
            lambda job: read_secrets(self.api, job.model_copy(update={"volumes": []})),
        )

    def unfetched(self) -> str:
        """Names new files, as far as the pods say so at once."""

        def look() -> None:
            with contextlib.suppress(MpilaunchError):
                found.append(names_on(lambda: pods_of(self.api, self.name), listing("unfetched")))

        found: list[str] = []
        if OFFERS in self.snapshot.shape.features:
            looking = threading.Thread(target=look, daemon=True)
            looking.start()
            looking.join(_LISTING_PATIENCE)
        return "".join(found)

    def await_ready(self, workers: int, on_waiting: Callable[[Obstacle | None], None]) -> str:
        """Returns what the pool says of itself."""
        deadline = None
        with contextlib.closing(Monitor(self.api, self.name)) as monitor:
            while not monitor.status.finished:
                on_waiting(monitor.waiting)
                if not monitor.until(lambda: monitor.snapshot.running_launcher, 0.5):
                    continue
                with (
                    contextlib.suppress(ConnectionLostError),
                    conversation(self.api, monitor.snapshot.launchers[-1]) as frames,
                ):
                    while not monitor.status.finished:
                        answer = ask(frames, {"kind": "ready", "workers": workers, "patience": 1})
                        if answer["ready"]:
                            self.snapshot = monitor.snapshot
                            return answer["banner"]
                        on_waiting(monitor.waiting)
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

    def run(
        self, job: Job, print_lines: PrintLines, on_progress: OnProgress | None = None, on_loss: OnLoss | None = None
    ) -> Status:
        if STORE_WAIT_VARIABLE in job.env:
            self.snapshot.require(STORE_WAIT_SWITCH)
        record, name = self.calls.run(self._with_a_free_name(job), print_lines, on_progress, on_loss)
        status = replace(status_of(self.snapshot, record), command=as_text(job.command), commit=None, dirty=None)
        size = {"workers": job.workers} if "workers" in job.model_fields_set else {}
        size |= {"slots": job.ranks_per_worker} if job.model_fields_set & {"slots", "gpus"} else {}
        return replace(status, name=name, pool=False, on_pool=self.name, **size) if name else status  # type: ignore[arg-type]

    def detach(self, job: Job, on_progress: OnProgress | None = None) -> str:
        self.snapshot.require(NAMED_RUNS)
        return self.calls.detach(self._with_a_free_name(job), on_progress)

    def call(
        self, job: Job, message: bytes, print_lines: PrintLines, stop_with: Callable[[Callable[[], None]], None]
    ) -> tuple[dict[int, bytes], int, Failure | None, int | None]:
        self.snapshot.require(CALLS)
        return self.calls.call(job, message, print_lines, stop_with)

    def _with_a_free_name(self, job: Job) -> Job:
        """A job's name would hide the run's."""
        is_taken = job.name and job.name != self.name and self.api.get("Job", job.name)
        return job.model_copy(update={"name": name_after(job.name or "")}) if is_taken else job

    def _own_keys(self) -> dict[str, Any]:
        with contextlib.suppress(ClusterError):
            return keys_of(self.api, self.snapshot) or {}
        return {}

    def worker_name(self, ordinal: int) -> str:
        return self.snapshot.shape.layout.worker_name(self.name, ordinal)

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


def _ended(status: Status) -> ClusterError:
    cause = f"{status.cause.message}. {status.cause.fix}" if status.cause else status.state
    return ClusterError(f"the pool {status.name} has ended: {cause} `mpilaunch logs {status.name}` has its log.")
