"""One Job from the site profile, a file of any format that we read, and the values that override it."""

from __future__ import annotations

import logging
import os
from pathlib import Path

from ..errors import InputError
from ..spec.job import PATCH_KEYS, Job
from ..spec.profile import Profile, env_files_beside
from ..spec.yamltext import decode_text, keys_in, read_bytes
from . import skypilot
from .draft import Cluster, Draft, no_cluster
from .fields import documents_in
from .overriding import Overrides

_log = logging.getLogger("mpilaunch")


def read_job(path: Path | None, overrides: Overrides, profile: Profile, cluster: Cluster = no_cluster) -> Job:
    if path is None:
        return profile.under(overrides.applied_to({}))
    data = read_bytes(path)
    if _is_a_script(data):
        from .sbatch.request import job_from_file

        job, notes = job_from_file(path, data, overrides, profile)
        for note in notes:
            _log.info(note)
        return job
    text = decode_text(data, path)
    draft = _read_another_tools_file(text, path, overrides, profile, cluster)
    if draft:
        job = draft.job()
        for note in dict.fromkeys(draft.notes):
            _log.info(note)
        return profile.under(job, *draft.layers)
    document, keys = keys_in(text, path, PATCH_KEYS)
    if isinstance(keys.get("code"), str):
        keys["code"] = path.parent / os.path.expanduser(keys["code"])
    return profile.under(overrides.applied_to({**keys, **env_files_beside(path, keys)}, document.where))


def _read_another_tools_file(
    text: str, path: Path, overrides: Overrides, profile: Profile, cluster: Cluster
) -> Draft | None:
    documents = documents_in(text, str(path))
    if any(isinstance(each.value, dict) and "apiVersion" in each.value for each in documents):
        from .operators.manifest import read_manifests

        return read_manifests(documents, str(path), overrides, cluster)
    tasks = [each for each in documents if skypilot.is_a_task(each)]
    if tasks and len(documents) > 1:
        raise InputError(f"{documents[1].where}: this is a pipeline of tasks. Give each its own file, and run that.")
    if not tasks:
        return None
    draft = Draft(tasks[0], overrides)
    skypilot.read_task(draft, profile)
    return draft


def _is_a_script(data: bytes) -> bool:
    first = data.removeprefix(b"\xef\xbb\xbf").partition(b"\n")[0]
    # A job file may begin with `#!/usr/bin/env -S mpilaunch run -f`.
    return (first.startswith(b"#!") and b"mpilaunch" not in first) or b"\n#SBATCH" in b"\n" + data
