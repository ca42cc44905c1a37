"""The container image that a script names, for pyxis, Apptainer or Shifter."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from ...runtime.slurm.semantics.errors import SlurmError

_FILE = r"[^\s\"'=:]*\.(?:sqsh|squashfs|sif|simg)\b"
_NAMED = rf"""--container-image[= ]\s*["']?([^\s"'\\)]+)|({_FILE})|(?:singularity|apptainer)\s.*?(docker://[^\s"']+)"""


def image_for(script: str, options: Mapping[str, str], mapped: Mapping[str, str], notes: list[str]) -> str | None:
    """None where it is up to the profile."""
    images = {name: _image(name, mapped) for name in named_images(script, options)}
    distinct = {image or PurePosixPath(name).name for name, image in images.items()}
    if len(distinct) > 1:
        problem = f"the script uses the images {' and '.join(sorted(distinct))}, and one image serves a whole job"
        raise SlurmError(f"{problem}. Choose it with --image.")
    for name, image in images.items():
        notes.append(f"the job runs in {image}" if image else f"{name} is not under slurm.images in the site profile")
        return image
    return None


def named_images(script: str, options: Mapping[str, str]) -> list[str]:
    code = "\n".join(line for line in script.split("\n") if not line.lstrip().startswith("#"))
    assignments = re.findall(r"""(?:^|[\s{])(\w+):?=["']?(?:\$\{\w+:[-=])?["']?([^\s"'}]+)""", code)
    assigned = dict(assignments)
    names = [options[name] for name in ("container-image", "image") if name in options]
    for match in re.finditer(_NAMED, code) if re.search("--container-image|singularity|apptainer", code) else ():
        name = (match[1] or match[2] or match[3]).lstrip("-")
        variable = re.fullmatch(r"\$\{?(\w+)\}?", name)
        names.append(assigned.get(variable[1], "$") if variable else name)
    # What a variable holds may be known only when the script runs.
    return [name for name in dict.fromkeys(names) if "$" not in PurePosixPath(name).name]


def _image(name: str, mapped: Mapping[str, str]) -> str | None:
    by_file_name = {PurePosixPath(path).name: image for path, image in mapped.items() if re.fullmatch(_FILE, path)}
    if name in mapped or PurePosixPath(name).name in by_file_name:
        return mapped.get(name) or by_file_name[PurePosixPath(name).name]
    if re.fullmatch(_FILE, name) or name.startswith(("/", ".")) or "$" in name:
        return None
    return re.sub("^docker:(//)?", "", name).replace("#", "/")  # pyxis puts # after the registry.
