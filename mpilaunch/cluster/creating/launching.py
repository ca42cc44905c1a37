"""From a job and its plan to objects in the cluster, with its code on the way."""

from __future__ import annotations

import contextlib
import secrets
from dataclasses import replace

from ...manifests.code import CodeTooLargeError
from ...manifests.codefiles import code_of, require_directory
from ...manifests.codereport import announce
from ...manifests.origin import origin_of
from ...manifests.plan import Plan, is_held_by_its_user, ordering_label, slurm_job
from ...manifests.rendering import build_manifests, build_staging_pod
from ...runtime.model.podstate import ORIGIN_ANNOTATION
from ...spec.job import Job
from ..files.delivery import upload_to_launcher, upload_to_staging
from ..files.syncing import OnProgress
from ..kube.api import Api, ApiError, Object
from ..state.snapshot import is_ours
from .submission import WORKLOADS, Submission

DEFAULT_TTL = 7 * 86400
_ROOM_FOR_NODES = 100_000


def expiring(job: Job) -> Job:
    return job if job.ttl is not None else job.model_copy(update={"ttl": DEFAULT_TTL})


def with_node_places(api: Api, job: Job, plan: Plan) -> Plan:
    """Pods seldom have the right to read nodes, and people often do."""
    if not (keys := sorted(set(filter(None, (ordering_label(each, plan) for each in job._for_each_group))))):
        return plan
    from ...runtime.topology.places import digest, place_of

    places: dict[str, list[str]] = {}
    with contextlib.suppress(ApiError):
        for node in api.list("Node")["items"]:
            about = node["metadata"]
            places.setdefault(place_of(about.get("labels", {}), keys), []).append(digest(about["name"]))
    listed = {place: " ".join(nodes) for place, nodes in places.items()}
    return replace(plan, node_places=listed) if len(str(listed)) < _ROOM_FOR_NODES else plan


def build(job: Job, plan: Plan) -> tuple[Plan, list[Object]]:
    """Also decides how the code travels."""
    if job.code and plan.pool:
        require_directory(job.code)
        plan = replace(plan, code="upload")  # So that later syncs know what is there.
    # File mounts are often keys, which do not belong in a ConfigMap.
    if not job.mounted_files:
        with contextlib.suppress(CodeTooLargeError):
            return plan, build_manifests(job, plan)
    folder = f"{plan.name}-{secrets.token_hex(6)}" if job.staging else None
    plan = replace(plan, code="staged" if job.staging else "upload", staging_folder=folder)
    # Such jobs start when the client has long gone, and several need the same code.
    if plan.sweep or (job.sbatch and (plan.gated or is_held_by_its_user(job) or slurm_job(job, plan).array)):
        plan = replace(plan, code="gate", gated=True)
    return plan, build_manifests(job, plan)


def launch(
    api: Api, submission: Submission, job: Job, plan: Plan, manifests: list[Object], on_progress: OnProgress | None
) -> None:
    code = code_of(job)
    if plan.code == "embedded":  # Other code is announced as it is uploaded.
        announce(code, code.files())
    origin = submission.in_background(lambda: origin_of(job, plan))
    submission.create_support(manifests)
    if plan.code == "staged":
        pod = build_staging_pod(job, plan, manifests)
        submission.create_all([pod])
        upload_to_staging(api, plan.name, "staging", code, job.start_timeout, on_progress)
        api.delete("Pod", pod["metadata"]["name"])
    workloads = [each for each in manifests if each["kind"] in WORKLOADS]
    for each in filter(is_ours, workloads) if origin.result() else ():
        each["metadata"]["annotations"][ORIGIN_ANNOTATION] = origin.result()
    jobs = submission.create_workloads([each for each in workloads if is_ours(each)])
    submission.create_workloads([each for each in workloads if not is_ours(each)], jobs)
    submission.hand_over(manifests, jobs)
    if plan.code == "upload":
        upload_to_launcher(api, plan.name, code, on_progress)
    elif plan.code == "gate":
        upload_to_staging(api, plan.gate_name, "gate", code, job.start_timeout, on_progress)
