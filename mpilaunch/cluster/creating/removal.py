"""Deletes every object of a job."""

from __future__ import annotations

import logging
import time
from concurrent.futures import ThreadPoolExecutor

from ...runtime.model.podstate import JOB_LABEL, ROLE_LABEL
from ..kube.api import Api, ApiError
from ..state.snapshot import no_such_job

_WORKLOADS = ("Job", "StatefulSet", "Pod")
_SUPPORT = (
    "Service",
    "ConfigMap",
    "Secret",
    "ServiceAccount",
    "Role",
    "RoleBinding",
    "NetworkPolicy",
    "volcano",
    "coscheduling",
)
# Beyond a pod's grace period, only a node that does not answer keeps it.
_MARGIN = 5


def delete_job(api: Api, name: str, wait: bool = True, may_be_gone: bool = False) -> None:
    """Also clears what a submission left when it was killed. Returns when the pods are gone."""

    only = {"Pod": f",{ROLE_LABEL}=staging"}  # The other pods go with their owners.

    def delete_all(kind: str) -> int:
        try:
            items = api.list(kind, labelSelector=f"{JOB_LABEL}={name}" + only.get(kind, ""))["items"]
        except ApiError as error:
            # The kind is not installed, or the user may not see it and so cannot have made one.
            if error.status in (403, 404) and kind != "Job":
                return 0
            raise
        for item in items:
            api.delete(kind, item["metadata"]["name"])
        return len(items)

    with ThreadPoolExecutor(len(_SUPPORT)) as pool:
        deleted = sum(pool.map(delete_all, _WORKLOADS)) + sum(pool.map(delete_all, _SUPPORT))
    if not deleted and not may_be_gone:
        raise no_such_job(api, name)
    began = time.monotonic()
    while wait and (pods := api.list("Pod", labelSelector=f"{JOB_LABEL}={name}")["items"]):
        waited = time.monotonic() - began
        if waited > _MARGIN + max(pod["spec"]["terminationGracePeriodSeconds"] for pod in pods):
            logging.getLogger("mpilaunch").warning(f"{pods[0]['metadata']['name']} stays until its node answers again")
            return
        time.sleep(min(2, 0.1 + waited / 10))
