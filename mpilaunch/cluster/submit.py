"""Starts a job or a pool in a cluster."""

from __future__ import annotations

import contextlib
import logging
import secrets
from dataclasses import replace

from ..errors import InputError
from ..manifests.code import CodeTooLargeError
from ..manifests.codefiles import code_of, require_directory
from ..manifests.plan import Plan, plan_for, slurm_job
from ..manifests.rendering import build_manifests, build_staging_pod
from ..spec.job import Job
from ..spec.naming import fresh_name
from .creating import preflight
from .creating.submission import Submission
from .files.delivery import upload_to_launcher, upload_to_staging
from .files.syncing import OnProgress
from .handle import JobHandle, connect
from .kube.api import Api, Object

_DEFAULT_TTL = 7 * 86400
_log = logging.getLogger("mpilaunch")


def submit(job: Job, *, context: str | None = None) -> JobHandle:
    """Starts the job, which then goes on without this process and expires `ttl` after its end.

    It returns at once, unless the code is too large for the manifests: then it returns after the upload.
    """
    if job.output:
        raise InputError("output: only an attached `mpilaunch run` can bring files back. Write them to a volume.")
    return create(job, context)


def create(job: Job, context: str | None, pool: bool = False, on_progress: OnProgress | None = None) -> JobHandle:
    if job.sbatch:
        from .slurm.submit import submit_batch

        if slurm_job(job, plan_for(job)).array:
            raise InputError("an array is many jobs, and this follows one. Submit it with `mpilaunch sbatch`.")
        api = connect(job.namespace, context)
        return JobHandle(api, submit_batch(api, job, pool, on_progress).name)
    name = job.name or fresh_name(job)
    job = expiring(job.model_copy(update={"name": name}))
    plan, manifests = build(job, plan_for(job, pool))
    api = connect(job.namespace, context)
    submission = Submission(api, name)
    with submission.all_or_nothing():
        may_choose = job.layout is None and plan.layout == "statefulset"
        checks = preflight.checks_for(api, job, name, manifests)
        *_, has_roles = submission.at_once([*checks, lambda: not may_choose or preflight.may_create(api, manifests)])
        if job.layout is None and job.uses_kueue:
            _log.info("using the job layout, so that Kueue admits the job as one workload")
        if not has_roles:
            if job.launcher_patch:
                problem = "you may not create Roles, so the job has no launcher pod"
                raise InputError(f"launcher_patch: {problem}. Use worker_patch, or --layout job for an MPIJob.")
            _log.info(f"using the job layout, since you may not create Roles in namespace {api.namespace}")
            plan, manifests = build(job, replace(plan, layout="job"))
        launch(api, submission, job, plan, manifests, on_progress)
    return JobHandle(api, name)


def expiring(job: Job) -> Job:
    return job if job.ttl is not None else job.model_copy(update={"ttl": _DEFAULT_TTL})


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
    if job.sbatch and (plan.gated or slurm_job(job, plan).array):
        plan = replace(plan, code="gate", gated=True)
    return plan, build_manifests(job, plan)


def launch(
    api: Api, submission: Submission, job: Job, plan: Plan, manifests: list[Object], on_progress: OnProgress | None
) -> None:
    code = code_of(job)
    submission.create_support(manifests)
    if plan.code == "staged":
        pod = build_staging_pod(job, plan)
        submission.create_all([pod])
        upload_to_staging(api, plan.name, "staging", code, job.start_timeout, on_progress)
        api.delete("Pod", pod["metadata"]["name"])
    gates = [each for each in manifests if each["kind"] == "Job" and each["metadata"]["name"] == plan.gate_name]
    jobs = submission.create_workloads([each for each in manifests if each["kind"] == "Job" and each not in gates])
    submission.create_workloads([*gates, *(each for each in manifests if each["kind"] == "StatefulSet")], jobs)
    submission.hand_over(manifests, jobs)
    if plan.code == "upload":
        upload_to_launcher(api, plan.name, code, on_progress)
    elif plan.code == "gate":
        upload_to_staging(api, plan.gate_name, "gate", code, job.start_timeout, on_progress)
