"""Creates a set of objects: all of them, or none."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from ...errors import ClusterError
from ...manifests.pods import LAUNCHER_IP_ANNOTATION
from ...runtime.model.podstate import JOB_LABEL, ROLE_LABEL
from ..kube.api import Api, ApiError, Object, kind_of
from . import preflight

T = TypeVar("T")

WORKLOADS = ("Job", "StatefulSet")
_log = logging.getLogger("mpilaunch")


class Submission:
    def __init__(self, api: Api, name: str, connections: int = 5) -> None:
        """For one job's dozen objects, more connections cost more in handshakes than they save."""
        self.name = name
        self._api = api
        self._pool = ThreadPoolExecutor(connections)
        self._created: list[Object] = []
        self._addresses: dict[str, str] = {}

    @contextlib.contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._pool.shutdown(cancel_futures=True)  # A create that is under way must land before its delete.
            self.roll_back()
            raise
        self._pool.shutdown(wait=False)

    def create_support(self, manifests: list[Object]) -> None:
        support = [each for each in manifests if each["kind"] not in WORKLOADS and each not in self._created]
        for created in self.create_all([each for each in support if each["kind"] != "RoleBinding"]):
            if created["kind"] == "Service":
                self._addresses[created["metadata"]["name"]] = created["spec"]["clusterIP"]
        # Only a Role that exists can be checked against the user's own rights, and so be bound by them.
        self.create_all([each for each in support if each["kind"] == "RoleBinding"])

    def create_workloads(self, manifests: list[Object], owners: Sequence[Object] = ()) -> list[Object]:
        for workload in manifests:
            metadata = workload["spec"]["template"]["metadata"]
            address = self._addresses.get(f"{metadata['labels'].get(JOB_LABEL)}-launcher")
            if address and metadata["labels"].get(ROLE_LABEL) == "worker":
                # DNS could still hold the address of an earlier job of this name.
                metadata["annotations"][LAUNCHER_IP_ANNOTATION] = address
            workload["metadata"].update(_owned_by(owners) if owners else {})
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
        left = False
        while self._created:
            manifest = self._created.pop()
            try:
                self._api.delete(kind_of(manifest), manifest["metadata"]["name"])
            except ClusterError:
                left = True
        if left:
            _log.warning(f"could not remove what was already created; run `mpilaunch delete {self.name}` later")

    def create_all(self, manifests: list[Object]) -> list[Object]:
        return self.at_once([partial(self._create, each) for each in manifests])

    def at_once(self, calls: Sequence[Callable[[], T]]) -> list[T]:
        futures = [self._pool.submit(call) for call in calls]
        wait(futures)
        return [future.result() for future in futures]

    def _create(self, manifest: Object) -> Object:
        self._created.append(manifest)
        try:
            return self._api.create(manifest)
        except ApiError as error:
            # With no answer, or a server's error, it may exist all the same.
            if 0 < error.status < 500:
                self._created.remove(manifest)
            raise preflight.explain(self._api, self.name, manifest, error) from None


def _owned_by(jobs: Sequence[Object]) -> Object:
    owners = [{key: job["metadata"][key] for key in ("name", "uid")} for job in jobs]
    return {"ownerReferences": [{"apiVersion": "batch/v1", "kind": "Job", **owner} for owner in owners]}
