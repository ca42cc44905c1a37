"""Reads from a pod's status why it is not running. The launcher and the client share this."""

from __future__ import annotations

from typing import Any, Iterable, Mapping, NamedTuple

JOB_LABEL = "mpilaunch/job"
ROLE_LABEL = "mpilaunch/role"
# On the pods of a group that has its own StatefulSet or Job: its name, and the ordinal of its pod 0.
GROUP_LABEL, OFFSET_LABEL = "mpilaunch/group", "mpilaunch/offset"
# On the Job: what a client must know of a job that it did not submit.
SHAPE_ANNOTATION = "mpilaunch/shape"

# On the Job: a result that a client or a gate declared, or a copy from the pods so that it outlives them.
RESULT_ANNOTATION = "mpilaunch/result"
# On the Job: when a client submitted it, by that client's clock, and where one has put all its results.
STAMP_LABEL = "mpilaunch/stamp"
SUBMITTED_ANNOTATION, FETCHED_ANNOTATION = "mpilaunch/submitted", "mpilaunch/fetched"
QUEUE_LABEL = "kueue.x-k8s.io/queue-name"
# On a Job that its gate has not let go: the queue that it is then to join, if any.
HELD_ANNOTATION = "mpilaunch/held"
# On one that its user holds: `gate` if that holds it too, and else `alone`.
USER_HOLD_ANNOTATION = "mpilaunch/user-hold"
# On a Slurm job and its pods: the limit in seconds, if that has been changed. 0 is none.
TIME_LIMIT_ANNOTATION = "mpilaunch/time-limit"
# Two ways to keep Kueue from admitting it meanwhile, as it would through a default queue. The first needs no knowledge
# of the cluster, and the second, a queue that does not exist, works with any version.
ADMISSION_GATE = {"kueue.x-k8s.io/admission-gated-by": "mpilaunch.io/gate"}
NO_QUEUE_YET = "mpilaunch-held"
# A Slurm job's id, and the id of its submission, which the elements of an array share.
SLURM_ID_LABEL, SUBMISSION_LABEL = "mpilaunch/slurm-id", "mpilaunch/submission"
# A sweep's name is on all that it makes, and an element's place on its own Job.
SWEEP_LABEL, SWEEP_INDEX_LABEL = "mpilaunch/sweep", "mpilaunch/sweep-index"
# On the ConfigMap of its settings: the job's keys. On the Job: where its code came from.
KEYS_ANNOTATION, ORIGIN_ANNOTATION = "mpilaunch/keys", "mpilaunch/origin"

_PULL_FAILURES = {"ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"}
_ORDINARY_WAITS = {"ContainerCreating", "PodInitializing"}


# Waits that end no job: its pods are on their way, or the client cannot see it.
STARTING, OUTAGE = "starting", "outage"


class Obstacle(NamedTuple):
    code: str  # The cause's code, should the job give up; or `queued` or one of those, for which it never does.
    text: str


def container_statuses(pod: Mapping[str, Any]) -> list[dict[str, Any]]:
    status = pod.get("status", {})
    return [*status.get("initContainerStatuses", []), *status.get("containerStatuses", [])]


def ordinal_of(pod: Mapping[str, Any]) -> int | None:
    indexes = "apps.kubernetes.io/pod-index", "batch.kubernetes.io/job-completion-index"
    labels = pod["metadata"]["labels"]
    return next((int(each) + int(labels.get(OFFSET_LABEL, 0)) for each in map(labels.get, indexes) if each), None)


def scheduling_reason(message: str) -> str:
    """What follows the first sentence is about preemption, which is rarely what the user needs to know."""
    return message.split(" preemption:")[0].split(" no new claims")[0].rstrip(".,")


def is_on_silent_node(pod: Mapping[str, Any]) -> bool:
    """The node controller then marks the pod not ready, while its containers' last word was that they are."""
    conditions = {each["type"]: each for each in pod.get("status", {}).get("conditions", [])}
    ready, containers = conditions.get("Ready", {}), conditions.get("ContainersReady", {})
    gated = ready.get("reason") == "ReadinessGatesNotReady"
    return ready.get("status") == "False" and containers.get("status") == "True" and not gated


def obstacle_of(pod: Mapping[str, Any]) -> Obstacle | None:
    name = pod["metadata"]["name"]
    conditions = {condition["type"]: condition for condition in pod.get("status", {}).get("conditions", [])}
    scheduled = conditions.get("PodScheduled", {})
    if pod["spec"].get("schedulingGates"):
        return Obstacle("queued", f"{name} is held in a queue")
    if scheduled.get("status") == "False":
        reason = scheduling_reason(scheduled.get("message", "no reason given"))
        return Obstacle("unschedulable", f"{name} cannot be scheduled: {reason}")
    for container in container_statuses(pod):
        waiting = container["state"].get("waiting", {})
        reason, message = waiting.get("reason"), waiting.get("message", "")
        if reason in _PULL_FAILURES:
            return Obstacle("image-pull", f"{name} cannot pull the image {container['image']}: {message or reason}")
        if reason == "CrashLoopBackOff":
            last = container.get("lastState", {}).get("terminated", {})
            message = last.get("message") or f"{last.get('reason')}, with exit code {last.get('exitCode')}"
        if reason and reason not in _ORDINARY_WAITS:
            return Obstacle("start-timeout", f"{name} cannot start: {message or reason}")
    if is_on_silent_node(pod):
        return Obstacle("start-timeout", f"{name} is on {pod['spec'].get('nodeName')}, which does not answer")
    return None


def first_obstacle(pods: Iterable[Mapping[str, Any]]) -> Obstacle | None:
    return next(filter(None, map(obstacle_of, pods)), None)


def is_held(job: Mapping[str, Any]) -> bool:
    """By its gate, as opposed to a queue."""
    labels = job["metadata"].get("labels", {})
    is_marked = HELD_ANNOTATION in job["metadata"].get("annotations", {})
    # The first release has no mark.
    return bool(job["spec"].get("suspend")) and (is_marked or (SLURM_ID_LABEL in labels and QUEUE_LABEL not in labels))


def releasing_patch(job: Mapping[str, Any]) -> dict[str, Any]:
    """For one that is held. Kueue decides on suspension itself, so its jobs are let go by putting them in the queue."""
    metadata = job["metadata"]
    queue = metadata.get("annotations", {}).get(HELD_ANNOTATION) or metadata["labels"].get(QUEUE_LABEL)
    marks = {"annotations": dict.fromkeys([HELD_ANNOTATION, *ADMISSION_GATE])}
    return {"metadata": {**marks, "labels": {QUEUE_LABEL: queue}}, "spec": {} if queue else {"suspend": False}}


def ending_patch(job: Mapping[str, Any], record: str) -> dict[str, Any]:
    """A deadline in the past fails a Job and deletes its pods.

    That clock stands still while it is suspended. With no pods to ask for, any queue admits it at once.
    """
    patch = releasing_patch(job) if is_held(job) else {"metadata": {"annotations": {}}, "spec": {}}
    patch["metadata"]["annotations"][RESULT_ANNOTATION] = record
    patch["spec"].update({"activeDeadlineSeconds": 1, **({"parallelism": 0} if job["spec"].get("suspend") else {})})
    return patch
