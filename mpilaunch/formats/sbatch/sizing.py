"""From what a job asks for in Slurm's terms to a number of pods that are all alike."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...runtime.model import hostlist
from ...runtime.slurm.semantics import values
from ...runtime.slurm.semantics.errors import SlurmError
from ...spec.profile import NodeSize

# Of a node, where the job leaves their number open and the profile does not say.
_ASSUMED_CPUS = _ASSUMED_GPUS = 8
# The pod's limit also covers our runtime and MPI's daemons.
_LEAST_MEBIBYTES = 256
_UNAVAILABLE = "Requested node configuration is not available"
_NODE_FIX = "slurm.node in the site profile says what a node has"


@dataclass(frozen=True)
class Size:
    nodes: int
    tasks: int | None  # None where Slurm leaves SLURM_NTASKS unset.
    cpus: int
    cpus_are_a_limit: bool
    gpus: int
    memory: str | None


def gpu_type(options: Mapping[str, str]) -> str | None:
    wishes = [values.gpus(options[name], name) for name in ("gpus", "gpus-per-task") if name in options]
    models = {wish.model for wish in (*wishes, values.gpus_on_each_node(options)) if wish and wish.model}
    if len(models) > 1:
        raise SlurmError(f"the job names the GPU types {' and '.join(sorted(models))}. Ask for one type.")
    return models.pop() if models else None


def size_of(options: Mapping[str, str], node: NodeSize, notes: list[str]) -> Size:
    asked = _Asked(options)
    nodes = asked.nodes(node, notes)
    gpus = asked.gpus_on_node(nodes, notes)
    tasks = asked.task_count(nodes, gpus)
    tasks_on_node = asked.per_node or _ceiling(tasks or 1, nodes)
    cpus = (1 if "overcommit" in options else tasks_on_node) * asked.cpus_per_task
    cpus = max(cpus, gpus * (asked.count("cpus-per-gpu") or 0), asked.count("mincpus") or 0)
    for what, wanted, has in (("CPUs", cpus, node.cpus), ("GPUs", gpus, node.gpus)):
        if has is not None and wanted > has:
            raise SlurmError(f"{_UNAVAILABLE}: it needs {wanted} {what} on a node of {has}. Ask for more nodes.")
    whole = "exclusive" in options and options["exclusive"].lower() not in ("user", "mcs", "oversubscribe")
    if whole:
        cpus, gpus = node.cpus or cpus, node.gpus or gpus
    if whole and not node.cpus:
        notes.append(f"--exclusive: assumed to mean no CPU limit, and only the GPUs that are asked for; {_NODE_FIX}")
    if gpus > cpus and (node.cpus or not whole):
        notes.append(f"each node gets {gpus} GPUs and is limited to {cpus} CPUs; --cpus-per-task asks for more")
    return Size(nodes, tasks, cpus, bool(node.cpus or not whole), gpus, _memory(options, node, cpus, gpus, notes))


class _Asked:
    def __init__(self, options: Mapping[str, str]) -> None:
        self._options = options
        self.per_node, self._per_gpu = self.count("ntasks-per-node"), self.count("ntasks-per-gpu")
        self.cpus_per_task = self.count("cpus-per-task") or 1
        self._gpus, self._gpus_per_task = (
            values.gpus(options[name], name).number if name in options else 0 for name in ("gpus", "gpus-per-task")
        )
        each_node = values.gpus_on_each_node(options)
        self._gpus_per_node = each_node.number if each_node else 0
        self._tasks = self.count("ntasks")
        if "cpus-per-task" in options and "cpus-per-gpu" in options:
            raise SlurmError("--cpus-per-task and --cpus-per-gpu are mutually exclusive. Keep one.")
        if self._per_gpu and self._gpus_per_task:
            raise SlurmError("--gpus-per-task and --ntasks-per-gpu are mutually exclusive. Keep one.")
        if self._per_gpu and self._tasks and not self._gpus and not self._gpus_per_node:
            self._gpus = _ceiling(self._tasks, self._per_gpu)
        if self._gpus and not self._tasks and not self.per_node and (self._per_gpu or self._gpus_per_task):
            self._tasks = self._gpus * self._per_gpu if self._per_gpu else max(1, self._gpus // self._gpus_per_task)
        if self._gpus_per_task and not (self._tasks or self.per_node or "nodes" in options):
            raise SlurmError("Invalid generic resource (gres) specification: --gpus-per-task needs --ntasks. Add it.")

    def count(self, name: str) -> int | None:
        return values.optional_count(self._options, name)

    def nodes(self, node: NodeSize, notes: list[str]) -> int:
        fixed = "nodes" in self._options
        least, most = values.node_range(self._options["nodes"]) if fixed else (self._listed_nodes(), 1 << 31)
        if fixed and self._tasks and self._tasks < least:
            notes.append(f"can't run {self._tasks} tasks on {least} nodes, so the job gets {self._tasks} nodes")
            least = most = self._tasks
        if fixed and 0 < self._gpus < least:
            raise SlurmError(f"{_UNAVAILABLE}: --gpus is less than --nodes, and each node needs one. Raise it.")
        needed = _ceiling(self._tasks or 1, self.per_node) if self.per_node else 1
        if self._gpus_per_node:
            needed = max(needed, _ceiling(self._gpus, self._gpus_per_node))
            needed = max(
                needed, _ceiling(self._tasks or 1, self._gpus_per_node * self._per_gpu) if self._per_gpu else 1
            )
        if needed > most:
            raise SlurmError(f"{_UNAVAILABLE}: the tasks or GPUs need {needed} nodes, not {most}. Raise --nodes.")
        nodes = min(most, max(least, needed, self._nodes_to_fit(node, notes if least < most else [])))
        if fixed and nodes < most:
            notes.append(f"--nodes={self._options['nodes']}: the job gets {nodes}")
        return nodes

    def gpus_on_node(self, nodes: int, notes: list[str]) -> int:
        tasks = self.per_node or _ceiling(self._tasks or 1, nodes)
        gpus = max(self._gpus_per_node, self._gpus_per_task * tasks, _ceiling(self._gpus, nodes))
        total = self._gpus or self._gpus_per_task * (self._tasks or 0)
        if total and gpus * nodes > total:
            notes.append(f"all of a job's pods are alike, so it holds {gpus * nodes} GPUs and not {total}")
        others = values.gres(self._options.get("gres", ""))[1]
        if others:
            notes.append(f"--gres={','.join(others)} has no effect here; --resource asks Kubernetes for such things")
        return gpus

    def task_count(self, nodes: int, gpus: int) -> int | None:
        on_each_node = self.per_node or gpus * (self._per_gpu or 0) or bool(self._gpus_per_task)
        return self._tasks or nodes * on_each_node or None

    def _listed_nodes(self) -> int:
        """The names are another cluster's, but their number is what the job wants."""
        try:
            return max(1, len(set(hostlist.expand(self._options.get("nodelist", "")))))
        except ValueError:
            raise SlurmError("Invalid node name specified in --nodelist. Write it like n[1-4], or drop it.") from None

    def _nodes_to_fit(self, node: NodeSize, notes: list[str]) -> int:
        tasks = 1 if self.per_node or "overcommit" in self._options else self._tasks or 1
        by_cpus = _ceiling(tasks, max(1, (node.cpus or _ASSUMED_CPUS) // self.cpus_per_task))
        gpus = self._gpus_per_node or node.gpus or _ASSUMED_GPUS
        by_gpus = _ceiling(tasks, max(1, gpus // self._gpus_per_task)) if self._gpus_per_task else 1
        by_gpus = max(by_gpus, _ceiling(self._gpus, gpus))
        if by_cpus > 1 and not node.cpus:
            notes.append(f"a node is assumed to have {_ASSUMED_CPUS} CPUs; {_NODE_FIX}, or give --nodes")
        if by_gpus > 1 and not (node.gpus or self._gpus_per_node):
            notes.append(f"a node is assumed to have {_ASSUMED_GPUS} GPUs; {_NODE_FIX}, or give --nodes")
        return max(by_cpus, by_gpus)


def _memory(options: Mapping[str, str], node: NodeSize, cpus: int, gpus: int, notes: list[str]) -> str | None:
    for name, units in (("mem", 1), ("mem-per-cpu", cpus), ("mem-per-gpu", gpus)):
        if name not in options:
            continue
        if not units:
            raise SlurmError("--mem-per-gpu needs GPUs. Ask for some, or use --mem.")
        size = values.mebibytes(options[name], name) * units
        if not size:
            notes += [] if node.memory else [f"--{name}=0: assumed to mean no memory limit; {_NODE_FIX}"]
            return node.memory
        if size < _LEAST_MEBIBYTES:
            notes.append(
                f"each node gets {_LEAST_MEBIBYTES}M of memory and not {size}M, since mpilaunch runs there too"
            )
        return f"{size >> 10}Gi" if size % 1024 == 0 else f"{max(size, _LEAST_MEBIBYTES)}Mi"
    return None


def _ceiling(items: int, each: int) -> int:
    return -(-items // each)
