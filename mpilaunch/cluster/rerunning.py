"""A job as it was submitted, with its code and its secrets as they were."""

from __future__ import annotations

import contextlib
import io
import json
import logging
import os
import re
import tarfile
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..errors import InputError
from ..formats.overriding import Overrides
from ..formats.writing import plain_keys
from ..manifests.codefiles import code_of
from ..manifests.origin import Origin, fingerprint
from ..runtime.model.config import SECRETS_VARIABLE
from ..runtime.model.podstate import ORIGIN_ANNOTATION
from ..spec.fields import room_beside
from ..spec.job import Job, Replay
from ..spec.naming import name_after
from ..spec.profile import load_profile
from ..spec.sweep import with_values
from .finding import find_one
from .handle import JobHandle
from .job import ClusterJob
from .kube.api import Api
from .state.origin import files_of, keys_of
from .state.snapshot import Snapshot, take_snapshot
from .submit import create

_log = logging.getLogger("mpilaunch")


def rerun(name: str, /, *, namespace: str | None = None, context: str | None = None, **overrides: Any) -> JobHandle:
    """Submits a job again under a new name. Any key can be changed; with `code`, it takes that folder as it is now."""
    with as_it_was(name, namespace, context, Overrides(overrides)) as job:
        return JobHandle(create(job, context))


@contextlib.contextmanager
def as_it_was(name: str, namespace: str | None, context: str | None, overrides: Overrides) -> Iterator[Job]:
    """Its code is there until the block ends."""
    found = find_one(name, namespace, context)
    if not isinstance(found, ClusterJob):
        raise InputError(f"{name} is a run on a pool, which keeps no code for it. Use `mpilaunch run --pool` again.")
    api, snapshot = found.api, take_snapshot(found.api, found.name)
    keys = _keys_for(api, snapshot, overrides)
    secrets = {each: os.fsdecode(value) for each, value in _stored(api, snapshot, "env").items()}
    secrets.pop(SECRETS_VARIABLE, None)
    stored = snapshot.job["metadata"]["annotations"].get(ORIGIN_ANNOTATION, "")
    origin: Origin = json.loads(stored or "{}")
    with tempfile.TemporaryDirectory(prefix="mpilaunch-") as scratch:
        replay, has_code = Replay(secrets), "code" in keys or keys.get("imported", {}).get("files")
        if has_code and "code" not in overrides.values:
            archive = files_of(api, snapshot, "ConfigMap", "code")
            if archive:
                _unpack(archive["code.tar.gz"], scratch)
            keys.update({"code": scratch if archive else origin.get("folder", ".")} if "code" in keys else {})
            replay = replace(replay, origin=stored, code_is_whole=bool(archive), code_as_of=origin.get("as_of"))
        job = overrides.applied_to(keys, lambda path: f"the job {name}")
        job._replay, job._has_the_profile = replay, True
        job._profile_for_the_pods = load_profile().for_the_pods() if job.sbatch else None
        if replay.origin is not None and not replay.code_is_whole:
            _require_the_same_code(name, job, origin)
        yield job


def _keys_for(api: Api, snapshot: Snapshot, overrides: Overrides) -> dict[str, Any]:
    name, shape, keys = snapshot.name, snapshot.shape, keys_of(api, snapshot)
    if shape.pool:
        raise InputError(f"{name} is a pool. `mpilaunch up` starts one.")
    if shape.slurm and shape.slurm["index"] is not None:
        raise InputError(f"{name} is part of an array. Submit its script with `sbatch --array={shape.slurm['index']}`.")
    if keys is None:
        why = "it is of an older mpilaunch, its command or setup is very long, or its ConfigMap is gone"
        raise InputError(f"the keys of {name} are not stored: {why}. Run it from its job file.")
    keys.update(
        namespace=api.namespace, name=None if shape.slurm else name_after(name, room_beside(keys.get("groups", ())))
    )
    if shape.slurm:
        keys["sbatch"].get("options", {}).pop("hold", None)
        keys["sbatch"]["env"] = json.loads(_stored(api, snapshot, "exported").get("variables.json", b"{}"))
    if shape.values:
        keys = plain_keys(with_values(Job(**keys), shape.values))
    for group, own in keys.get("groups", {None: keys}).items():
        image = own.get("image") if "image" in overrides.values and group else own.get("image", keys.get("image"))
        if (group or "image" not in overrides.values) and image:
            own.update({"image": pinned} if (pinned := _pinned(image, snapshot.image_id(group) or "")) else {})
    return keys


def _pinned(image: str, image_id: str) -> str | None:
    """An image that was loaded onto the nodes has no digest that could be pulled, or has one under another name."""
    found, repository = re.fullmatch(r"(?:[\w-]+://)?(.+)@(sha256:\w+)", image_id), re.sub(r":[^/]*$", "", image)
    return f"{image}@{found[2]}" if found and "@" not in image and f"/{found[1]}".endswith(f"/{repository}") else None


def _stored(api: Api, snapshot: Snapshot, part: str) -> dict[str, bytes]:
    files = files_of(api, snapshot, "Secret", part)
    if files is None:
        raise InputError(f"the Secret with the variables of {snapshot.name} is gone. Run it from its job file.")
    return files


def _unpack(archive: bytes, folder: str) -> None:
    """Anyone in the namespace could have made it. Links may lead anywhere, but nothing is written through one."""
    with tarfile.open(fileobj=io.BytesIO(archive), encoding="utf-8") as tar:

        def inside(member: tarfile.TarInfo, path: str) -> tarfile.TarInfo | None:
            tarfile.tar_filter(member, path)
            return None if member.isdev() or member.islnk() else member.replace(mode=member.mode & 0o777)

        try:
            tar.extractall(folder, filter=inside)
        except (tarfile.TarError, OSError) as error:
            raise InputError(f"the job's stored code cannot be unpacked: {error}. Give --code DIR.") from None


def _require_the_same_code(name: str, job: Job, origin: Origin) -> None:
    with contextlib.suppress(InputError, OSError):
        if fingerprint(code_of(job).files()) == origin.get("fingerprint"):
            return _log.info(
                f"the files that {name} took from {origin['folder']} are unchanged, so they are sent again"
            )
    gone = f"the code of {name} is gone"
    if "folder" in origin:
        gone += f": it was too large to store with the job, and {origin['folder']} no longer has those files"
    commit = (
        f" It was commit {origin['commit'][:12]}{', with changes' * origin['dirty']}." if "commit" in origin else ""
    )
    raise InputError(f"{gone}.{commit} With --code DIR, the job runs with that folder as it is now.")
