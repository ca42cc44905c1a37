"""What is stored with a job so that it can be shown, and run again, as it was."""

from __future__ import annotations

import hashlib
import json
import os
import stat
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from ..formats.writing import plain_keys
from ..spec.job import Job
from .codefiles import CodeFile, code_of
from .plan import Plan

_GIT_PATIENCE = 10


class Origin(TypedDict, total=False):
    commit: str
    dirty: bool
    # Of code that is too large for a ConfigMap, and so goes with the pods.
    folder: str
    as_of: int
    fingerprint: str


def stored_keys(job: Job) -> str:
    """Without the secret values, and the paths of this machine."""
    keys = {key: value for key, value in plain_keys(job).items() if key != "env_file"}
    keys["secret_env"] = {name: source for name, source in job.secret_env.items() if source}
    keys.update({"code": "."} if job.code else {})
    keys.get("sbatch", {}).pop("env", None)
    return json.dumps({key: value for key, value in keys.items() if value != {} or key in ("sbatch", "imported")})


def origin_of(job: Job, plan: Plan) -> str:
    if job._replay.origin is not None or not (job.code or job.mounted_files):
        return job._replay.origin or ""
    origin = _in_git(job.code) if job.code else Origin()
    if plan.code != "embedded" and not plan.pool:
        files = code_of(job).files()
        origin["folder"] = str((job.code or Path()).resolve())
        origin["as_of"] = max((each.status.st_ctime_ns for each in files), default=0)
        origin["fingerprint"] = fingerprint(files)
    return json.dumps(origin) if origin else ""


def fingerprint(files: Sequence[CodeFile]) -> str:
    """A folder's own time changes with each result that is put in it."""
    facts = [
        (each.name, each.status.st_size, each.status.st_mtime_ns)
        for each in files
        if not stat.S_ISDIR(each.status.st_mode)
    ]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def _in_git(code: Path) -> Origin:
    folder = code.resolve()
    if not any((each / ".git").exists() for each in [folder, *folder.parents]):
        return {}
    command = ["git", "--no-optional-locks", "-C", str(folder), "status", "--porcelain=v2", "--branch", "-unormal", "."]
    try:
        said = subprocess.run(command, capture_output=True, check=True, timeout=_GIT_PATIENCE).stdout
    except (OSError, subprocess.SubprocessError):
        return {}
    lines = os.fsdecode(said).splitlines()
    commit = next(line.split()[2] for line in lines if line.startswith("# branch.oid "))
    return {} if commit == "(initial)" else {"commit": commit, "dirty": any(line[0] != "#" for line in lines)}
