"""The causes that only the API server knows: why pods were not created, not placed, or not started."""

from __future__ import annotations

import re

from ...runtime.model import failures
from ...runtime.model.config import ENTRYPOINT_CONTAINER
from ...runtime.model.podstate import (
    USER_HOLD_ANNOTATION,
    Obstacle,
    container_statuses,
    first_obstacle,
    is_held,
    scheduling_reason,
)
from ...runtime.model.record import Failure, Loss
from ...runtime.system.toolkit import MISSING_FIX
from ..kube.api import Object
from .snapshot import GONE, Snapshot, created, main_state, timestamp

# The launcher, if it runs, gives up first and with more to say.
_LAUNCHER_HEAD_START = 2
_SECRET_PATIENCE = 30
_PYTHON_FIX = f"Install Python 3.8 or later in the image, as `python3` on its PATH, {MISSING_FIX}"


def obstacle(snapshot: Snapshot) -> Obstacle | None:
    """What the job's pods are waiting for, if it is more than the ordinary."""
    if snapshot.job["spec"].get("suspend"):
        return Obstacle("queued", _why_suspended(snapshot))
    refusal = _refusal(snapshot)
    if refusal:
        return Obstacle("admission-refused", refusal)
    return first_obstacle(snapshot.live_pods) or _from_events(snapshot, snapshot.live_pods)


def past_obstacle(snapshot: Snapshot) -> Obstacle | None:
    """The same for a job that has given up, whose pending pods may be gone."""
    never_ran = [pod for pod in snapshot.pods if not {"running", "terminated"} & main_state(pod).keys()]
    return first_obstacle(never_ran) or _from_events(snapshot, None)


def hopeless(snapshot: Snapshot, attempt: int) -> Failure | None:
    """A failure that no pod of the job can declare, because the pod that would is not running or cannot know."""
    if snapshot.job["spec"].get("suspend"):
        return None
    unstartable = unstartable_container(snapshot.pods)
    if unstartable:
        return unstartable
    refusal = _refusal(snapshot)
    # Later on, a quota may only be waiting for a lost pod to go.
    waits_its_turn = snapshot.shape.waits_for_room and "exceeded quota" in (refusal or "") and not snapshot.pods
    if waits_its_turn:
        return None
    # A pod that the medic removed leaves no count, and in the job layout we do not know the attempt.
    shape, existing = snapshot.shape, [pod for pod in snapshot.pods if GONE not in pod]
    may_have_run = shape.has_medic and not shape.layout.has_api and snapshot.now > snapshot.created + 45
    is_fatal = len(existing) < shape.layout.pod_count(shape.min_workers or shape.workers)
    if refusal and is_fatal and not (attempt or may_have_run or snapshot.job.get("status", {}).get("failed")):
        return failures.not_started("admission-refused", refusal)
    if lacking := _lacking_secret(snapshot):
        return failures.not_started("start-timeout", lacking)
    if snapshot.running_launcher:
        return None
    found, timeout = obstacle(snapshot), snapshot.shape.start_timeout
    if snapshot.workers_released and attempt:
        return failures.launcher_lost("went away and was not replaced in time, so the workers released themselves")
    since = _waiting_since(snapshot)
    if since is None or snapshot.now < since + timeout + _LAUNCHER_HEAD_START:
        return None
    code, text = found or ("start-timeout", "the launcher's pod is not running")
    return (
        None if code == "queued" else failures.not_started(code, f"the job did not start within {timeout:g} s: {text}")
    )


def unstartable_container(pods: list[Object]) -> Failure | None:
    for pod in pods:
        for container in container_statuses(pod):
            ended = container["state"].get("terminated") or container.get("lastState", {}).get("terminated") or {}
            if ended.get("reason") in ("StartError", "ContainerCannotRun") and '"python3"' in ended.get("message", ""):
                return failures.image_incomplete(
                    f"the image {container['image']} has no python3 on its PATH", _PYTHON_FIX
                )
            if container["name"] == ENTRYPOINT_CONTAINER and (why := _why_not_held(pod, container, ended)):
                return failures.entrypoint_unknown(why)
            if container["name"] == "mpilaunch-toolkit" and ended.get("reason") in ("StartError", "ContainerCannotRun"):
                fix = "Build it from mpilaunch's docker/toolkit.Dockerfile, for the nodes' architecture."
                return failures.image_incomplete(f"the image {container['image']} is not a toolkit", fix)
    return None


def _lacking_secret(snapshot: Snapshot) -> str | None:
    """Only at the job's start, and not at once: it may have been applied together with the job."""
    for pod in snapshot.live_pods:
        for waiting in (each["state"].get("waiting", {}) for each in container_statuses(pod)):
            is_of_a_secret = waiting.get("reason") == "CreateContainerConfigError" and re.search(
                r'secret ".*" not found|couldn\'t find key .* in Secret', waiting.get("message", "")
            )
            if (
                is_of_a_secret
                and created(pod) < snapshot.created + 60
                and snapshot.now > created(pod) + _SECRET_PATIENCE
            ):
                return f"{pod['metadata']['name']} cannot start: {waiting['message']}"
    return None


def _why_suspended(snapshot: Snapshot) -> str:
    if USER_HOLD_ANNOTATION in snapshot.job["metadata"]["annotations"]:
        return "the job is held until `scontrol release`"
    if is_held(snapshot.job):
        return "the job is held by its dependency, time or throttle"
    conditions = map(snapshot.workload_condition, ("QuotaReserved", "Admitted"))
    said = next((each.get("message") for each in conditions if each.get("status") == "False"), None)
    return f"the job is held in a queue: {said}" if said else "the job is held in a queue"


