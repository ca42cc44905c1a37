"""One Job from the site profile, a file of any format that we read, and the values that override it."""

from __future__ import annotations

import logging
import os
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..spec.job import PATCH_KEYS, Job
from ..spec.profile import Profile, load_profile
from ..spec.yamltext import decode_text, keys_in, read_bytes
from .overriding import Overrides

_log = logging.getLogger("mpilaunch")


def load_job(path: str | os.PathLike[str] | None = None, /, **overrides: Any) -> Job:
    """The site profile, then the file, then the keyword arguments. Mappings such as `env` merge key by key."""
    return read_job(None if path is None else Path(path), Overrides(overrides), load_profile())


def read_job(path: Path | None, overrides: Overrides, profile: Profile) -> Job:
    if path is None:
        return profile.under(overrides.applied_to({}))
    data = read_bytes(path)
    if _is_a_script(data):
        from .sbatch.request import job_from_file

        job, notes = job_from_file(path, data, overrides, profile)
        for note in notes:
            _log.info(note)
        return job
    document, keys = keys_in(decode_text(data, path), path, PATCH_KEYS)
    if "apiVersion" in keys:
        raise InputError(f"{path}: this is a Kubernetes manifest, not a job file. Apply it with kubectl.")
    if isinstance(keys.get("code"), str):
        keys["code"] = path.parent / os.path.expanduser(keys["code"])
    return profile.under(overrides.applied_to(keys, document.where))


def _is_a_script(data: bytes) -> bool:
    first = data.removeprefix(b"\xef\xbb\xbf").partition(b"\n")[0]
    # A job file may begin with `#!/usr/bin/env -S mpilaunch run -f`.
    return (first.startswith(b"#!") and b"mpilaunch" not in first) or b"\n#SBATCH" in b"\n" + data
