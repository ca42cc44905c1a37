"""What `scontrol` does to a job that has been submitted."""

from __future__ import annotations

import logging

from ...runtime.model.podstate import (
    HELD_ANNOTATION,
    NO_QUEUE_YET,
    QUEUE_LABEL,
    TIME_LIMIT_ANNOTATION,
    USER_HOLD_ANNOTATION,
    is_held,
    releasing_patch,
)
from ...runtime.model.shape import SCONTROL
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.wire.calling import ask
from ..kube.api import Api, ApiError, Object
from ..kube.podstream import conversation
from ..state.snapshot import take_snapshot
from .listing import Listed

_log = logging.getLogger("mpilaunch")


def hold(api: Api, job: Listed) -> None:
    own, metadata = job.snapshot.job, job.snapshot.job["metadata"]
    _require_unfinished(job)
    job.snapshot.require(SCONTROL)
    if job.info.state != "PENDING" or job.snapshot.running_launcher:
        return _log.info(f"job {job.info.label} has started, so a hold has no effect on it")
    if USER_HOLD_ANNOTATION in metadata["annotations"]:
        return
    if is_held(own):
        return _patch(api, job, {"metadata": {"annotations": {USER_HOLD_ANNOTATION: "gate"}}})
    queue = metadata["labels"].get(QUEUE_LABEL)
    if queue and not own["spec"].get("suspend"):
        raise SlurmError(f"Kueue has admitted job {job.info.label}, so it cannot be held. Cancel it instead.")
    marks = {"annotations": {USER_HOLD_ANNOTATION: "alone", HELD_ANNOTATION: queue or ""}}
    _patch(
        api, job, {"metadata": {**marks, "labels": {QUEUE_LABEL: queue and NO_QUEUE_YET}}, "spec": {"suspend": True}}
    )
    _suspend_the_other_components(api, job, True)


def release(api: Api, job: Listed) -> None:
    _require_unfinished(job)
    if holder := job.snapshot.job["metadata"]["annotations"].get(USER_HOLD_ANNOTATION):
        patch = releasing_patch(job.snapshot.job) if holder == "alone" else {"metadata": {"annotations": {}}}
        patch["metadata"]["annotations"][USER_HOLD_ANNOTATION] = None
        if holder == "alone":
            _suspend_the_other_components(api, job, False)
        _patch(api, job, patch, is_delicate=False)


def _suspend_the_other_components(api: Api, job: Listed, is_suspended: bool) -> None:
    for name in job.snapshot.other_jobs:
        api.patch("Job", name, {"spec": {"suspend": is_suspended}})


def requeue(api: Api, job: Listed) -> None:
    if job.record.finished:
        raise SlurmError(f"job {job.info.label} has ended. `mpilaunch rerun {job.info.label}` submits it again.")
    if not (launcher := job.snapshot.running_launcher) or job.info.state == "PENDING":
        raise SlurmError(f"Job is pending execution for job {job.info.label}.")
    with conversation(api, launcher) as frames:
        ask(frames, {"kind": "requeue"})


def set_time_limit(api: Api, job: Listed, seconds: int) -> None:
    """0 is none. A pod reads its annotation as its container starts, and a launcher that runs is told."""
    _require_unfinished(job)
    snapshot, marks = job.snapshot, {"metadata": {"annotations": {TIME_LIMIT_ANNOTATION: str(seconds)}}}
    snapshot.require(SCONTROL)
    if not snapshot.live_pods:
        if snapshot.job["status"].get("startTime") or not snapshot.job["spec"].get("suspend"):
            raise SlurmError(f"job {job.info.label} has been let go and has no pod now. Change it when it has.")
        return _patch(api, job, {"metadata": dict(marks["metadata"]), "spec": {"template": marks}})
    for pod in snapshot.live_pods:
        api.patch("Pod", pod["metadata"]["name"], marks)
    if launcher := take_snapshot(api, snapshot.name).running_launcher:
        with conversation(api, launcher) as frames:
            ask(frames, {"kind": "limit", "limit": seconds})
    api.patch("Job", snapshot.name, marks)


def _require_unfinished(job: Listed) -> None:
    if job.record.finished:
        raise SlurmError(f"Job has already finished for job {job.info.label}.")


def _patch(api: Api, job: Listed, patch: Object, is_delicate: bool = True) -> None:
    """With the version, since the gate or the queue may have let it go meanwhile."""
    key = "resourceVersion" if is_delicate else "uid"
    patch["metadata"][key] = job.snapshot.job["metadata"][key]
    try:
        api.patch("Job", job.snapshot.name, patch)
    except ApiError as error:
        if error.status != 409:
            raise
        raise StateChangedError(f"job {job.info.label} has just changed its state. Try again.") from None


class StateChangedError(SlurmError):
    pass
