"""What the medic asks of the API server."""

from __future__ import annotations

import json
import time
from typing import Any, Mapping
from urllib.parse import quote

from ..model.config import JobConfig
from ..model.podstate import JOB_LABEL
from ..system.kube import ApiError, JobApi, call_api

Object = Mapping[str, Any]

# On the StatefulSet: the nodes that its new pods keep off, each until when, or 0 for as long as the job lasts.
_KEPT_OFF = "mpilaunch/keeps-off"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_JOB_TRACKING = "batch.kubernetes.io/job-tracking"


def terms_keeping_off(terms: list[Object], before: Mapping[str, float], now: Mapping[str, float]) -> list[Object]:
    """Terms are alternatives, so each gets every node. An entry takes only one."""

    def entries(nodes: Mapping[str, float]) -> list[Object]:
        return [{"key": "metadata.name", "operator": "NotIn", "values": [node]} for node in nodes]

    changed = [
        {**term, "matchFields": [each for each in term.get("matchFields", []) if each not in entries(before)]}
        for term in terms or [{}]
    ]
    changed = [{**term, "matchFields": term["matchFields"] + entries(now)} for term in changed]
    return [term for term in changed if any(term.values())]


class JobPods(JobApi):
    def __init__(self, config: JobConfig, namespace: str) -> None:
        super().__init__(config, namespace)
        name = config.name
        self._all_pods = f"/api/v1/namespaces/{namespace}/pods"
        self._selector = quote(f"{JOB_LABEL}={name}")
        self._job = f"/apis/batch/v1/namespaces/{namespace}/jobs/{name}"

    def has_ended(self, if_absent: bool) -> bool:
        try:
            conditions = call_api("GET", self._job)["status"].get("conditions", [])
        except ApiError as error:
            if error.status != 404:
                raise
            return if_absent
        return any(each["type"] != "Suspended" and each["status"] == "True" for each in conditions)

    def all(self) -> list[Object]:
        return list(call_api("GET", f"{self._all_pods}?labelSelector={self._selector}&resourceVersion=0")["items"])

    def remove(self, pod: Object, by_force: bool) -> None:
        """With the uid, so that neither call can hit a replacement of the same name."""
        about = pod["metadata"]
        path, finalizers = f"{self._all_pods}/{about['name']}", about.get("finalizers", [])
        options = {"preconditions": {"uid": about["uid"]}, **({"gracePeriodSeconds": 0} if by_force else {})}
        try:
            call_api("DELETE", path, options)
            if _JOB_TRACKING in finalizers:  # A Job waits for an end that only the kubelet could report.
                others = [each for each in finalizers if each != _JOB_TRACKING]
                call_api("PATCH", path, {"metadata": {"uid": about["uid"], "finalizers": others}})
        except ApiError as error:
            if error.status not in (404, 409):
                raise

    def kept_off(self) -> dict[str, float]:
        return _kept_off(call_api("GET", next(iter(self._sizes))))

    def keep_off(self, nodes: Mapping[str, float]) -> None:
        for path in self._sizes:
            _keep_off(path, nodes)


def _keep_off(path: str, nodes: Mapping[str, float]) -> None:
    """Returns when the StatefulSet's controller knows, and so the next pod will."""
    workers = call_api("GET", path)
    required = workers["spec"]["template"]["spec"].get("affinity", {}).get("nodeAffinity", {}).get(_REQUIRED, {})
    terms = terms_keeping_off(required.get("nodeSelectorTerms", []), _kept_off(workers), nodes)
    spec = {"affinity": {"nodeAffinity": {_REQUIRED: {"nodeSelectorTerms": terms} if terms else None}}}
    patch = {"metadata": {"annotations": {_KEPT_OFF: json.dumps(nodes)}}, "spec": {"template": {"spec": spec}}}
    generation = call_api("PATCH", path, patch)["metadata"]["generation"]
    for _ in range(50):
        if call_api("GET", path)["status"].get("observedGeneration", 0) >= generation:
            return
        time.sleep(0.1)


def _kept_off(workers: Object) -> dict[str, float]:
    return dict(json.loads(workers["metadata"].get("annotations", {}).get(_KEPT_OFF, "{}")))
