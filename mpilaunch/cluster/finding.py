"""From a name that a user typed to what it means: a job, the jobs of an array or a sweep, or a run on a pool."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, TypeAlias

from ..errors import InputError
from ..runtime.model.podstate import SLURM_ID_LABEL, SUBMISSION_LABEL, SWEEP_INDEX_LABEL, SWEEP_LABEL
from ..runtime.model.shape import shown_id
from ..spec.fields import check_job_name
from .job import ClusterJob, checked, connect
from .kube.api import Api
from .state.snapshot import no_such_job

if TYPE_CHECKING:
    from .pool.pool import ClusterPool
    from .pool.runs import RunOnPool

Found: TypeAlias = "ClusterJob | RunOnPool"


def find_job(name: str, namespace: str | None, context: str | None) -> ClusterJob:
    """The one that has the pods, which for a run is its pool."""
    found = find_one(name, namespace, context)
    return found if isinstance(found, ClusterJob) else found.pool


def find_pool(name: str, namespace: str | None, context: str | None) -> ClusterPool:
    from .pool.pool import ClusterPool

    if name[:1].isdigit():  # An allocation's id.
        return ClusterPool(find_job(name, namespace, context))
    checked("name", check_job_name, name)
    return ClusterPool(ClusterJob(connect(namespace, context), name))


def find_one(name: str, namespace: str | None, context: str | None) -> Found:
    first, *others = find_all(name, namespace, context)
    if others and name[0].isdigit():
        raise InputError(f"{name} is an array. Name one of its elements, as in {name}_{first.name.split('-')[-1]}.")
    if others:
        raise InputError(f"{name} is a sweep. Name one of its jobs, as in {first.name}.")
    return first


def find_all(name: str, namespace: str | None, context: str | None) -> list[Found]:
    if slurm := re.fullmatch(r"([0-9]{1,10})(?:_([0-9]{1,4}))?", name):
        return [*_with_the_id(connect(namespace, context), name, slurm[1], slurm[2])]
    pool, _, own = name.rpartition("/")
    for part in filter(None, (pool, own or name)):
        checked("name", check_job_name, part)
    api = connect(namespace, context)
    if not pool and api.get("Job", name):
        return [ClusterJob(api, name)]
    if not pool and (sweep := jobs_of_the_sweep(api, name)):
        return [*sweep]
    from .pool.runs import find_run

    if run := find_run(api, own, pool):
        return [run]
    if pool:
        raise InputError(f"there is no run {own} on a pool {pool}. `mpilaunch ls` lists them.")
    return [ClusterJob(api, name)]  # There may be what a submission has left.


def is_a_sweep(name: str, found: list[Found]) -> bool:
    return not name[0].isdigit() and isinstance(found[0], ClusterJob) and found[0].name != name


def jobs_of_the_sweep(api: Api, name: str) -> list[ClusterJob]:
    jobs = [
        each["metadata"] for each in api.list_metadata("Job", labelSelector=f"{SWEEP_LABEL}={name},{SWEEP_INDEX_LABEL}")
    ]
    return [ClusterJob(api, job["name"]) for job in sorted(jobs, key=lambda job: int(job["labels"][SWEEP_INDEX_LABEL]))]


def _with_the_id(api: Api, name: str, number: str, index: str | None) -> list[ClusterJob]:
    """An array's stands for all its elements."""
    for label in (SUBMISSION_LABEL, SLURM_ID_LABEL):
        jobs = [
            each["metadata"] for each in api.list_metadata("Job", labelSelector=f"{SLURM_ID_LABEL},{label}={number}")
        ]
        jobs = [job for job in jobs if not index or job["name"].endswith(f"-{index}")]
        if jobs:
            return [
                ClusterJob(api, job["name"]) for job in sorted(jobs, key=lambda job: int(job["labels"][SLURM_ID_LABEL]))
            ]
    for job in api.list_metadata("Job", labelSelector=SLURM_ID_LABEL):
        if str(shown_id(job)) == name:
            return [ClusterJob(api, job["metadata"]["name"])]
    raise no_such_job(api, name)
