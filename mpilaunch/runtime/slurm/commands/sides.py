"""Takes srun's command line apart: `srun A : B` and --het-group give one step several parts."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Mapping, Sequence

from ...model.hostlist import expand
from ..semantics import values
from ..semantics.errors import SlurmError
from ..semantics.options import SRUN, Options, from_environment, parse

if TYPE_CHECKING:
    from ...wire.requests import SrunPart

_INHERITED = """NPROCS:ntasks NTASKS JOB_NUM_NODES:nodes NTASKS_PER_NODE NTASKS_PER_GPU CPUS_PER_TASK CPUS_PER_GPU
CPU_BIND DISTRIBUTION EXACT EXCLUSIVE EXPORT_ENV:export GPU_BIND GPUS_PER_NODE GPUS_PER_TASK STEP_GRES:gres
KILL_BAD_EXIT:kill-on-bad-exit LABELIO:label MPI_TYPE:mpi OPEN_MODE OVERCOMMIT OVERLAP WAIT WORKING_DIR:chdir"""
_INHERITED_AS_SRUN = "CPUS_PER_TASK EXPORT_ENV:export ERROR INPUT OUTPUT"


def parts_of(arguments: Sequence[str]) -> list[SrunPart]:
    """In the order of their ranks. There is at least one."""
    lines: list[list[str]] = [[]]
    for word in arguments:
        lines.append([]) if word == ":" else lines[-1].append(word)
    size = int(os.environ.get("SLURM_HET_SIZE") or 0)
    command: list[str] = []
    parts: list[SrunPart] = []
    for position, words in reversed(list(enumerate(lines))):
        found, own = parse(words, SRUN)
        given, command = values.without_tres(dict(found)), own or command  # One without takes the next one's.
        for number in reversed(_components(given, position if size else 0, size or 1)):
            inherited = _inherited(os.environ, number if size else None)
            parts.insert(0, {"component": number, "command": command, "given": dict(given), "inherited": inherited})
    if size and len({part["component"] for part in parts}) < len(parts):
        raise SlurmError("Duplicate het groups in single srun not supported. Name each component once.")
    return sorted(parts, key=lambda part: part["component"])


def _components(given: Options, usual: int, size: int) -> list[int]:
    named = given.pop("het-group", None) or given.pop("pack-group", None) or str(usual)
    try:
        numbers = [int(each) for each in expand(f"[{named.strip('[]')}]")]
    except ValueError:
        raise SlurmError(f"--het-group={named} is not a list of components. Write it like 0,2-3.") from None
    if max(numbers) >= size:
        problem = f"Requested het-group offset exceeds highest hetjob index ({max(numbers)} > {size - 1})"
        raise SlurmError(f"{problem}. `#SBATCH hetjob` begins another component.")
    return numbers


def _inherited(env: Mapping[str, str], component: int | None) -> Options:
    if component is not None:
        suffix = f"_HET_GROUP_{component}"
        of_components = {name.partition("_HET_GROUP_")[0] for name in env if "_HET_GROUP_" in name}
        own = {name[: -len(suffix)]: value for name, value in env.items() if name.endswith(suffix)}
        env = {**{name: value for name, value in env.items() if name not in of_components}, **own}
    return {**from_environment(env, "SLURM_", _INHERITED), **from_environment(env, "SRUN_", _INHERITED_AS_SRUN)}
