"""The nodes of a job's components, and where on them the parts of one srun go. A plain job has one component."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from typing import TYPE_CHECKING, Iterator, Mapping, NamedTuple, Sequence

from ...system.cores import Cpu
from ..semantics import values
from ..semantics.binding import take_cpus
from ..semantics.errors import SlurmError
from ..semantics.job import SlurmJob
from ..semantics.stepplan import Nodes, Placed, Reservations, StepPlan, plan_step

if TYPE_CHECKING:
    from ...wire.requests import SrunPart


class Component:
    def __init__(self, job: SlurmJob, hosts: Sequence[str], first: int, seen: Mapping[int, list[Cpu]]) -> None:
        """`seen` has the CPUs of the job's nodes, by their ordinals."""
        self.job, self.first = job, first
        cpus = job.cpus_on_node(len(hosts))
        owned = {node: take_cpus(seen.get(first + node, []), cpus, 1, "cyclic") for node in range(len(hosts))}
        self.nodes = Nodes(hosts, cpus, job.gpus, bool(job.cpus), owned)
        self.reservations = Reservations(self.nodes)
        self.tasks_per_node = job.tasks_per_node(len(hosts))


class Side(NamedTuple):
    """One part of a step. `placement` counts nodes within the component, and ranks within this part."""

    component: Component
    command: list[str]
    options: dict[str, str]
    plan: StepPlan
    placement: Sequence[Placed] = ()

    @property
    def tasks(self) -> int:
        return sum(len(part.ranks) for part in self.plan.parts)


def plan_sides(parts: Sequence[SrunPart], components: Sequence[Component]) -> list[Side]:
    sides = []
    if not parts or any(part["component"] >= len(components) or not part["command"] for part in parts):
        raise SlurmError("the job has no such component. Leave SLURM_HET_SIZE as it is.")
    for part in parts:
        component, given, inherited = components[part["component"]], part["given"], part["inherited"]
        if parts[1:] and not components[1:]:  # They share out the nodes of a plain job.
            given = {"nodes": str(_share_of(component, given, len(parts))), **given}
            inherited = {name: value for name, value in inherited.items() if name not in ("nodes", "ntasks")}
        sides.append(
            Side(component, part["command"], {**inherited, **given}, plan_step(given, inherited, component.nodes))
        )
    if sides[1:] and not components[1:] and not find(sides, Reservations(components[0].nodes)):
        raise SlurmError("Allocation failure: each part of this step needs nodes of its own. Ask for fewer.")
    return sides


def _share_of(component: Component, given: Mapping[str, str], parts: int) -> int:
    tasks = values.optional_count(given, "ntasks")
    each = values.optional_count(given, "ntasks-per-node") or component.tasks_per_node[0]
    return -(-tasks // each) if tasks else max(1, len(component.nodes.hosts) // parts)


def find(sides: Sequence[Side], reservations: Reservations | None = None) -> list[Side] | None:
    """None while too many nodes are busy."""
    found: list[Side] = []
    for side in sides:
        taken = {each.ordinal for other in found if other.component is side.component for each in other.placement}
        plan = replace(side.plan, candidates=[node for node in side.plan.candidates if node not in taken])
        placement = None if taken & set(plan.required) else (reservations or side.component.reservations).find(plan)
        if not placement:
            return None
        found.append(side._replace(placement=placement))
    return found


@contextlib.contextmanager
def holding(sides: Sequence[Side]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for side in sides:
            stack.enter_context(side.component.reservations.holding(side.plan, list(side.placement)))
        yield


def in_the_whole_step(sides: Sequence[Side]) -> list[tuple[Side, Placed]]:
    """With the job's ordinals, and the step's ranks."""
    placed, before = [], 0
    for side in sides:
        for each in side.placement:
            part = replace(each.part, ranks=[before + rank for rank in each.part.ranks])
            placed.append((side, replace(each, ordinal=side.component.first + each.ordinal, part=part)))
        before += side.tasks
    return placed
