"""The medic's objects. See runtime/recovery/medic.py."""

from __future__ import annotations

from ..runtime.model.podstate import JOB_LABEL
from ..spec.job import Job
from .filling import Manifest, fill_for, pod_template
from .plan import Plan
from .pods import medic_values

_LEAVES_A_DEAD_NODE = [
    {"key": f"node.kubernetes.io/{state}", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 0}
    for state in ("unreachable", "not-ready")
]


def medic_manifests(job: Job, plan: Plan, worker_sets: list[str]) -> list[Manifest]:
    job, name = job.outside_any_queue(), f"{plan.name}-medic"
    template = pod_template(job, plan, medic_values(job, plan), {})
    spec = template["spec"]
    spec["tolerations"] = [*_LEAVES_A_DEAD_NODE, *spec.get("tolerations", [])]
    # Where it shares no node with the job, no fault takes both.
    apart = {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {JOB_LABEL: plan.name}}}
    preferred = [{"weight": 100, "podAffinityTerm": apart}]
    spec["affinity"] = {"podAntiAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": preferred}}
    # A tool that heals drift would make it again and again.
    may_be_healed = not plan.submitted and not plan.layout.has_launcher_pod
    return [
        fill_for(job, plan, "service-account", object_name=name),
        fill_for(job, plan, "medic-role", statefulsets=worker_sets if plan.layout.has_launcher_pod else []),
        fill_for(job, plan, "role-binding", object_name=name, accounts=[name]),
        fill_for(job, plan, "medic-job", template=template, goes_at_its_end=not may_be_healed, held=plan.gated),
    ]
