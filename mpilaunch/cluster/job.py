"""A job in a cluster, with all that the command line does to one. The Python API wraps it."""

from __future__ import annotations

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..errors import ClusterError, InputError
from ..logline import LogLine
from ..runtime.model import failures
from ..runtime.model.layout import Group
from ..runtime.model.loglines import GAP
from ..runtime.model.podstate import Obstacle
from ..runtime.model.record import HOSTFILE_FILE
from ..runtime.model.shape import MEASURES, STEP_SIGNALS
from ..runtime.wire.calling import ask
from ..spec.fields import check_namespace
from ..spec.places import profile_path
from .creating.removal import delete_job
from .kube.api import Api, ApiError, Object
from .kube.verbs import ask_launcher
from .logs.reading import read_log
from .state.monitor import Monitor
from .state.settling import end_job, settled_record, with_live_progress
from .state.snapshot import GONE, Snapshot, take_snapshot
from .state.status import Results, Status, results_of, status_of, written_record

if TYPE_CHECKING:
    from ..runtime.model.reports import RankMeasure, StackGroup, WorkerUsage
    from ..runtime.wire.answers import Calling
    from ..runtime.wire.requests import Measure, Scancel

T = TypeVar("T")
# The launcher releases the workers right after it has written the result.
_RELEASE_PATIENCE = 5
# A container that has exited shows as running until its kubelet has looked.
_KUBELET_PATIENCE = 15

_log = logging.getLogger("mpilaunch")


