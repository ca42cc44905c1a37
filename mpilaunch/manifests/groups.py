"""Which StatefulSets or Jobs hold a job's workers."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import InputError
from ..runtime.model.layout import Group
from ..runtime.model.podstate import GROUP_LABEL, OFFSET_LABEL
from ..spec.job import Job
from .plan import Plan

# The runtime sees to these, so they may differ between the pods of one template.
_NOT_IN_A_POD = "command workers slots per_node workdir setup env hang_timeout mpirun_args torch_env imported"


class WorkerSet(NamedTuple):
    name: str
    job: Job
    labels: dict[str, str]
    together_with: list[str]  # The groups with which it shares its `topology`, unless that is all.


def groups_of(job: Job, plan: Plan) -> list[Group]:
    if not job.groups:
        return []
    from ..spec.groups import members_of

    if plan.pool:
        raise InputError("groups: a pool's workers are all alike. Start it from a file without groups.")
    groups = []
    for name, own, first, is_service in members_of(job):
        is_in_the_main_job = job.uses_kueue or not (first or plan.layout.has_launcher_pod)
        pods = ("", 0) if is_in_the_main_job else (f"-{name}", first)
        groups.append(Group(name, first, own.workers, own.ranks_per_worker, is_service, *pods))
    return groups


def worker_sets(job: Job, plan: Plan) -> list[WorkerSet]:
    if not job.groups:
        return [WorkerSet(f"{plan.name}-worker" if plan.layout.has_launcher_pod else plan.name, job, {}, [])]
    if job.uses_kueue:
        _require_pods_alike(job)
        return [WorkerSet(plan.name, whole_of(job).model_copy(update={"env": job.env}), {}, [])]
    inheriting = [name for name, keys in job.groups.items() if "topology" not in keys]
    return [
        WorkerSet(
            plan.name + group.suffix,
            own,
            {GROUP_LABEL: group.name, OFFSET_LABEL: str(group.offset)},
            inheriting if group.name in inheriting else [group.name],
        )
        for group, own in zip(plan.groups, job._for_each_group, strict=True)
    ]


def whole_of(job: Job) -> Job:
    """What the pods that serve all groups, such as the launcher's, go by: the first group, with all the workers."""
    each = job._for_each_group
    return each[0].model_copy(update={"workers": sum(own.workers for own in each)}) if job.groups else job


def _require_pods_alike(job: Job) -> None:
    from ..spec.groups import KEYS_OF_A_GROUP

    (first_name, first), *others = zip(job.groups, job._for_each_group, strict=True)
    for name, other in others:
        keys = [key for key in KEYS_OF_A_GROUP if key not in _NOT_IN_A_POD.split()]
        if differing := [key for key in keys if getattr(first, key) != getattr(other, key)]:
            raise InputError(
                f"queue: the groups {first_name} and {name} differ in {', '.join(differing)}, so each needs its own "
                "Job, and Kueue would admit those one by one. Make their pods alike, or use `gang` in place of Kueue."
            )
