"""Fits a job to what its namespace gives any other pod: a default queue, pull secrets and a cloud identity."""

from __future__ import annotations

import logging

from ...errors import InputError
from ...runtime.model.podstate import QUEUE_LABEL
from ...spec.job import Job
from ..kube.api import Api, ApiError, Object
from .submission import Submission

# With these, EKS, GKE and AKS tie an identity to a service account.
CLOUD_IDENTITIES = ("eks.amazonaws.com/role-arn", "iam.gke.io/gcp-service-account", "azure.workload.identity/client-id")

_log = logging.getLogger("mpilaunch")


def usual_account(api: Api, job: Job) -> Object:
    """The service account that a plain pod of the job would have, or nothing if that cannot be read."""
    try:
        return api.get("ServiceAccount", job.service_account or "default") or {}
    except ApiError as error:
        if error.status != 403:
            raise
        return {}


def fitted(job: Job, submission: Submission, account: Object) -> Job:
    """Call it once the submission has begun. It is the same object if nothing has to change."""
    changes = _for_the_queue(job, submission)
    secrets = [each["name"] for each in account.get("imagePullSecrets", [])]
    if secrets and not job.image_pull_secrets:  # Pods with accounts of ours would lack them.
        changes["image_pull_secrets"] = secrets
    has_identity = set(CLOUD_IDENTITIES) & account.get("metadata", {}).get("annotations", {}).keys()
    if has_identity and not job.service_account and not job.sbatch:
        _log.info("the workers run as the service account `default`, which has a cloud identity")
        changes["service_account"] = "default"
    return job.model_copy(update=changes) if changes else job


def _for_the_queue(job: Job, submission: Submission) -> dict[str, object]:
    if job.uses_kueue:
        if submission.needs_a_queue:
            submission.queue_helpers_in(job.labels.get(QUEUE_LABEL) or job.queue or "")
        return {}
    if submission.needs_a_queue:
        raise InputError("queue: Kueue starts no job here that names none. `mpilaunch doctor` lists them.")
    if not (queue := submission.default_queue):
        return {}
    for key in ("layout",) * (job.layout == "statefulset") + ("launcher_patch",) * bool(job.launcher_patch):
        problem = f"Kueue's queue `{queue}` takes every job here, and would admit a launcher and its workers separately"
        raise InputError(f"{key}: {problem}. Use --layout job, with worker_patch for any patch.")
    _log.info(f"the job goes to this namespace's default queue, `{queue}`")
    return {"labels": {**job.labels, QUEUE_LABEL: queue}} if job.gang == "volcano" else {"queue": queue}
