"""One Job from a job file and the values that override it."""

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


def load_job(path: str | os.PathLike[str], /, **overrides: Any) -> Job:
    """Reads a job file. Keyword arguments win over it; for `env` and other mappings, key by key."""
    return combine(Path(path), overrides, name_override=str)


def combine(path: Path | None, overrides: Mapping[str, Any], name_override: Callable[[str], str]) -> Job:
    document = _read(path) if path else None
    keys = {key: value for key, value in document.value.items() if value is not None} if document else {}
    if path and isinstance(keys.get("code"), str):
        keys["code"] = path.parent / os.path.expanduser(keys["code"])
    for key, value in overrides.items():
        both_map = isinstance(value, dict) and isinstance(keys.get(key), dict)
        keys[key] = {**keys[key], **value} if both_map else value
    try:
        return Job(**keys)
    except InvalidJobError as error:
        key, inner = str(error.path[0]), error.path[1:2]
        given = overrides.get(key)
        overridden = key in overrides and not (isinstance(given, dict) and inner and inner[0] not in given)
        if document and not overridden:
            raise InputError(f"{document.where(error.path)}: {error}") from None
        raise InputError(f"{name_override(key)}{error.key.removeprefix(key)}: {error.problem}") from None


def _read(path: Path) -> Document:
    document = Document(read_text(path), str(path), PATCH_KEYS)
    if not isinstance(document.value, dict):
        raise InputError(f"{path}: expected keys such as `image:` and `command:`, one on each line.")
    if "apiVersion" in document.value:
        raise InputError(f"{path}: this is a Kubernetes manifest, not a job file. Apply it with kubectl.")
    return document
