"""Creates a job's objects: all of them, or none."""

from __future__ import annotations

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from ..errors import ClusterError, InputError
from ..manifests.pods import LAUNCHER_IP_ANNOTATION
from ..manifests.rendering import build_manifests, choose_layout
from ..runtime.podstate import ROLE_LABEL
from ..spec.job import Job
from ..spec.naming import fresh_name
from . import preflight
from .api import Api, ApiError, Object, kind_of
from .handle import JobHandle, connect

T = TypeVar("T")

DEFAULT_TTL = 7 * 86400

_WORKLOADS = ("Job", "StatefulSet")
_log = logging.getLogger("mpilaunch")


def submit(job: Job, *, context: str | None = None) -> JobHandle:
    """Starts the job and returns at once. It goes on without this process, and expires `ttl` after its end."""
    name = job.name or fresh_name(job)
    job = job.model_copy(update={"name": name, "ttl": DEFAULT_TTL if job.ttl is None else job.ttl})
    manifests = build_manifests(job)
    api = connect(job.namespace, context)
    with ThreadPoolExecutor(16) as pool:
        submission = _Submission(api, name, pool)
        manifests = submission.check(job, manifests)
        try:
            submission.create(manifests)
        except BaseException:
            submission.roll_back()
            raise
    return JobHandle(api, name)


class _Submission:
    def __init__(self, api: Api, name: str, pool: ThreadPoolExecutor) -> None:
        self._api = api
        self._name = name
        self._pool = pool
        self._created: list[Object] = []

    def check(self, job: Job, manifests: list[Object]) -> list[Object]:
        """Returns the manifests to create, which are those of the job layout if the user may not create Roles."""
        api, name, queued = self._api, self._name, bool(job.uses_kueue or job.gang)
        templates = [manifest["spec"]["template"] for manifest in manifests if manifest["kind"] in _WORKLOADS]
        checks: list[Callable[[], object]] = [lambda: preflight.check_name(api, name)]
        checks += [lambda: preflight.check_keys(api, str(job.secret))] if job.secret else []
        checks += [partial(preflight.check_pod, api, name, each, queued) for each in templates]
        may_choose = job.layout is None and choose_layout(job) == "statefulset"
        *_, roles_allowed = self._all([*checks, lambda: not may_choose or preflight.may_create(api, manifests)])
        if job.layout is None and job.uses_kueue:
            _log.info("using the job layout, so that Kueue admits the job as one workload")
        if roles_allowed:
            return manifests
        if job.launcher_patch:
            raise InputError(
                "launcher_patch: you may not create Roles, so the job has no launcher pod. Use worker_patch."
            )
        _log.info(f"using the job layout, since you may not create Roles in namespace {api.namespace}")
        return build_manifests(job.model_copy(update={"layout": "job"}))

    def create(self, manifests: list[Object]) -> None:
        support = [manifest for manifest in manifests if manifest["kind"] not in _WORKLOADS]
        # A user who may not bind any Role may still bind one that exists and gives no more than they have.
        launcher_service, *_ = self._create_all([each for each in support if each["kind"] != "RoleBinding"])
        self._create_all([each for each in support if each["kind"] == "RoleBinding"])
        job, *statefulsets = [manifest for manifest in manifests if manifest["kind"] in _WORKLOADS]
        for workload in (job, *statefulsets):
            metadata = workload["spec"]["template"]["metadata"]
            if metadata["labels"].get(ROLE_LABEL) == "worker":
                # DNS could still hold the address of an earlier job of this name.
                metadata["annotations"][LAUNCHER_IP_ANNOTATION] = launcher_service["spec"]["clusterIP"]
        (owner,) = self._create_all([job])
        # So that the Job's expiry, or its deletion, takes everything along.
        owned = {
            "ownerReferences": [
                {"apiVersion": "batch/v1", "kind": "Job", "name": self._name, "uid": owner["metadata"]["uid"]}
            ]
        }
        self._create_all([{**each, "metadata": {**each["metadata"], **owned}} for each in statefulsets])
        self._all(
            [partial(self._api.patch, kind_of(each), each["metadata"]["name"], {"metadata": owned}) for each in support]
        )

    def roll_back(self) -> None:
        self._pool.shutdown(cancel_futures=True)  # A create that is under way must land before its delete.
        left = []
        for manifest in reversed(self._created):
            try:
                self._api.delete(kind_of(manifest), manifest["metadata"]["name"])
            except ClusterError:
                left.append(manifest)
        if left:
            _log.warning(f"could not remove what was already created; run `mpilaunch delete {self._name}` later")

    def _create_all(self, manifests: list[Object]) -> list[Object]:
        return self._all([partial(self._create, each) for each in manifests])

    def _create(self, manifest: Object) -> Object:
        self._created.append(manifest)
        try:
            return self._api.create(manifest)
        except ApiError as error:
            # With no answer, or a server's error, it may exist all the same.
            if 0 < error.status < 500:
                self._created.remove(manifest)
            raise preflight.explain(self._api, self._name, manifest, error) from None

    def _all(self, calls: list[Callable[[], T]]) -> list[T]:
        futures = [self._pool.submit(call) for call in calls]
        wait(futures)
        return [future.result() for future in futures]
