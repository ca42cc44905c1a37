"""A job of several groups, as one job for each: the keys at the top, under the group's own."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from .fields import room_beside, slug
from .job import MAX_WORKERS, Job
from .overlaying import deep_overlay, overlay, without_rivals
from .problems import InvalidJobError, unknown_key

KEYS_OF_A_GROUP = """image entrypoint command workers slots per_node gpus cpus memory shm workdir setup env secret_env
env_from_secrets volumes hang_timeout service_account image_pull_secrets image_pull_policy node_selector tolerations
topology gpu_resource resources rdma networks mpirun_args torch_env worker_patch imported""".split()  # noqa: SIM905
MAX_GROUPS, MAX_GROUP_NAME_LENGTH = 32, 20
# The job's other objects end in these.
TAKEN_NAMES = ("gate", "medic", "results", "submission")
_OF_ONE_MPIRUN = ("mpirun_args", "torch_env", "hang_timeout")


class Member(NamedTuple):
    name: str
    job: Job
    first: int  # The ordinal of its first worker.
    is_service: bool


def members_of(job: Job) -> list[Member]:
    shared = {**{key: getattr(job, key) for key in job.model_fields_set}, "groups": {}, "one_world": False}
    members: list[Member] = []
    for name, keys in job.groups.items():
        own = {key: value for key, value in keys.items() if key != "service"}
        is_service = keys.get("service", False)
        # A server is quiet while nobody calls it.
        merged = overlay({**shared, "hang_timeout": None} if is_service else shared, own)
        merged.update(without_rivals(merged, own))
        if "worker_patch" in own:
            merged["worker_patch"] = deep_overlay(job.worker_patch, own["worker_patch"])
        first = members[-1].first + members[-1].job.workers if members else 0
        members.append(Member(name, job.model_copy(update=merged), first, is_service))
    return members


def checked_keys(name: str, keys: Mapping[str, Any]) -> dict[str, Any]:
    """As the Job has them."""
    if not re.fullmatch(rf"[a-z]([-a-z0-9]{{0,{MAX_GROUP_NAME_LENGTH - 2}}}[a-z0-9])?", name):
        letters = f"up to {MAX_GROUP_NAME_LENGTH} lower-case letters, digits and '-', starting with a letter"
        fix = f"Try {slug(name, MAX_GROUP_NAME_LENGTH)!r}"
        raise InvalidJobError(("groups", name), f"this goes into host names, so use {letters}. {fix}")
    if name in TAKEN_NAMES:
        raise InvalidJobError(("groups", name), "another of the job's objects has that name. Choose another")
    own = {key: value for key, value in keys.items() if value is not None}
    service = own.pop("service", False)
    for key in (key for key in own if key not in KEYS_OF_A_GROUP):
        is_the_jobs = key in Job.model_fields and "it holds for the whole job. Move it to the top"
        raise InvalidJobError(("groups", name, key), is_the_jobs or unknown_key(key, ["service", *KEYS_OF_A_GROUP]))
    # The top may have what these depend on.
    stand_in = {"command": "true", "entrypoint": True}
    alone = _job_of(name, {**stand_in, **own})
    if "" in alone.secret_env.values():
        problem = "a value from this shell goes to every group. Move it to the top, or write NAME: SECRET/KEY"
        raise InvalidJobError(("groups", name, "secret_env"), problem)
    try:
        is_service = Job(command="true", check=service).check
    except InvalidJobError as error:
        raise InvalidJobError(("groups", name, "service"), error.problem.removesuffix(".")) from None
    return {**({"service": True} if is_service else {}), **{key: getattr(alone, key) for key in own}}


def check_together(job: Job) -> None:
    members = members_of(job)
    for name, own, _, _ in members:
        if not own.command and not own.entrypoint:
            raise InvalidJobError(("groups", name), "it has no command. Give it one")
        _job_of(name, {key: getattr(own, key) for key in own.model_fields_set})
    ranks_can_change = next((key for key in ("spares", "min_workers", "on_launcher") if getattr(job, key)), None)
    if ranks_can_change:
        raise InvalidJobError((ranks_can_change,), "it works only without groups. Drop one of the two")
    if len(members) > MAX_GROUPS or sum(each.job.workers for each in members) > MAX_WORKERS:
        raise InvalidJobError(("groups",), f"a job has up to {MAX_GROUPS} groups and {MAX_WORKERS} workers. Use fewer")
    if job.sbatch and len(members) != 1 + len(job.sbatch.components):
        raise InvalidJobError(("groups",), "a batch job has one for each component. Use `#SBATCH hetjob` instead")
    if all(each.is_service for each in members):
        raise InvalidJobError(("groups",), "a service runs until the other groups end, and there is none. Add one")
    if len(job.name or "") > room_beside(job.groups):
        longest = max(job.groups, key=len)
        problem = f"with the group {longest}, it is too long for host names. Use at most {room_beside(job.groups)}"
        raise InvalidJobError(("name",), f"{problem} characters")
    for number, member in enumerate(members):
        if member.job.imported and not set(member.job.imported.after) <= set(list(job.groups)[:number]):
            raise InvalidJobError(("groups", member.name, "imported"), "`after` names no earlier group. Correct it")
    for member in members if job.one_world else ():
        differs = next((key for key in _OF_ONE_MPIRUN if key in job.groups[member.name]), None)
        if differs:
            raise InvalidJobError(("groups", member.name, differs), "one world has one of these. Move it to the top")
        if member.is_service:
            problem = "the ranks of one world all run to their end. Drop this, or one_world"
            raise InvalidJobError(("groups", member.name, "service"), problem)
        if member.job.runs_per_node:
            problem = "its command starts its own processes, which cannot join one world. Give the program itself"
            raise InvalidJobError(("groups", member.name), problem)


def _job_of(name: str, keys: Mapping[str, Any]) -> Job:
    try:
        return Job(**keys)
    except InvalidJobError as error:
        raise InvalidJobError(("groups", name, *error.path), error.problem.removesuffix(".")) from None
