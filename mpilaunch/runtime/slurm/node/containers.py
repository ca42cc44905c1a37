"""pyxis and Apptainer, in place: the pod already is the job's container."""

from __future__ import annotations

import os
import re
import shutil
from pathlib import Path
from typing import Callable, Mapping, NamedTuple, Sequence

from ..semantics.errors import EXIT_USAGE, SlurmError
from ..semantics.options import parse, table

# The options of `exec` that take a value. Any other is a switch.
_VALUED = """add-caps= app= apply-cgroups= authfile= bind/B= blkio-weight= blkio-weight-device= cpu-shares= cpus=
cpuset-cpus= cpuset-mems= cwd= dns= drop-caps= env= env-file= fusemount= home/H= hostname= memory= memory-reservation=
memory-swap= mount= network= network-args= no-mount= overlay/o= pem-path= pids-limit= pwd=
scratch/S= security= workdir/W="""
_PREFIXES = ("SINGULARITYENV_", "APPTAINERENV_")


class Exec(NamedTuple):
    image: str
    command: list[str]
    links: dict[str, str]
    env: dict[str, str]
    cwd: str | None


def parse_exec(arguments: Sequence[str], env: Mapping[str, str]) -> Exec:
    words = list(arguments)
    while words and words[0].startswith("-"):
        words.pop(0)
    if words[:1] != ["exec"]:
        raise SlurmError("only `exec` works here, in the job's own image. Name the program to run.", EXIT_USAGE)
    known = table(_VALUED)
    switches = {word[2:].partition("=")[0] for word in words if word.startswith("--")} - known.keys()
    letters = (f"-{letter}/{letter}" for letter in "cCefinpuw")
    given, rest = parse(words[1:], {**table(*(f"{name}?" for name in switches), *letters), **known})
    if len(rest) < 2:
        raise SlurmError("exec needs an image and a command.", EXIT_USAGE)
    if any(name == "overlay" for name, _ in given):
        raise SlurmError("--overlay cannot be mounted in a pod. Put its content in the job's image.", EXIT_USAGE)
    binds = [env.get(f"{tool}_BIND{end}", "") for tool in ("SINGULARITY", "APPTAINER") for end in ("", "PATH")]
    binds += [value for name, value in given if name == "bind"]
    for value in (value for name, value in given if name == "mount"):
        ends = [re.search(rf"(?:^|,)(?:{keys})=([^,]+)", value) for keys in ("src|source", "dst|destination|target")]
        binds.append(":".join(end[1] for end in ends if end))
    added = {name.partition("_")[2]: value for name, value in env.items() if name.startswith(_PREFIXES)}
    for name, value in given:
        items = _lines(value) if name == "env-file" else re.split(r",(?=\w+=)", value) if name == "env" else []
        added.update((key, text) for key, equals, text in (item.partition("=") for item in items) if equals)
    cwd = dict(given).get("pwd") or dict(given).get("cwd")
    return Exec(rest[0], rest[1:], links_for(",".join(binds)), added, cwd)


def _lines(path: str) -> list[str]:
    with open(path) as file:
        return [
            re.sub(r"""^(?:export +)?(\w+)=(["']?)(.*)\2$""", r"\1=\3", row.strip()) for row in file if row[0] != "#"
        ]


def links_for(mounts: str, cwd: str = ".") -> dict[str, str]:
    """From `SOURCE[:TARGET[:FLAGS]],...`. A path that is mounted on itself needs nothing."""
    pairs = (item.split(":") for item in mounts.split(","))
    return {
        os.path.normpath(pair[1]): os.path.abspath(os.path.join(cwd, pair[0]))
        for pair in pairs
        if pair[1:] and pair[1][:1] == "/"
    }


def make_links(links: Mapping[str, str], note: Callable[[str], None]) -> None:
    """A pod cannot mount, so a link takes the mount's place, for the rest of the job."""
    for target, source in links.items():
        try:
            _link(target, source)
        except OSError as error:
            if os.path.realpath(target) != os.path.realpath(source):  # Else another task was quicker.
                note(f"cannot mount {source} at {target}: {error.strerror}. Give the job a volume there.")


def _link(target: str, source: str) -> None:
    if os.path.realpath(target) == os.path.realpath(source):
        return
    os.stat(source)
    if is_on_a_volume(target):
        raise OSError(0, "that is on a volume")
    os.makedirs(os.path.dirname(target), exist_ok=True)
    if os.path.islink(target):
        os.unlink(target)
    elif os.path.lexists(target):
        if re.fullmatch("/(|bin|etc|lib.*|opt|s?bin|tmp|usr|var)", target):
            raise OSError(0, "the pod needs its own")
        shutil.move(target, f"{target}.hidden-by-a-mount")
    os.symlink(source, target)


def is_on_a_volume(path: str) -> bool:
    """A link of ours must not be left there. A /tmp of its own is the pod's, for a read-only root."""
    nearest = next(each for each in (Path(path), *Path(path).parents) if each.exists() and not each.is_symlink())
    return nearest.stat().st_dev != os.stat("/").st_dev and not _is_the_pods_tmp(nearest)


def _is_the_pods_tmp(path: Path) -> bool:
    mount = next(each for each in (path, *path.parents) if each.is_mount())
    return mount == Path("/tmp")
