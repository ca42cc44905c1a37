"""A heterogeneous job: the options of each of its components, and the components as groups."""

from __future__ import annotations

import re
from typing import Any

from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.options import NEXT_COMPONENT, Options
from ...spec.groups import KEYS_OF_A_GROUP, check_together
from ...spec.job import Job
from ...spec.sbatch import Component
from .directives import in_order

Place = list[tuple[str, str]]

# Each component starts without these. The others carry over to it.
_OF_ONE_COMPONENT = re.compile(
    r"partition|nodes|nodelist|exclu(de|sive)|constraint|distribution|hint|overcommit|mincpus|licenses|tmp|mail-.*"
    r"|(ntasks|cpus|gpus|gres|tres|threads|sockets|cores|mem-per).*"
)


def options_of_each(script: Place, variables: Place, line: Place) -> list[Options]:
    """A plain job has one. The command line's last part also holds for the script's further components."""
    in_script, on_line = _sections(script), _sections(line)
    for_all = [pair for section in on_line for pair in section if not _OF_ONE_COMPONENT.fullmatch(pair[0])]
    found: list[Options] = []
    for number in range(max(len(in_script), len(on_line))):
        carried = [pair for each in found[-1:] for pair in each.items() if not _OF_ONE_COMPONENT.fullmatch(pair[0])]
        own = [*for_all, *on_line[min(number, len(on_line) - 1)]] if number == 0 else on_line[: number + 1][-1]
        found.append(in_order(carried, *in_script[number : number + 1], variables, own))
    if found[1:] and any("array" in each for each in found):
        raise SlurmError("Invalid job array specification: a heterogeneous job cannot be an array. Drop --array.")
    return found


def _sections(place: Place) -> list[Place]:
    sections: list[Place] = [[]]
    for pair in place:
        sections.append([]) if pair == NEXT_COMPONENT else sections[-1].append(pair)
    return sections


def as_groups(jobs: list[Job], notes: list[str]) -> Job:
    """Each of the jobs is what one component would be alone."""
    first, parts = jobs[0], [job.sbatch for job in jobs if job.sbatch]
    differing = [key for key in Job.model_fields if any(getattr(job, key) != getattr(first, key) for job in jobs)]
    own = [key for key in KEYS_OF_A_GROUP if key in differing]
    if idle := [key for key in differing if key not in (*own, "sbatch")]:
        notes.append(f"the whole job has the first component's {', '.join(idle)}")
    groups = {f"het{number}": {key: getattr(job, key) for key in own} for number, job in enumerate(jobs)}
    later = [Component(options=part.options, cpus=part.cpus) for part in parts[1:]]
    keys = {key: Job.model_fields[key].get_default() for key in own}
    keys |= {"groups": {name: _given(each) for name, each in groups.items()}}
    job = first.model_copy(update={**keys, "sbatch": parts[0].model_copy(update={"components": later})})
    check_together(job)
    return job


def _given(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value not in (None, [], {})}
