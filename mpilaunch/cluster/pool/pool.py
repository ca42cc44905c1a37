"""A pool in a cluster: a bastion and its waiting workers."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable

from ...errors import ClusterError, InputError, MpilaunchError
from ...runtime.model.config import STORE_WAIT_VARIABLE
from ...runtime.model.podstate import Obstacle
from ...runtime.model.shape import OFFERS, STORE_WAIT_SWITCH
from ...runtime.wire.calling import ask
from ...spec.job import Job
from ..files.delivery import await_launcher
from ..files.fetching import listing, names_on, pods_of, start_of
from ..files.syncing import OnProgress
from ..job import ClusterJob, find_job
from ..kube.api import Object
from ..kube.podstream import ConnectionLostError, conversation
from ..kube.verbs import runtime_command
from ..state.monitor import Monitor
from ..state.snapshot import Snapshot, take_snapshot
from ..state.status import Status, status_of, written_record
from .calls import OnLoss, PoolCalls, PrintLines

_LISTING_PATIENCE = 15.0


class Pool:
    def __init__(
        self, name: str, namespace: str | None, context: str | None, found: tuple[ClusterJob, Snapshot] | None = None
    ) -> None:
        self.job = found[0] if found else find_job(name, namespace, context)
        self.name, self.api = self.job.name, self.job.api
        self.snapshot = found[1] if found else self._look()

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
        record = self.calls.run(job, print_lines, on_progress, on_loss)
        return status_of(self.snapshot, record)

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
