"""What the manifests of arrays, sweeps and Slurm jobs have beyond others': elements, the gate, and facts for squeue."""

from __future__ import annotations

import json
from dataclasses import replace

from ..runtime.model.podstate import JOB_LABEL
from ..runtime.model.shape import SlurmFacts
from ..spec.job import Job
from .filling import Manifest, fill_for, pod_template
from .plan import Plan, slurm_job
from .pods import gate_values


def elements_of(job: Job, plan: Plan) -> list[tuple[Job, Plan]]:
    """A job that is neither an array nor a sweep is its own only element."""
    array, sweep = slurm_job(job, plan).array if job.sbatch else None, plan.sweep
    indices = range(len(sweep.points)) if sweep else array.indices if array else ()
    return [
        (sweep.job_at(job, n) if sweep else job, replace(plan, name=f"{plan.name}-{n}", family=plan.name, index=n))
        for n in indices
    ] or [(job, plan)]


def exported_variables(job: Job) -> dict[str, bytes]:
    env = job.sbatch and job.sbatch.env
    return {"variables.json": json.dumps(env, sort_keys=True).encode()} if env else {}


def gate_manifests(job: Job, plan: Plan, held: list[str]) -> list[Manifest]:
    gate = replace(plan, name=plan.gate_name, family=plan.name)
    job = job.outside_any_queue()
    # A job's own nodes may be costly, and an autoscaler would start one for the gate.
    platform = {
        key: value for key, value in job.node_selector.items() if key in ("kubernetes.io/arch", "kubernetes.io/os")
    }
    job = job.model_copy(update={"node_selector": platform})
    manifests = [
        fill_for(job, gate, "service-account", object_name=gate.name),
        fill_for(job, gate, "gate-role", held=held),
        fill_for(job, gate, "role-binding", object_name=gate.name, accounts=[gate.name]),
        fill_for(job, gate, "gate-job", template=pod_template(job, gate, gate_values(job, gate), {})),
    ]
    if plan.code == "gate":
        selector = {JOB_LABEL: gate.name}
        manifests.append(fill_for(job, gate, "launcher-service", object_name=gate.name, launcher_selector=selector))
    return manifests


def facts_for_the_shape(job: Job, plan: Plan) -> SlurmFacts:
    """What a client and the gate read from the Job."""
    slurm = slurm_job(job, plan)
    return {
        "index": slurm.index,
        "user": slurm.user,
        "options": slurm.options,
        "gpus": slurm.gpus,
        "id": slurm.id,
        "array_id": slurm.first_id,
        "name": slurm.name,
        "cpus": slurm.cpus or int(job.cpus or 1),
        "time_limit": job.time_limit,
        "may_requeue": bool(job.retries),
        "command": job.command[0] if slurm.script else "",
        "workdir": slurm.submit_dir,
    }
