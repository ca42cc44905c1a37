"""What the site profile makes of a job's partition, constraints, QOS and GPU type, and of its directories."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ...spec.profile import Meaning, NodeSize, Profile
from .sizing import gpu_type


def meanings_for(options: Mapping[str, str], profile: Profile, notes: list[str]) -> list[Meaning]:
    """The most specific first. Of alternatives, such as `a100|h100`, the first that is mapped is taken."""
    features = re.sub(r"[\[\]()]|\*\d+", "", options.get("constraint", ""))
    wishes = [
        ("gpu_types", "the GPU type", gpu_type(options) or ""),
        *(("constraints", "the constraint", each) for each in re.split("[&,]", features)),
        ("qos", "the QOS", options.get("qos", "")),
        ("partitions", "the partition", options.get("partition", "")),
    ]
    found = []
    for table, what, wish in wishes:
        meaning = next(filter(None, (profile.meaning(table, name) for name in re.split("[|,]", wish))), None)
        if meaning:
            found.append(meaning)
        elif wish:
            notes.append(f"{what} {wish} is assumed to mean any node; slurm.{table} in the site profile maps it")
    return found


def node_size(meanings: list[Meaning], profile: Profile) -> NodeSize:
    sizes = [profile.slurm.node, *(meaning.node for meaning in reversed(meanings))]
    return NodeSize(**{key: value for size in sizes for key, value in size.model_dump(exclude_none=True).items()})


@dataclass(frozen=True)
class Directories:
    submit_dir: str  # As the pods name it.
    workdir: str | None
    shipped: Path | None


def directories(chdir: str | None, here: Path, shared: Mapping[str, str], code: Path | None) -> Directories:
    submit_dir = None if code else in_the_pods(here, shared)
    top = code.resolve() if code else here.resolve()
    if not chdir:
        return Directories(submit_dir or str(top), None, None if submit_dir else top)
    wanted = Path(os.path.normpath(here / chdir))
    workdir = in_the_pods(wanted, shared)
    if submit_dir:
        return Directories(submit_dir, workdir or chdir, None)
    if not workdir and wanted.resolve().is_relative_to(top):
        workdir = str(wanted.resolve().relative_to(top))
    if not workdir and not os.path.isabs(chdir):  # Beside or above the submit directory, so that is what it needs.
        return Directories(str(wanted.resolve()), None, wanted)
    return Directories(str(top), workdir or chdir, top)


def in_the_pods(path: Path, shared: Mapping[str, str]) -> str | None:
    for local in sorted(shared, key=len, reverse=True):
        root = Path(os.path.expanduser(local))
        for each, top in ((path, root), (path.resolve(), root.resolve())):
            if each.is_relative_to(top):
                return str(PurePosixPath(shared[local], *each.relative_to(top).parts))
    return None
