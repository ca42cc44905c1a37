"""The decisions about a job that are not in the Job itself."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from typing import Literal

from ..runtime.model.layout import JOB, LAYOUTS, STATEFULSET, Layout
from ..runtime.model.shape import RENDERED_IDS
from ..runtime.slurm.semantics.job import SlurmJob
from ..spec.job import Job
from ..spec.naming import default_name
from ..spec.sbatch import Sbatch

_CONTROL_PORT = 7171
# On the host's network each job takes its own port. Should two draw the same, the scheduler keeps them apart.
_HOST_CONTROL_PORTS = range(16000, 20000)


@dataclass(frozen=True)
class Plan:
    name: str
    layout: Layout
    control_port: int
    pool: bool = False
    code: Literal["embedded", "upload", "staged", "gate"] | None = None
    staging_folder: str | None = None
    slurm_id: int | None = None  # Of the submission, which is that of an array's first element.
    gated: bool = False
    index: int | None = None  # In the array.
    submitted: float | None = None
    family: str | None = None  # Whose ConfigMaps and Secrets it uses, if not its own.

    @property
    def shared_name(self) -> str:
        return self.family or self.name

    @property
    def gate_name(self) -> str:
        return f"{self.shared_name}-gate"


def plan_for(job: Job, pool: bool = False, slurm_id: int | None = None) -> Plan:
    name = job.name or (f"slurm-{slurm_id}" if slurm_id else "pool" if pool else default_name(job))
    layout = LAYOUTS[job.layout] if job.layout else JOB if job.uses_kueue else STATEFULSET
    digest = zlib.crc32(name.encode())
    port = _HOST_CONTROL_PORTS[digest % len(_HOST_CONTROL_PORTS)] if job.host_network else _CONTROL_PORT
    plan = Plan(name, layout, port, pool, "embedded" if job.code or job.mounted_files else None)
    if not job.sbatch:
        return plan
    from ..runtime.slurm.controller.gate import needs_gate

    plan = replace(plan, slurm_id=slurm_id or RENDERED_IDS[digest % len(RENDERED_IDS)])
    return replace(plan, gated=needs_gate(slurm_job(job, plan), job.sbatch.begin, None))


def outputs_of(job: Job, plan: Plan) -> list[str]:
    return [] if plan.pool else job.outputs


def has_keeper(job: Job, plan: Plan) -> bool:
    """Else the launcher keeps the results. `sbatch --wait` is attached, and takes them at once."""
    return bool(outputs_of(job, plan)) and plan.layout == JOB and not job.sbatch


def slurm_job(job: Job, plan: Plan) -> SlurmJob:
    part = job.sbatch or Sbatch()
    facts = part.script, part.options, part.cpus, job.gpus, part.user or "user", part.submit_dir, part.submit_host
    return SlurmJob(plan.slurm_id or 0, *facts, plan.index)
