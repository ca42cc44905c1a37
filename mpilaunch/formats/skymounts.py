"""A SkyPilot task's `file_mounts` and `volumes`: files of this machine, and buckets, which the site maps to volumes."""

from __future__ import annotations

import os
import posixpath
import re
import shlex
from pathlib import Path

from ..spec.parts import Volume
from ..spec.profile import Profile
from .draft import Draft
from .fields import Field


def read_mounts(draft: Draft, profile: Profile) -> None:
    mounts = draft.root["file_mounts"]
    if "volumes" in draft.overrides.values:  # The buckets' are added to them.
        draft.keys["volumes"] = [each.model_dump() for each in draft.overrides.applied_to({"command": "true"}).volumes]
        draft.forget("volumes")
    for destination in mounts.names():
        mount = mounts[destination]
        is_storage = isinstance(mount.value, dict)
        source = mount["source"] if is_storage else mount
        is_a_copy = not is_storage or mount["mode"].text().upper() == "COPY"
        if isinstance(source.value, list):
            raise source.refusal("several sources are not copied here. Give each its own mount")
        address = _filled(draft, source)
        if address and "://" not in address and is_a_copy:
            mount.take()
            draft.keys["imported"]["files"][destination] = _local_path(source, address)
            continue
        if address and "://" not in address:
            draft.notes.append(f"{address} is not uploaded: put its files on the volume of {destination} first")
        bucket = address if "://" in address else _filled(draft, mount["name"])
        is_read_only = is_a_copy or any(mount["config"][key]["read_only"].take() for key in ("mount", "mount_cached"))
        _mount(draft, profile, mount, bucket, is_read_only)
        if is_a_copy:
            draft.notes.append(f"{destination} is mounted read-only, in place of a copy of {bucket}")
        for key in ("name", "store", "persistent") if is_storage else ():
            mount[key].take()
    for volume in map(draft.root["volumes"].__getitem__, draft.root["volumes"].names()):
        if isinstance(volume.value, dict):
            _mount(
                draft, profile, volume, posixpath.join(*(_filled(draft, volume[key]) for key in ("name", "sub_path")))
            )
        else:
            _mount(draft, profile, volume, _filled(draft, volume))


def _filled(draft: Draft, field: Field) -> str:
    env = {**draft.keys.get("env", {}), **(draft.chosen("env") or {})}
    return re.sub(r"\$\{?(\w+)\}?", lambda name: str(env.get(name[1], name[0])), field.text())


def _local_path(field: Field, text: str) -> Path:
    path = os.path.expanduser(text)
    if not os.path.isfile(path) and not os.path.isdir(path):
        raise field.refusal(f"{path!r} is not a file or a folder here. Check the path")
    return Path(path).absolute()


def _mount(draft: Draft, profile: Profile, field: Field, bucket: str, is_read_only: bool = False) -> None:
    destination = posixpath.normpath(str(field.path[-1]))
    volumes = draft.keys.setdefault("volumes", [])
    if any(each["mount"].rstrip("/") == destination for each in volumes):
        field.take()
        return
    volume = _volume_for(bucket, profile)
    if not volume:
        example = f"`buckets: {{{bucket.rstrip('/') or 'NAME'}: pvc:CLAIM}}`"
        fix = f"Map it in the site profile, like {example}, or give --volume pvc:CLAIM:{destination}"
        raise field.refusal(f"no volume is known for {bucket or 'it'}. {fix}")
    mount = destination if destination.startswith("/") else f"/mnt/bucket-{len(volumes)}"
    if mount != destination:  # Only the pod knows its home and its folder.
        link = f"~/{shlex.quote(destination[2:])}" if destination.startswith("~/") else shlex.quote(destination)
        draft.keys["setup"] = f'mkdir -p "$(dirname {link})"; ln -sfn {mount} {link}\n{draft.keys.get("setup", "")}'
    volumes.append({**volume.model_dump(), "mount": mount, "read_only": is_read_only or volume.read_only})


def _volume_for(bucket: str, profile: Profile) -> Volume | None:
    """By the longest match. What is left of the address is a folder on the volume."""
    for key in sorted(profile.buckets, key=len, reverse=True):
        # A task may know a bucket by its name alone, and so may the site.
        has_schemes = "://" in key and "://" in bucket
        known, wanted = (f"{(each if has_schemes else each.split('://')[-1]).rstrip('/')}/" for each in (key, bucket))
        if wanted.startswith(known):
            volume = profile.buckets[key]
            folder = posixpath.join(volume.sub_path or "", wanted.removeprefix(known)).strip("/")
            return volume.model_copy(update={"sub_path": folder or None})
    return None