def _why_not_held(pod: Object, container: Object, ended: Object) -> str | None:
    if "no command specified" in container["state"].get("waiting", {}).get("message", ""):
        return "the image has neither that nor a CMD"
    if not ended or "deletionTimestamp" in pod["metadata"] or main_state(pod).keys() - {"waiting"}:
        return None
    if ended.get("reason") in ("StartError", "ContainerCannotRun"):
        return f"it does not start: {ended.get('message')}"
    return "it is statically linked, and ended before it could be read" if ended.get("exitCode", 0) < 128 else None


def _waiting_since(snapshot: Snapshot) -> float | None:
    """When the launcher's pod left its queue and began to wait. None while that clock is not running."""
    pending = [
        pod for pod in snapshot.launchers if pod in snapshot.live_pods and not main_state(pod).keys() - {"waiting"}
    ]
    if not pending:
        started = snapshot.job.get("status", {}).get("startTime")
        if snapshot.shape.has_medic and not any(each.get("reason") == "FailedCreate" for each in snapshot.all_events):
            return None  # It may just have been removed from a dead node.
        return (
            timestamp(started)
            if started and not snapshot.launchers and not snapshot.job["status"].get("failed")
            else None
        )
    scheduled = [each for each in pending[-1].get("status", {}).get("conditions", []) if each["type"] == "PodScheduled"]
    if scheduled and scheduled[0]["status"] == "True":
        return timestamp(scheduled[0]["lastTransitionTime"])
    # A gang's pods wait in its scheduler's queue, and hold nothing until all of them are placed.
    return None if snapshot.shape.gang or snapshot.shape.waits_for_room else created(pending[-1])


def _refusal(snapshot: Snapshot) -> str | None:
    expected = snapshot.shape.pod_count
    if len([pod for pod in snapshot.pods if GONE not in pod]) >= expected:
        return None
    for event in _newest_first(snapshot):
        message = event.get("message", "")
        about = event["involvedObject"]
        is_ours = about.get("uid") in snapshot.owner_uids or about.get("name") in snapshot.other_jobs
        if event.get("reason") != "FailedCreate" or not is_ours:
            continue
        # These pass within moments. A plugin's or Kueue's cache may lack the account or the pod's owner.
        ours = rf"{snapshot.name}(-launcher|{_suffixes(snapshot)})?"
        if re.search(rf'"{ours}" not found|status unknown for quota|has been modified', message):
            continue
        if re.search("is forbidden|denied the request|denied request|is invalid", message):
            return (
                f"the cluster refuses the job's pods: {re.split('error: |Error creating: ', message, maxsplit=1)[-1]}"
            )
    return None


def _from_events(snapshot: Snapshot, pods: list[Object] | None) -> Obstacle | None:
    """For these pods while they are pending, or for those of the job's pods that are gone or came too late."""
    pending = {pod["metadata"]["uid"] for pod in pods or [] if pod.get("status", {}).get("phase") == "Pending"}
    existing = {pod["metadata"]["uid"] for pod in snapshot.pods if GONE not in pod and not _came_late(pod, snapshot)}
    pod_name = rf"{snapshot.name}(({_suffixes(snapshot)})-\d+(-[a-z0-9]{{5}})?|-(\d+-)?[a-z0-9]{{5}})"
    for event in _newest_first(snapshot):
        about, reason, message = event["involvedObject"], event.get("reason"), event.get("message", "")
        name = about.get("name", "")
        ours = about.get("kind") == "Pod" and re.fullmatch(pod_name, name)
        if about.get("uid") in pending or (pods is None and ours and about.get("uid") not in existing):
            if reason in ("FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox"):
                return Obstacle("start-timeout", f"{name} cannot start: {message}")
            if pods is None and reason == "FailedScheduling":
                return Obstacle("unschedulable", f"{name} cannot be scheduled: {scheduling_reason(message)}")
            if pods is None and re.search("Failed to pull image|is not present with pull policy", message):
                return Obstacle("image-pull", f"{name} cannot pull its image: {message}")
    return None


def _suffixes(snapshot: Snapshot) -> str:
    return "|".join(["-worker", *(group.suffix for group in snapshot.shape.groups if group.suffix)])


def eviction_of(loss: Loss, since: float, snapshot: Snapshot) -> str | None:
    """A kubelet puts its reason in a pod only when that has ended, and a StatefulSet then deletes it at once."""
    for event in _newest_first(snapshot) if loss.how == "told-to-stop" else ():
        if (event.get("reason"), event["involvedObject"].get("name")) == ("Evicted", loss.pod) and created(
            event
        ) >= int(since):
            return str(event.get("message"))
    return None


def _came_late(pod: Object, snapshot: Snapshot) -> bool:
    """It got the place of a pod that had given up on it."""
    ends = [main_state(each).get("terminated", {}).get("finishedAt") for each in snapshot.pods if each is not pod]
    scheduled = [each for each in pod.get("status", {}).get("conditions", []) if each["type"] == "PodScheduled"]
    return any(end <= each["lastTransitionTime"] for end in filter(None, ends) for each in scheduled)


def _newest_first(snapshot: Snapshot) -> list[Object]:
    recent = [event for event in snapshot.all_events if created(event) >= created(snapshot.job)]
    return sorted(recent, key=created, reverse=True)