class ClusterJob:
    def __init__(self, api: Api, name: str) -> None:
        self.name = name
        self.namespace = api.namespace
        self.api = api
        self._lock = threading.Lock()
        self._monitor: Monitor | None = None
        self._monitor_users = 0
        self._last_seen: Snapshot | None = None

    def status(self) -> Status:
        return current_status(self.api, take_snapshot(self.api, self.name))

    def wait(
        self, timeout: float | None = None, on_waiting: Callable[[Obstacle | None], object] | None = None
    ) -> Status:
        deadline = None if timeout is None else time.monotonic() + timeout
        reported = None
        with self.monitored() as monitor:
            while not monitor.status.finished:
                left = None if deadline is None else max(0, deadline - time.monotonic())
                if not monitor.until(lambda: monitor.status.finished or monitor.waiting != reported, left):  # noqa: B023
                    raise TimeoutError(f"the job {self.name} has not finished after {timeout:g} s")
                reported = monitor.waiting
                if on_waiting:
                    on_waiting(reported)
            if monitor.snapshot.statefulset and not monitor.status.kept_until:
                monitor.until(
                    lambda: monitor.snapshot.workers_released or not monitor.snapshot.running_launcher,
                    _RELEASE_PATIENCE,
                )
            self._last_seen = monitor.snapshot
            return monitor.status

    def results(self) -> Results | None:
        with contextlib.suppress(InputError):  # There may be only what a submission has left.
            snapshot = take_snapshot(self.api, self.name)
            return results_of(snapshot, written_record(snapshot))
        return None

    def fetch_output(self, folder: Path) -> bool:
        """Call it after `wait`. Returns whether the job has any."""
        snapshot = self._last_seen
        if not snapshot or not snapshot.shape.output or GONE in snapshot.job:
            return False
        from .files.output import JobFiles

        JobFiles(self.api, snapshot, folder).fetch()
        return True

    def cancel(self) -> Status:
        """Also frees the pods that a failed job keeps."""
        self.request_cancel()
        with self.monitored() as monitor:
            monitor.until(lambda: monitor.status.finished)
            monitor.until(lambda: not monitor.status.kept_until, _KUBELET_PATIENCE)
            return self.wait()

    def delete(self, wait: bool = True, may_be_gone: bool = False) -> None:
        delete_job(self.api, self.name, wait, may_be_gone)

    def scale(self, workers: int) -> None:
        from ..spec.job import MAX_WORKERS

        snapshot = take_snapshot(self.api, self.name)
        shape = snapshot.shape
        if written_record(snapshot).finished or snapshot.workers_released:
            raise InputError(f"{self.name} has ended. `mpilaunch why {self.name}` says how.")
        if shape.pool and not shape.layout.can_resize:
            raise InputError(f"in the job layout a pool has a fixed size. Run `mpilaunch down {self.name}` first.")
        if not shape.pool and not shape.min_workers:
            raise InputError(f"the job {self.name} has a fixed size. Submit it with --min-workers to scale it.")
        if not (least := shape.min_workers or 1) <= workers <= MAX_WORKERS:
            raise InputError(f"{self.name} takes from {least} to {MAX_WORKERS} workers, and not {workers}.")
        # With the version, so that this fails if the job has just ended and released them.
        version = {"resourceVersion": (snapshot.statefulset or {}).get("metadata", {}).get("resourceVersion")}
        try:
            patch = {"metadata": version, "spec": {"replicas": workers + shape.spares}}
            self.api.patch("StatefulSet", f"{self.name}-worker", patch)
        except ApiError as error:
            if error.status != 409:
                raise
            self.scale(workers)

    def hostfile(self) -> str:
        snapshot = take_snapshot(self.api, self.name)
        text, launcher = snapshot.record_data.get(HOSTFILE_FILE), snapshot.running_launcher
        if not text and launcher:
            text = (ask_launcher(self.api, launcher, "show", HOSTFILE_FILE) or b"").decode()
        if not text:
            raise ClusterError(
                f"the job {self.name} has no hostfile now. One is written when every worker has started, "
                "and in the job layout it goes when the job ends."
            )
        return text

    def stacks(self, group: str | None = None) -> list[StackGroup]:
        if group:
            named_group(take_snapshot(self.api, self.name), group)
        found = self._ask(lambda frames: ask(frames, {"kind": "stacks"})["groups"]) or []
        return [each for each in found if group in (None, each.get("group"))]

    def usage(self) -> list[WorkerUsage]:
        return self._ask(lambda frames: ask(frames, {"kind": "usage"})["workers"]) or []

    def measure(self, seconds: float, with_places: bool, group: str | None = None) -> list[RankMeasure]:
        snapshot = take_snapshot(self.api, self.name)
        snapshot.require(MEASURES)
        if group:
            named_group(snapshot, group)
        request: Measure = {"kind": "measure", "seconds": seconds, "with_places": with_places}
        found = self._ask(lambda frames: ask(frames, request)["ranks"]) or []
        return [each for each in found if group in (None, each.get("group"))]

    def signal(self, request: Scancel) -> None:
        if "step" in request:
            take_snapshot(self.api, self.name).require(STEP_SIGNALS)
        self._ask(lambda frames: ask(frames, request))

    def _ask(self, asking: Callable[[Calling], T]) -> T | None:
        """The launcher's answer, or None if there is no launcher or it leaves instead of answering."""
        from .kube.podstream import ConnectionLostError, conversation

        snapshot = take_snapshot(self.api, self.name)
        launcher = snapshot.running_launcher
        if launcher is None or written_record(snapshot).finished:
            return None
        try:
            with conversation(self.api, launcher) as frames:
                return asking(frames)
        except (ConnectionLostError, ApiError) as error:
            if not (isinstance(error, ApiError) and error.status == 403) and self._has_left(launcher):
                return None
            raise

    def _has_left(self, launcher: Object) -> bool:
        def is_gone() -> bool:
            running = monitor.snapshot.running_launcher
            return monitor.status.finished or not running or running["metadata"]["uid"] != launcher["metadata"]["uid"]

        with self.monitored() as monitor:
            return monitor.until(is_gone, _KUBELET_PATIENCE)

    def request_cancel(self) -> None:
        snapshot = take_snapshot(self.api, self.name)
        launcher = snapshot.running_launcher
        if launcher and ask_launcher(self.api, launcher, "cancel") is not None:
            return
        # There is no launcher to ask, perhaps because it has finished this very moment.
        snapshot = take_snapshot(self.api, self.name) if launcher else snapshot
        record = settled_record(self.api, snapshot)
        if not record.finished:
            if snapshot.running_launcher:
                problem = "cannot reach into the launcher, which takes the rights to get and to create pods/exec"
                _log.warning(f"{problem}. So the pods are deleted, and the log goes with them")
            end_job(self.api, snapshot, record.ended_by(failures.cancelled()))

    def log_batches(self, follow: bool, rank: int | None, group: str | None = None) -> Iterator[list[LogLine]]:
        with self.monitored() as monitor:
            status, shape = monitor.status, monitor.snapshot.shape
            size = max([status.workers, *(each.size for each in status.attempts)]) * status.slots
            size = sum(each.workers * each.slots for each in shape.groups) or size
            if rank is not None and not 0 <= rank < size:
                raise InputError(f"the job {self.name} has no rank {rank}. Its ranks are 0 to {size - 1}.")
            ordinals = range(shape.workers)[named_group(monitor.snapshot, group).seats] if group else ()
            also = {GAP, *(f"setup-{ordinal}" for ordinal in ordinals if rank is None)}
            for batch in read_log(self.api, monitor, follow):
                if rank is None and not group:
                    yield batch
                    continue
                yield [
                    line
                    for line in batch
                    if line.source in also or (rank in (None, line.rank) and (group or line.group) == line.group)
                ]

    @contextlib.contextmanager
    def monitored(self) -> Iterator[Monitor]:
        """Threads that wait and read at the same time share one set of watches."""
        with self._lock:
            monitor = self._monitor = self._monitor or Monitor(self.api, self.name)
            self._monitor_users += 1
        try:
            yield monitor
        finally:
            with self._lock:
                self._monitor_users -= 1
                if not self._monitor_users:
                    monitor.close()
                    self._monitor = None


def connect(namespace: str | None, context: str | None) -> Api:
    """With no namespace it is the site profile's, and else the context's."""
    if namespace is not None:
        checked("namespace", check_namespace, namespace)
    elif profile_path():
        from ..spec.profile import load_profile

        namespace = load_profile().keys.namespace
    return Api(namespace, context)


def named_group(snapshot: Snapshot, name: str) -> Group:
    groups = {group.name: group for group in snapshot.shape.groups}
    if name not in groups:
        fix = f"Its groups are {', '.join(groups)}" if groups else "Drop --group"
        raise InputError(f"the job {snapshot.name} has no group {name!r}. {fix}.")
    return groups[name]


def current_status(api: Api, snapshot: Snapshot) -> Status:
    return status_of(snapshot, with_live_progress(api, snapshot, settled_record(api, snapshot)))


def checked(key: str, check: Callable[[str], str], value: str) -> None:
    try:
        check(value)
    except ValueError as error:
        raise InputError(f"{key}: {error}.") from None
