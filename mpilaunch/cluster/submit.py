"""Creates a job's objects: all of them, or none."""

from __future__ import annotations

import logging
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ..errors import ClusterError, InputError
from ..manifests.code import CodeTooLargeError
from ..manifests.codefiles import require_directory
from ..manifests.plan import Plan, plan_for
from ..manifests.pods import LAUNCHER_IP_ANNOTATION
from ..manifests.rendering import build_manifests, build_staging_pod
from ..runtime.podstate import ROLE_LABEL
from ..spec.job import Job
from ..spec.naming import fresh_name
from . import preflight
from .api import Api, ApiError, Object, kind_of
from .delivery import upload_to_launcher, upload_to_staging
from .handle import JobHandle, connect
from .syncing import OnProgress

T = TypeVar("T")

DEFAULT_TTL = 7 * 86400

_WORKLOADS = ("Job", "StatefulSet")
_log = logging.getLogger("mpilaunch")


def submit(job: Job, *, context: str | None = None) -> JobHandle:
    """Starts the job, which then goes on without this process and expires `ttl` after its end.

    It returns at once, unless the code is too large for the manifests: then it returns after the upload.
    """
    if job.output:
        raise InputError("output: only an attached `mpilaunch run` can bring files back. Write them to a volume.")
    return create(job, context)


def create(job: Job, context: str | None, pool: bool = False, on_progress: OnProgress | None = None) -> JobHandle:
    name = job.name or fresh_name(job)
    job = job.model_copy(update={"name": name, "ttl": DEFAULT_TTL if job.ttl is None else job.ttl})
    plan, manifests = _plan_and_build(job, pool)
    api = connect(job.namespace, context)
    with ThreadPoolExecutor(16) as threads:
        submission = _Submission(api, name, threads)
        if not submission.check(job, plan, manifests):
            _log.info(f"using the job layout, since you may not create Roles in namespace {api.namespace}")
            plan = replace(plan, layout="job")
            manifests = build_manifests(job, plan)
        try:
            submission.create_support(manifests)
            if job.code and plan.code == "staged":
                pod = build_staging_pod(job, plan)
                submission.create_all([pod])
                upload_to_staging(api, pod["metadata"]["name"], job.code, job.start_timeout, on_progress)
                api.delete("Pod", pod["metadata"]["name"])
            submission.create_workloads(manifests)
            if job.code and plan.code == "upload":
                upload_to_launcher(api, name, job.code, on_progress)
        except BaseException:
            submission.roll_back()
            raise
    return JobHandle(api, name)


def _plan_and_build(job: Job, pool: bool) -> tuple[Plan, list[Object]]:
    plan = plan_for(job, pool)
    if job.code and pool:
        require_directory(job.code)
        plan = replace(plan, code="upload")  # So that later syncs know what is there.
    try:
        return plan, build_manifests(job, plan)
    except CodeTooLargeError:
        plan = replace(plan, code="upload")
        if job.staging:
            plan = replace(plan, code="staged", staging_folder=f"{plan.name}-{secrets.token_hex(6)}")
        return plan, build_manifests(job, plan)


class _Submission:
    def __init__(self, api: Api, name: str, pool: ThreadPoolExecutor) -> None:
        self._api = api
        self._name = name
        self._pool = pool
        self._created: list[Object] = []
        self._launcher_address = ""

    def check(self, job: Job, plan: Plan, manifests: list[Object]) -> bool:
        """Returns False if the layout is ours to choose, and this one needs Roles that the user may not create."""
        api, name, queued = self._api, self._name, bool(job.uses_kueue or job.gang)
        templates = [manifest["spec"]["template"] for manifest in manifests if manifest["kind"] in _WORKLOADS]
        checks: list[Callable[[], object]] = [lambda: preflight.check_name(api, name)]
        checks += [lambda: preflight.check_keys(api, str(job.secret))] if job.secret else []
        checks += [partial(preflight.check_pod, api, name, each, queued) for each in templates]
        may_choose = job.layout is None and plan.layout == "statefulset"
        *_, roles_allowed = self._all([*checks, lambda: not may_choose or preflight.may_create(api, manifests)])
        if job.layout is None and job.uses_kueue:
            _log.info("using the job layout, so that Kueue admits the job as one workload")
        if not roles_allowed and job.launcher_patch:
            raise InputError(
                "launcher_patch: you may not create Roles, so the job has no launcher pod. Use worker_patch."
            )
        return bool(roles_allowed)

    def create_support(self, manifests: list[Object]) -> None:
        support = [manifest for manifest in manifests if manifest["kind"] not in _WORKLOADS]
        launcher_service, *_ = self.create_all([each for each in support if each["kind"] != "RoleBinding"])
        self._launcher_address = launcher_service["spec"]["clusterIP"]
        # Only a Role that exists can be checked against the user's own rights, and so be bound by them.
        self.create_all([each for each in support if each["kind"] == "RoleBinding"])

    def create_workloads(self, manifests: list[Object]) -> None:
        job, *statefulsets = [manifest for manifest in manifests if manifest["kind"] in _WORKLOADS]
        for workload in (job, *statefulsets):
            metadata = workload["spec"]["template"]["metadata"]
            if metadata["labels"].get(ROLE_LABEL) == "worker":
                # DNS could still hold the address of an earlier job of this name.
                metadata["annotations"][LAUNCHER_IP_ANNOTATION] = self._launcher_address
        (created,) = self.create_all([job])
        # So that the Job's expiry, or its deletion, takes everything along.
        owner = {"apiVersion": "batch/v1", "kind": "Job", "name": self._name, "uid": created["metadata"]["uid"]}
        owned = {"ownerReferences": [owner]}
        self.create_all([{**each, "metadata": {**each["metadata"], **owned}} for each in statefulsets])
        support = [(kind_of(each), each["metadata"]["name"]) for each in manifests if each["kind"] not in _WORKLOADS]
        self._all([partial(self._api.patch, kind, name, {"metadata": owned}) for kind, name in support])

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

    def create_all(self, manifests: list[Object]) -> list[Object]:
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
