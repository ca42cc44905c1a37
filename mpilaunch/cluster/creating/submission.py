"""Creates a set of objects: all of them, or none, even if this process is killed.

Until the last step, all belong to an anchor: a Job with no pods, which expires unless this process renews it. The
cluster's garbage collector would then delete them. The last step deletes the anchor and leaves them be.
"""

from __future__ import annotations

import contextlib
import logging
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from ...errors import ClusterError
from ...manifests.pods import LAUNCHER_IP_ANNOTATION
from ...runtime.model.podstate import JOB_LABEL, QUEUE_LABEL, ROLE_LABEL
from ..kube.api import Api, ApiError, Object, kind_of
from ..state.snapshot import is_ours
from . import preflight

T = TypeVar("T")

WORKLOADS = ("Job", "StatefulSet")
LEASE = 40
_ROLL_BACK_PATIENCE = 3.0
_NOT_COPIED = ("mpilaunch/", "kueue.")
_log = logging.getLogger("mpilaunch")


class Submission:
    def __init__(self, api: Api, name: str, connections: int = 5) -> None:
        """For one job's dozen objects, more connections cost more in handshakes than they save."""
        self.name = name
        self._api = api
        self._pool = ThreadPoolExecutor(connections)
        self._created: list[Object] = []
        self._addresses: dict[str, str] = {}
        self._anchor: Object | None = None
        self._queue_of_helpers: str | None = None
        self._is_over = threading.Event()

    @property
    def default_queue(self) -> str | None:
        """Kueue's, which takes every Job that names none. The anchor shows it."""
        return self._anchor["metadata"]["labels"].get(QUEUE_LABEL) if self._anchor else None

    @property
    def needs_a_queue(self) -> bool:
        """Whether Kueue holds a Job that names none for ever."""
        return bool(self._anchor and self._anchor["spec"].get("suspend") and not self.default_queue)

    def queue_helpers_in(self, queue: str) -> None:
        self._queue_of_helpers = queue
        self._api.patch("Job", f"{self.name}-submission", {"metadata": {"labels": {QUEUE_LABEL: queue}}})

    @contextlib.contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        with _unwinding_on_signals(), contextlib.ExitStack() as stack:
            stack.callback(self._is_over.set)
            try:
                yield
                self._commit()
            except BaseException:
                self._pool.shutdown(cancel_futures=True)  # A create that is under way must land before its delete.
                self.roll_back()
                raise
            self._pool.shutdown(wait=False)

    def begin(self, manifests: list[Object]) -> None:
        """Also claims the name."""
        job = next(each for each in manifests if is_ours(each))
        # The job's own pod, which the cluster's policies must accept anyway.
        template = {**job["spec"]["template"], "metadata": {}}
        labels = {key: value for key, value in job["metadata"]["labels"].items() if not key.startswith(_NOT_COPIED)}
        marks = {"labels": {**labels, JOB_LABEL: self.name}, "annotations": {"mpilaunch/client": os.urandom(8).hex()}}
        anchor = {
            **job,
            "metadata": {"name": f"{self.name}-submission", **marks},
            "spec": {
                "parallelism": 0,
                "activeDeadlineSeconds": LEASE,
                "ttlSecondsAfterFinished": 0,
                "template": template,
            },
        }
        try:
            self._anchor = self._create(anchor)
        except ApiError:
            self._created.clear()  # If it exists after all, it expires.
            raise
        threading.Thread(target=self._renew, args=(self._anchor, time.monotonic()), daemon=True).start()

    def _renew(self, anchor: Object, began: float) -> None:
        while not self._is_over.wait(LEASE / 4) and self._anchor is anchor:
            patch = {"spec": {"activeDeadlineSeconds": int(time.monotonic() - began) + LEASE}}
            with contextlib.suppress(ApiError):
                self._api.patch(
                    "Job", anchor["metadata"]["name"], {**patch, "metadata": {"uid": anchor["metadata"]["uid"]}}
                )

    def _commit(self) -> None:
        # Kueue's Workload for the anchor would be left behind with the rest, and users may not delete those.
        has_a_workload = bool(self._anchor and self._anchor["spec"].get("suspend"))
        if has_a_workload:
            self._set_the_jobs_free()
        try:
            if self._anchor and not self._api.delete(
                "Job", f"{self.name}-submission", keep_dependents=not has_a_workload
            ):
                raise ClusterError(f"{self.name} was deleted, or this command paused for too long. Submit it again.")
        except ApiError as error:
            if not error.is_missing_right:
                raise
            self._set_the_jobs_free()  # The anchor then expires alone.

    def _set_the_jobs_free(self) -> None:
        names = [job["metadata"]["name"] for job in filter(is_ours, self._created)]
        self.at_once([partial(self._api.patch, "Job", name, {"metadata": {"ownerReferences": None}}) for name in names])

    def create_support(self, manifests: list[Object]) -> None:
        support = [each for each in manifests if each["kind"] not in WORKLOADS and each not in self._created]
        for created in self.create_all([each for each in support if each["kind"] != "RoleBinding"]):
            if created["kind"] == "Service":
                self._addresses[created["metadata"]["name"]] = created["spec"]["clusterIP"]
        # Only a Role that exists can be checked against the user's own rights, and so be bound by them.
        self.create_all([each for each in support if each["kind"] == "RoleBinding"])

    def create_workloads(self, manifests: list[Object], owners: Sequence[Object] = ()) -> list[Object]:
        """What belongs to one of the owners is owned by that one alone."""
        by_name = {owner["metadata"]["name"]: [owner] for owner in owners}
        for workload in manifests:
            metadata = workload["spec"]["template"]["metadata"]
            address = self._addresses.get(f"{metadata['labels'].get(JOB_LABEL)}-launcher")
            if address and metadata["labels"].get(ROLE_LABEL) in ("worker", "results", "medic"):
                # DNS could still hold the address of an earlier job of this name.
                metadata["annotations"][LAUNCHER_IP_ANNOTATION] = address
            theirs = by_name.get(workload["metadata"]["labels"][JOB_LABEL], owners)
            workload["metadata"].update(_owned_by(theirs) if theirs else {})
        return self.create_all(manifests)

    def hand_over(self, manifests: list[Object], jobs: list[Object]) -> None:
        """So that a Job's expiry, or its deletion, takes everything along. What an array shares goes with the last."""
        by_name = {job["metadata"]["name"]: [job] for job in jobs}
        patches = [
            partial(self._api.patch, kind_of(each), about["name"], {"metadata": _owned_by(owners)})
            for each in manifests
            if each["kind"] not in WORKLOADS
            for about in [each["metadata"]]
            for owners in [by_name.get(about["labels"][JOB_LABEL], jobs)]
        ]
        self.at_once(patches)

    def roll_back(self) -> None:
        left, self._anchor = False, None
        while self._created:
            manifest = self._created.pop(0)  # The anchor first: if we get no further, the rest follows it.
            try:
                self._api.delete(kind_of(manifest), manifest["metadata"]["name"])
            except ClusterError:
                left = True
        if left:
            _log.warning(f"could not remove what was already created; run `mpilaunch delete {self.name}` later")

    def create_all(self, manifests: list[Object]) -> list[Object]:
        return self.at_once([partial(self._create, each) for each in manifests])

    def in_background(self, call: Callable[[], T]) -> Future[T]:
        return self._pool.submit(call)

    def at_once(self, calls: Sequence[Callable[[], T]]) -> list[T]:
        futures = [self._pool.submit(call) for call in calls]
        wait(futures)
        return [future.result() for future in futures]

    def _create(self, manifest: Object) -> Object:
        if self._anchor and "ownerReferences" not in manifest["metadata"]:
            manifest["metadata"].update(_owned_by([self._anchor]))
        if self._queue_of_helpers and manifest["kind"] in ("Job", "Pod"):
            manifest["metadata"]["labels"].setdefault(QUEUE_LABEL, self._queue_of_helpers)
        self._created.append(manifest)
        try:
            return self._api.create(manifest)
        except ApiError as error:
            # With no answer, or a server's error, it may exist all the same.
            if 0 < error.status < 500:
                self._created.remove(manifest)
            raise preflight.explain(self._api, self.name, manifest, error) from None


@contextlib.contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """The signal still ends the process, once what has been created is gone."""
    in_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if in_main and hasattr(signal, name)]
    numbers, caught = [each for each in numbers if signal.getsignal(each) == signal.SIG_DFL], []

    def restore() -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)

    def unwind(number: int, _: object) -> None:
        restore()
        caught.append(number)
        timer = threading.Timer(_ROLL_BACK_PATIENCE, os.kill, [os.getpid(), number])
        timer.daemon = True
        timer.start()
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, unwind)
    try:
        yield
    finally:
        restore()
        for number in caught:
            signal.raise_signal(number)


def _owned_by(jobs: Sequence[Object]) -> Object:
    owners = [{key: job["metadata"][key] for key in ("name", "uid")} for job in jobs]
    return {"ownerReferences": [{"apiVersion": "batch/v1", "kind": "Job", **owner} for owner in owners]}
