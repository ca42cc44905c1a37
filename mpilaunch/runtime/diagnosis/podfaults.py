"""What only the API server knows of a pod that was lost. The launcher and the client share this."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Iterable, Mapping

from ..model import failures
from ..model.podstate import ROLE_LABEL, container_statuses
from ..model.record import Cause, Failure
from .rules import SHM_FULL

Pod = Mapping[str, Any]


def lost_pod(failure: Failure, pods: Iterable[Pod], launchers: Iterable[Pod] = ()) -> Pod | None:
    """None too if it only fell silent: then its status tells of an earlier end, if of any."""
    if failure.cause.code == "launcher-lost":
        return next((pod for pod in reversed(list(launchers)) if ending_of(pod).get("exitCode") == 137), None)
    if failure.cause.code != "worker-lost" or not failure.loss or failure.loss.how == "silent":
        return None
    return next((pod for pod in pods if pod["metadata"]["name"] == failure.loss.pod), None)


def ending_of(pod: Pod) -> Mapping[str, Any]:
    """The latest end of the container that runs mpilaunch."""
    main = next(
        (each for each in container_statuses(pod) if each["name"] == pod["metadata"]["labels"].get(ROLE_LABEL)), {}
    )
    return dict(main.get("state", {}).get("terminated") or main.get("lastState", {}).get("terminated") or {})


def explained(failure: Failure, pod: Pod) -> Failure:
    name, status = pod["metadata"]["name"], pod.get("status", {})
    if ending_of(pod).get("reason") == "OOMKilled" and not (failure.loss and failure.loss.how == "told-to-stop"):
        main = next(each for each in pod["spec"]["containers"] if each["name"] == pod["metadata"]["labels"][ROLE_LABEL])
        killed = failures.out_of_memory(
            f"the whole container of {name}", main.get("resources", {}).get("limits", {}).get("memory")
        )
        fix = (
            "Raise the launcher's memory limit with launcher_patch." if main["name"] == "launcher" else killed.cause.fix
        )
        return replace(killed, cause=replace(killed.cause, fix=fix, evidence="Kubernetes reports it as OOMKilled."))
    disruptions = [each.get("message") for each in status.get("conditions", []) if each["type"] == "DisruptionTarget"]
    said = status.get("message") if status.get("reason") == "Evicted" else next(iter(disruptions), None)
    if said and "mpilaunch-shm" in said:
        return replace(failure, cause=Cause(SHM_FULL.code, f"{name} {SHM_FULL.meaning}", SHM_FULL.fix, said))
    return replace(failure, cause=replace(failure.cause, evidence=said)) if said else failure
