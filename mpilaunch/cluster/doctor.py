"""What a cluster and a namespace allow a user, found out by reading and by dry runs."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..manifests.plan import plan_for
from ..manifests.rendering import build_manifests
from ..runtime.model.podstate import QUEUE_LABEL
from ..spec.job import RDMA_RESOURCES, Job
from .creating.fitting import CLOUD_IDENTITIES
from .kube.api import Api, ApiError, Object


class Right(NamedTuple):
    resources: str  # As RESOURCE[/PART][.GROUP].
    verbs: str
    cost: str  # Of lacking it. Empty if no job runs without.


RIGHTS = (
    Right("jobs.batch", "create get list patch delete", ""),
    Right("services configmaps secrets", "create patch delete", ""),
    Right("pods", "list", ""),
    Right("pods/log", "get", ""),
    Right("services configmaps secrets", "list", "`delete` may leave objects behind, and sbatch finds no free id"),
    Right("pods/exec", "get create", "no pools, `output`, `stacks` or large code, and `cancel` costs the log"),
    Right("jobs.batch pods", "watch", "a job's start and end are noticed a second later"),
    Right("events", "list", "a job whose pods are refused cannot say why"),
    Right("serviceaccounts", "get", "the default account's pull secrets must be named in image_pull_secrets"),
    Right("pods/portforward", "get create", "no ssh or `shell` to a bastion"),
    Right("secrets", "get", "no ssh or `shell` to a bastion"),
    Right("pods", "create get delete", "no `staging`, and a refusal of the pods comes only after the submission"),
    Right("pods", "patch delete", "no pod on a dead node is replaced"),
    Right(
        "roles.rbac.authorization.k8s.io rolebindings.rbac.authorization.k8s.io serviceaccounts statefulsets.apps",
        "create patch delete",
        "jobs get the `job` layout, pools cannot be resized, and sbatch cannot hold a job for a dependency",
    ),
)


@dataclass
class Section:
    lines: list[str] = field(default_factory=list)
    profile: dict[str, Any] = field(default_factory=dict)  # Keys that the site profile should have.
    prevents_jobs: bool = False


def examine(api: Api) -> dict[str, Section]:
    parts: dict[str, Callable[[Api], Section]] = {
        "Rights": _rights,
        "Pod Security and policies": _admission,
        "Quotas": _quotas,
        "Queues": _queues,
        "GPUs and RDMA": _devices,
        "Images and identity": _account,
    }

    def look(part: Callable[[Api], Section]) -> Section:
        try:
            return part(api)
        except ApiError as error:
            if not error.is_missing_right:
                raise
            refused = re.search(r'cannot (\w+) resource "([^"]+)"', error.detail)
            return Section([f"not known: you may not {' '.join(refused.groups()) if refused else 'read this'}"])

    with ThreadPoolExecutor(len(parts)) as pool:
        return dict(zip(parts, pool.map(look, parts.values()), strict=True))


def _rights(api: Api) -> Section:
    def is_allowed(resource: str, verb: str) -> bool:
        name, _, group = resource.partition(".")
        about = dict(zip(("resource", "subresource"), name.split("/"), strict=False))
        spec = {"resourceAttributes": {"namespace": api.namespace, "verb": verb, "group": group, **about}}
        review = {"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview", "spec": spec}
        return bool(api.create(review)["status"]["allowed"])

    pairs = list({(each, verb) for right in RIGHTS for each in right.resources.split() for verb in right.verbs.split()})
    with ThreadPoolExecutor(8) as pool:
        allowed = dict(zip(pairs, pool.map(lambda pair: is_allowed(*pair), pairs), strict=True))
    section = Section()
    for right in RIGHTS:
        lacking = [
            (each, verb) for each in right.resources.split() for verb in right.verbs.split() if not allowed[each, verb]
        ]
        if lacking:
            resources, verbs = (", ".join(dict.fromkeys(part)) for part in zip(*lacking, strict=True))
            resources = re.sub(r"\.[\w.]+", "", resources)
            section.lines.append(f"you may not {verbs} {resources}: {right.cost or 'no job can run'}")
            section.prevents_jobs |= not right.cost
    section.lines = section.lines or ["you have all that mpilaunch uses"]
    return section


def _trial_job(**keys: Any) -> Object:
    job = Job(name="mpilaunch-doctor", image="mpilaunch-doctor:1", command="true", layout="job", **keys)
    return build_manifests(job, plan_for(job))[-1]


def _admission(api: Api) -> Section:
    def refusal(**keys: Any) -> str:
        owner = {"apiVersion": "batch/v1", "kind": "Job", "name": "mpilaunch-doctor", "uid": "of-a-dry-run"}
        template = _trial_job(cpus=0.1, memory="256Mi", **keys)["spec"]["template"]
        metadata = {**template["metadata"], "generateName": "mpilaunch-doctor-", "ownerReferences": [owner]}
        try:
            api.create(
                {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"]}, dry_run=True
            )
        except ApiError as error:
            if error.is_missing_right or error.status not in (400, 403, 422):
                raise
            return "" if "quota" in error.detail else error.detail.partition("is forbidden: ")[2] or error.detail
        return ""

    if not (plain := refusal()):
        special = refusal(rdma=True, host_network=True)
        return Section(["pods may run as root", *(["`rdma` or `host_network` is refused"] if special else [])])
    for user in (1000, "auto"):
        if not refusal(user=user):
            return Section([f"pods need `user`, or else: {plain[:200]}"], {"user": user})
    return Section([f"a trial pod, whose image is made up, is refused even with `user`: {plain[:400]}"])


def _quotas(api: Api) -> Section:
    section = Section()
    for quota in api.list("ResourceQuota")["items"]:
        hard, used = (quota["status"].get(key, {}) for key in ("hard", "used"))
        amounts = ", ".join(f"{key} {used.get(key, 0)} of {amount}" for key, amount in hard.items())
        needed = [
            flag
            for key, flag in (("cpu", "--cpus"), ("memory", "--memory"))
            if any(each.endswith(key) for each in hard)
        ]
        hint = f"; jobs need {' and '.join(needed)}" if needed else ""
        section.lines.append(f"{quota['metadata']['name']}: {amounts} in use{hint}")
    for limits in api.list("LimitRange")["items"]:
        for limit in limits["spec"]["limits"]:
            for key, what in (("max", "may have at most"), ("default", "that asks for nothing gets")):
                amounts = ", ".join(f"{name} {amount}" for name, amount in limit.get(key, {}).items())
                section.lines += [f"a {limit['type'].lower()} {what} {amounts}"] if amounts else []
    section.lines = section.lines or ["there are none"]
    return section


def _queues(api: Api) -> Section:
    section, names = Section(), []
    try:
        for queue in api.list("LocalQueue")["items"]:
            name, status = queue["metadata"]["name"], queue.get("status", {})
            trouble = [each["message"] for each in status.get("conditions", []) if each["status"] != "True"]
            counts = f"{status.get('admittedWorkloads', 0)} admitted, {status.get('pendingWorkloads', 0)} waiting"
            section.lines.append(f"Kueue's queue {name}: {trouble[0] if trouble else counts}")
            names += [] if trouble else [name]
    except ApiError as error:
        if error.status not in (403, 404):
            raise
        section.lines.append(
            "Kueue is not installed" if error.status == 404 else "not known: you may not list localqueues"
        )
    trial = api.create(_trial_job(), dry_run=True)
    if default := trial["metadata"]["labels"].get(QUEUE_LABEL):
        section.lines.append(f"every job goes to `{default}` unless it names another; `render` must be told")
    elif trial["spec"].get("suspend"):
        section.lines.append("a job that names no queue never starts")
    section.lines = section.lines or ["Kueue has none in this namespace"]
    section.profile = {"queue": default or names[0]} if default or names else {}
    return section


def _devices(api: Api) -> Section:
    kinds: Counter[tuple[str, str, tuple[str, ...]]] = Counter()
    for node in api.list("Node")["items"]:
        taints = [each for each in node["spec"].get("taints", []) if each["effect"] != "PreferNoSchedule"]
        keys = tuple(each["key"] for each in taints if not each["key"].startswith("node.kubernetes.io/"))
        for name, amount in node["status"].get("allocatable", {}).items():
            if amount != "0" and re.search(f"gpu|gaudi|neuron|tpu|{RDMA_RESOURCES}", name) and "/" in name:
                kinds[name, amount, keys] += 1
    section = Section()
    for (name, amount, keys), nodes in kinds.most_common():
        tainted = f", tainted with {', '.join(keys)}" if keys else ""
        section.lines.append(f"{name}: {amount} on each of {nodes} node{'s' * (nodes > 1)}{tainted}")
        if re.search(RDMA_RESOURCES, name):
            section.profile.setdefault("resources", {name: int(amount) if name.endswith("/efa") else 1})
            continue
        section.profile.setdefault("gpu_resource", name)
        if all(other for each, _, other in kinds if each == name):  # No node has it without a taint.
            section.profile.setdefault("tolerations", list(keys))
    if section.profile.get("gpu_resource") == Job.model_fields["gpu_resource"].default:
        del section.profile["gpu_resource"]
    section.lines = section.lines or ["no node offers any now; an autoscaler may add some"]
    return section


def _account(api: Api) -> Section:
    account = api.get("ServiceAccount", "default")
    if not account:
        return Section([f"the namespace {api.namespace} does not exist, or has no default account"], prevents_jobs=True)
    secrets = [each["name"] for each in account.get("imagePullSecrets", [])]
    section = Section([f"the default account's pull secrets: {', '.join(secrets) or 'none'}"])
    section.profile.update({"image_pull_secrets": secrets} if secrets else {})
    if set(CLOUD_IDENTITIES) & account["metadata"].get("annotations", {}).keys():
        section.lines.append("it has a cloud identity")
        section.profile["service_account"] = "default"
    return section
