"""What a valid job's author should know before it runs."""

from __future__ import annotations

import os
import re

from ..runtime.diagnosis import hazards
from ..runtime.pod.command import as_text
from ..runtime.rank.rankvars import PLACE_VARIABLES
from .job import Job
from .launchers import launcher_in
from .quantities import size_in_bytes


def notes_on_the_command(job: Job) -> list[str]:
    launcher = launcher_in(job.command) if job.runs_per_node else None
    notes = []
    if launcher and job.per_node is None:
        notes.append(f"{launcher} starts its own processes, so it runs once on each worker, with its node arguments")
    if launcher and job.workers > 1 and re.search(r"--standalone|--nnodes[= ]1(?![\d:])", as_text(job.command)):
        notes.append(
            f"{launcher} is told that it has one node, so the workers cannot train together. Remove that option"
        )
    for name, value in job.env.items() if not job.imported else ():
        if value in (f"${name}", f"${{{name}}}") or (not value and os.environ.get(name)):
            given = f"the text {value}" if value else "an empty value"
            notes.append(
                f"warning: env gives {name} {given}, and not this shell's. "
                f"To send that, use --secret-env {name} or --env {name}"
            )
    return notes


def notes_on(job: Job) -> list[str]:
    notes = []
    replaced = [name for name in job.env if name in PLACE_VARIABLES]
    if replaced and job.torch_env:
        notes.append(f"env sets {', '.join(replaced)}; each rank gets its true value instead, unless torch_env is off")
    if job.log_dir and not job.worker_patch and not any(volume.holds(job.log_dir) for volume in job.volumes):
        notes.append(f"log_dir {job.log_dir} is on none of the job's volumes, so its files go when the pods do")
    if job._has_resource_claims and not job.slots and not job.gpus_per_worker and not job.sbatch:
        notes.append("the devices of a resource claim are not counted, so each worker has one rank; --slots gives more")
    if job.min_workers and not job.retries + job.recoveries:
        notes.append("min_workers lets the job start smaller, but to go on after a loss it needs --recoveries too")
    first = f"{job.name}-0", f"{job.name}-worker-0"
    masters = [*first, *(["localhost", "127.0.0.1"] if job.workers == 1 else [])]
    memory = size_in_bytes(job.memory) if job.memory else None
    setting = hazards.Setting(
        job.ranks_per_worker,
        job.cpus,
        job.gpus_per_worker,
        memory,
        None if job.sbatch or job._has_other_host_names else masters,
    )
    return [*notes, *map(str, [*hazards.of_the_shape(setting), *hazards.of_the_variables(job.env, setting)])]
