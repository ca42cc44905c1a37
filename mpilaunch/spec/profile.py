"""The site profile: keys for every job, and what the site's names for things, such as partitions, mean."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..errors import InputError
from .fields import AbsolutePath, Count, Image, Size, Text
from .job import PATCH_KEYS, Job, Unmounted
from .overlaying import deep_overlay, overlay, without_rivals
from .parts import Volume
from .places import profile_path
from .problems import InvalidJobError, KeyPath
from .yamltext import Document, read_mapping

_NOT_FOR_A_SITE = {"name", "command", "code", "output", "sbatch", "imported", "per_node", "on_launcher"}
_NOT_FOR_A_SITE |= {"groups", "one_world"}
_ADDED_UP = ("volumes", "tolerations", "image_pull_secrets", "env_from_secrets", "env_file", "networks")
_TABLES = ("partitions", "constraints", "qos", "gpu_types")


class NodeSize(BaseModel):
    """What one pod may have of a node."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    cpus: Count | None = Field(default=None, ge=1)
    memory: Size | None = None
    gpus: Count | None = Field(default=None, ge=0)


class SlurmSite(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    node: NodeSize = NodeSize.model_construct()
    default_partition: Text | None = None
    # For each name: a job's keys, and perhaps `node`.
    partitions: dict[str, dict[str, Any] | None] = {}
    constraints: dict[str, dict[str, Any] | None] = {}
    qos: dict[str, dict[str, Any] | None] = {}
    gpu_types: dict[str, dict[str, Any] | None] = {}
    modules: dict[str, Text] = {}
    images: dict[str, Image] = {}
    shared: dict[str, AbsolutePath] = {}
    submit_from_jobs: bool = False


class _Buckets(BaseModel):
    model_config = ConfigDict(defer_build=True)

    buckets: dict[str, Unmounted]


@dataclass(frozen=True)
class Meaning:
    """Of one partition, constraint, QOS or GPU type."""

    keys: Job
    node: NodeSize


@dataclass(frozen=True)
class Profile:
    path: Path | None = None
    keys: Job = field(default_factory=lambda: Job(command="true"))
    slurm: SlurmSite = field(default_factory=SlurmSite.model_construct)
    meanings: dict[tuple[str, str], Meaning] = field(default_factory=dict)
    as_written: dict[str, Any] = field(default_factory=dict)
    buckets: dict[str, Volume] = field(default_factory=dict)  # By their addresses or names. They have no mounts yet.

    def for_the_pods(self) -> dict[str, Any] | None:
        """For jobs that may submit others. There a shared folder is where it is, and this machine's files are not."""
        if not self.slurm.submit_from_jobs:
            return None
        keys = {key: value for key, value in self.as_written.items() if key not in ("env_file", "namespace")}
        return {**keys, "slurm": {**keys["slurm"], "shared": {path: path for path in self.slurm.shared.values()}}}

    def meaning(self, table: str, name: str) -> Meaning | None:
        return self.meanings.get((table, name.lower()))

    def under(self, job: Job, *layers: Job) -> Job:
        """The job, on top of the layers, on top of the site's keys."""
        try:
            for layer in (*layers, self.keys) if self.path else ():
                job = _on_top(job, layer)
        except InvalidJobError as error:
            raise InputError(f"{error} This is with the site profile {self.path} applied.") from None
        job._modules, job._has_the_profile = self.slurm.modules, bool(self.path)
        job._profile_for_the_pods = self.for_the_pods()
        return job


def load_profile() -> Profile:
    path = profile_path()
    if not path:
        return Profile()
    document, keys = read_mapping(path, PATCH_KEYS, may_be_empty=True)
    as_written = dict(keys)
    slurm = _part(SlurmSite, keys.pop("slurm", {}), document, ("slurm",))
    buckets = _part(_Buckets, {"buckets": keys.pop("buckets", {})}, document, ()).buckets
    keys.update(env_files_beside(path, keys))
    meanings = {}
    for table in _TABLES:
        for name, entry in getattr(slurm, table).items():
            where, own = ("slurm", table, name), dict(entry or {})
            node = _part(NodeSize, own.pop("node", {}), document, (*where, "node"))
            meanings[table, name.lower()] = Meaning(_site_keys(own, document, where), node)
    return Profile(path, _site_keys(keys, document, ()), slurm, meanings, as_written, buckets)


def with_the_profile(job: Job) -> Job:
    """For one that was made with `Job(...)`. A batch job's is applied as its script is read."""
    return job if job._has_the_profile or job.sbatch or not profile_path() else load_profile().under(job)


def env_files_beside(path: Path, keys: Mapping[str, Any]) -> dict[str, Any]:
    """A relative path in a file starts at that file."""
    names = [keys["env_file"]] if isinstance(keys.get("env_file"), str) else keys.get("env_file")
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return {}
    return {"env_file": [path.parent / os.path.expanduser(name) for name in names]}


def _part(model: Any, value: object, document: Document, where: KeyPath) -> Any:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise _located(InvalidJobError.from_validation(error, model), document, where) from None


def _site_keys(keys: dict[str, Any], document: Document, where: KeyPath) -> Job:
    try:
        for key in keys.keys() & _NOT_FOR_A_SITE:
            raise InvalidJobError((key,), "it belongs to one job, not to a site. Move it to a job file")
        return Job(**keys, command="true")
    except InvalidJobError as error:
        raise _located(error, document, where) from None


def _located(error: InvalidJobError, document: Document, where: KeyPath) -> InputError:
    path = (*where, *error.path)
    return InputError(f"{document.where(path)}: {InvalidJobError(path, error.problem.removesuffix('.'))}")


def _on_top(job: Job, base: Job) -> Job:
    site, own = ({key: getattr(each, key) for key in each.model_fields_set} for each in (base, job))
    keys = {**overlay(site, own), **_added_up(own, base)}
    for key in PATCH_KEYS:
        if site.get(key) and own.get(key):
            keys[key] = deep_overlay(site[key], own[key])
    keys.update(without_rivals(keys, own))
    if job.groups:
        keys["groups"] = {name: {**each, **_added_up(each, base)} for name, each in job.groups.items()}
    if job.layout == "job" and not job.launcher_patch:
        keys.pop("launcher_patch", None)
    return Job(**keys)


def _added_up(own: Mapping[str, Any], base: Job) -> dict[str, Any]:
    """What a site needs in every pod, such as its volumes and its setup, is added to the job's or the group's own."""
    mounts = {volume.mount.rstrip("/") for volume in own.get("volumes", ())}
    site = {key: getattr(base, key) for key in _ADDED_UP}
    site["volumes"] = [volume for volume in base.volumes if volume.mount.rstrip("/") not in mounts]
    added: dict[str, Any] = {
        key: [*(item for item in site[key] if item not in own[key]), *own[key]] for key in _ADDED_UP if own.get(key)
    }
    if base.setup and own.get("setup") and not f"{own['setup']}\n".startswith(f"{base.setup}\n"):
        added["setup"] = f"{base.setup}\n{own['setup']}"
    return added
