"""One Job from the site profile, a job file and the values that override it."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..errors import InputError
from .job import Job
from .problems import InvalidJobError
from .yamltext import Document, read_text

PATCH_KEYS = ("worker_patch", "launcher_patch")

_NOT_FOR_A_SITE = {"name", "command", "code", "output"}
_ADDED_UP = ("volumes", "tolerations", "image_pull_secrets", "env_from_secrets", "networks")


def load_job(path: str | os.PathLike[str] | None = None, /, **overrides: Any) -> Job:
    """The site profile, then the job file, then the keyword arguments. Mappings such as `env` merge key by key."""
    return combine(None if path is None else Path(path), overrides, name_override=str)


def profile_path() -> Path | None:
    """An empty $MPILAUNCH_PROFILE turns the profile off."""
    named = os.environ.get("MPILAUNCH_PROFILE")
    if named is not None:
        return Path(named).expanduser() if named else None
    usual = config_folder() / "profile.yaml"
    return usual if usual.exists() else None


def config_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "mpilaunch")


def combine(
    path: Path | None, overrides: Mapping[str, Any], name_override: Callable[[str], str], with_profile: bool = True
) -> Job:
    document = _read(path) if path else None
    keys = _keys_of(document) if document else {}
    if path and isinstance(keys.get("code"), str):
        keys["code"] = path.parent / os.path.expanduser(keys["code"])
    try:
        job = Job(**_overlay(keys, overrides))
        site = profile_path() if with_profile else None
        return _on_profile(_read_profile(site), job) if site else job
    except InvalidJobError as error:
        key, inner = str(error.path[0]), error.path[1:2]
        given = overrides.get(key)
        overridden = key in overrides and not (isinstance(given, dict) and inner and inner[0] not in given)
        if document and not overridden:
            raise InputError(f"{document.where(error.path)}: {error}") from None
        raise InputError(f"{name_override(key)}{error.key.removeprefix(key)}: {error.problem}") from None


def _overlay(keys: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(keys)
    for key, value in overrides.items():
        both_map = isinstance(value, dict) and isinstance(keys.get(key), dict)
        merged[key] = {**keys[key], **value} if both_map else value
    return merged


def _on_profile(profile: Job, job: Job) -> Job:
    """What a site needs in every job, such as its volumes and its setup, is added to the job's own."""
    site, own = ({key: getattr(each, key) for key in each.model_fields_set} for each in (profile, job))
    keys = _overlay(site, own)
    mounts = {volume.mount.rstrip("/") for volume in job.volumes}
    site["volumes"] = [volume for volume in profile.volumes if volume.mount.rstrip("/") not in mounts]
    for key in _ADDED_UP:
        if site.get(key) and own.get(key):
            keys[key] = [*(item for item in site[key] if item not in own[key]), *own[key]]
    for key in PATCH_KEYS:
        if site.get(key) and own.get(key):
            keys[key] = _deep_overlay(site[key], own[key])
    if profile.setup and job.setup:
        keys["setup"] = f"{profile.setup}\n{job.setup}"
    # The job may give in one way a variable that the site gives in the other.
    for key, rival in (("env", job.secret_env), ("secret_env", job.env)):
        if key in keys:
            keys[key] = {name: value for name, value in keys[key].items() if name not in rival}
    try:
        return Job(**keys)
    except InvalidJobError as error:
        raise InputError(f"{error} This is with the site profile {profile_path()} applied.") from None


def _deep_overlay(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return {**base, **{key: _deep_overlay(base.get(key), value) for key, value in over.items()}}
    return over


def _read_profile(path: Path) -> Job:
    document = _read(path, may_be_empty=True)
    keys = _keys_of(document)
    for key in keys.keys() & _NOT_FOR_A_SITE:
        raise InputError(
            f"{document.where((key,))}: {key}: it belongs to one job, not to a site. Move it to a job file."
        )
    try:
        return Job(**keys, command="true")
    except InvalidJobError as error:
        raise InputError(f"{document.where(error.path)}: {error}") from None


def _keys_of(document: Document) -> dict[str, Any]:
    return {key: value for key, value in (document.value or {}).items() if value is not None}


def _read(path: Path, may_be_empty: bool = False) -> Document:
    document = Document(read_text(path), str(path), PATCH_KEYS)
    if not isinstance(document.value, dict) and not (may_be_empty and document.value is None):
        raise InputError(f"{path}: expected keys such as `image:`, one on each line.")
    if "apiVersion" in (document.value or {}):
        raise InputError(f"{path}: this is a Kubernetes manifest, not a job file. Apply it with kubectl.")
    return document
