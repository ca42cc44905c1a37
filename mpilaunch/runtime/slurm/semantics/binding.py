"""Which of a node's CPUs a step gets, and each of its tasks, as Slurm's task/affinity decides it."""

from __future__ import annotations

import itertools
import re
from typing import Callable, NamedTuple, Sequence

from ...system.cores import Cpu
from .errors import SlurmError

_LEVELS = {"threads": 3, "rank": 3, "cores": 2, "sockets": 1, "ldoms": 1, "rank_ldom": 1, "boards": 0}


class CpuBind(NamedTuple):
    kind: str = ""  # A level, `none`, `listed`, or empty for Slurm's own choice.
    is_verbose: bool = False
    listed: Sequence[Sequence[int]] = ()  # For each task in turn, places among the node's CPUs.


def cpu_bind(text: str) -> CpuBind:
    found = CpuBind()
    try:
        for word in filter(None, re.split(r",(?=[g-z]|cores?\b|boards?\b)", text.lower())):
            name, _, listed = word.partition(":")
            level = next((each for each in _LEVELS if name in (each, each.rstrip("s"))), "")
            if name in ("v", "verbose", "q", "quiet"):
                found = found._replace(is_verbose=name[0] == "v")
            elif level or name in ("no", "none"):
                found = found._replace(kind=level or "none")
            else:
                read = {"map_cpu": lambda each: [int(each, 16 if "x" in each else 10)], "mask_cpu": _bits}[name]
                items = [item.partition("*") for item in listed.split(",")]
                places = [read(each) for each, _, times in items for _ in range(min(int(times or 1), 4096))]
                found = found._replace(kind="listed", listed=places or [read("")])
    except (KeyError, ValueError):
        forms = "none, threads, cores, sockets, ldoms, map_cpu:LIST or mask_cpu:LIST, perhaps with verbose"
        raise SlurmError(f"unrecognized --cpu-bind argument {text[:80]!r}. Write {forms}.") from None
    return found


def take_cpus(free: Sequence[Cpu], count: int, each: int, order: str) -> list[Cpu]:
    """In whole cores, as tasks that need `each` would be dealt them."""
    take = _dealer(free, order, 2)
    taken: set[Cpu] = set()
    while len(taken) < min(count, len(free)):
        cores = {cpu[:2] for cpu in take(1 if order == "fcyclic" else each)}
        taken.update([cpu for cpu in free if cpu[:2] in cores and cpu not in taken][: count - len(taken)])
    return sorted(taken)


def bind_tasks(cpus: Sequence[Cpu], tasks: int, each: int, bind: CpuBind, order: str) -> list[list[int]]:
    """Of a step's CPUs on one node, in their order, the numbers for each task. A task needs `each` of them."""
    if bind.kind == "listed":
        numbers = sorted(cpu.number for cpu in cpus)
        chosen = itertools.islice(itertools.cycle(bind.listed), tasks)
        return [sorted({numbers[place % len(numbers)] for place in places}) for places in chosen]
    # By itself, Slurm binds only tasks that fill the step's sockets, cores or threads.
    fitting = (level for level in (1, 2, 3) if len(_groups(cpus, level)) == tasks * each)
    level = _LEVELS.get(bind.kind, 0) if bind.kind else next(fitting, 0)
    take, masks = _dealer(cpus, order, level), []
    for _ in range(tasks):
        parts = {cpu[:level] for cpu in take(each)}
        masks.append(sorted(cpu.number for cpu in cpus if cpu[:level] in parts))
    return masks


def _dealer(cpus: Sequence[Cpu], order: str, level: int) -> Callable[[int], list[Cpu]]:
    left: list[list[Cpu]] = []

    def take(count: int) -> list[Cpu]:
        taken: list[Cpu] = []
        while len(taken) < count:
            left[:] = list(filter(None, left)) or _groups(cpus, 0 if order == "block" else 1)
            taken.append(left[0].pop(0))
            if level == 2 and len(taken) == count:  # The next task begins on a core of its own.
                left[0] = [cpu for cpu in left[0] if cpu[:2] != taken[-1][:2]]
            if order == "fcyclic" or len(taken) == count:
                left.append(left.pop(0))
        return taken

    return take


def _groups(cpus: Sequence[Cpu], level: int) -> list[list[Cpu]]:
    return [list(group) for _, group in itertools.groupby(cpus, lambda cpu: cpu[:level])]


def _bits(mask: str) -> list[int]:
    value = int(mask, 16)
    if value <= 0:
        raise ValueError(mask)
    return [place for place in range(value.bit_length()) if value >> place & 1]
