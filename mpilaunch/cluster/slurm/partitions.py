"""The site profile's partitions, with what the user may read of their nodes."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kubernetes.utils.quantity import parse_quantity

from ...runtime.slurm.semantics.job import DEFAULT_PARTITION
from ...spec.profile import Profile
from ..kube.api import Api, ApiError, Object

_log = logging.getLogger("mpilaunch")


@dataclass(frozen=True)
class Node:
    name: str
    state: str  # In sinfo's long words.
    cpus: int
    megabytes: int
    gpus: int = 0
    busy_cpus: int = 0
    features: Sequence[str] = ()


@dataclass(frozen=True)
class Partition:
    name: str
    is_default: bool
    nodes: Sequence[Node]


def list_partitions(api: Api, profile: Profile) -> list[Partition]:
    site = profile.slurm
    names = list(site.partitions) or [site.default_partition or DEFAULT_PARTITION]
    nodes, pods = _listed(api, "Node", "the partitions show none"), None
    if nodes:
        pods = _listed(api, "Pod", "the state of a node that is up is unknown", fieldSelector="status.phase=Running")
    requested: Counter[str] = Counter()  # In thousandths of a CPU.
    for pod in (pod for pod in pods or () if not _belongs_to_its_node(pod)):
        amounts = [each.get("resources", {}).get("requests", {}).get("cpu", 0) for each in pod["spec"]["containers"]]
        requested[pod["spec"]["nodeName"]] += max(1, int(1000 * sum(map(parse_quantity, amounts))))

    def selector_of(table: str, name: str) -> dict[str, str]:
        meaning = profile.meaning(table, name)
        return meaning.keys.node_selector if meaning else {}

    def has(node: Object, selector: dict[str, str]) -> bool:
        return selector.items() <= dict(node["metadata"].get("labels", {})).items()

    def described(node: Object) -> Node:
        name, room = node["metadata"]["name"], node["status"].get("allocatable", {})
        cpus, busy = int(parse_quantity(room.get("cpu", 0))), -(-requested[name] // 1000)
        features = [each for each in site.constraints if (own := selector_of("constraints", each)) and has(node, own)]
        megabytes, gpus = int(parse_quantity(room.get("memory", 0))) >> 20, int(room.get(profile.keys.gpu_resource, 0))
        return Node(name, _state(node, pods is not None, busy, cpus), cpus, megabytes, gpus, min(busy, cpus), features)

    return [
        Partition(
            name,
            name == site.default_partition or not site.partitions,
            [described(n) for n in nodes or () if has(n, profile.keys.node_selector | selector_of("partitions", name))],
        )
        for name in names
    ]


def _listed(api: Api, kind: str, otherwise: str, **query: str) -> list[Object] | None:
    try:
        return list(api.list_everywhere(kind, **query)["items"])
    except ApiError as error:
        if error.status != 403:
            raise
        _log.info(f"you may not list the cluster's {kind.lower()}s, so {otherwise}")
        return None


def _belongs_to_its_node(pod: Object) -> bool:
    owners = {each["kind"] for each in pod["metadata"].get("ownerReferences", [])}
    return bool(owners & {"DaemonSet", "Node"}) or pod["metadata"]["namespace"] == "kube-system"


def _state(node: Object, knows_the_pods: bool, busy: int, cpus: int) -> str:
    if not any(each["type"] == "Ready" and each["status"] == "True" for each in node["status"].get("conditions", [])):
        return "down"
    if node["spec"].get("unschedulable"):
        return "drained"
    return "unknown" if not knows_the_pods else "allocated" if busy >= cpus else "mixed" if busy else "idle"
