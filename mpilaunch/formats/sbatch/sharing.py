"""What lies in `slurm.shared` is the same in the job: the user's home, their environment, and the files they name."""

from __future__ import annotations

import os
import posixpath
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...runtime.slurm.semantics import values
from ...runtime.slurm.semantics.errors import SlurmError
from ...spec.job import Job
from .places import Directories, in_the_pods

_LISTS = re.compile(
    r"(|PYTHON|MAN|INFO|C|F|CLASS|MODULE|(LD_)?LIBRARY_|C(PLUS)?_INCLUDE_|PKG_CONFIG_|CMAKE_PREFIX_|NODE_|GEM_|GO)PATH|PERL5LIB"
)
_PLACES = re.compile(
    r"CONDA_(PREFIX(_\d+)?|EXE|PYTHON_EXE)|MAMBA_(ROOT_PREFIX|EXE)|VIRTUAL_ENV|PYTHON(HOME|USERBASE)|OPAL_PREFIX|GOROOT"
    r"|(JAVA|CUDA|ROCM|MPI|CARGO|RUSTUP|GEM|PYENV)_(HOME|PATH|ROOT)|LMOD_CMD|MODULES_CMD|MODULESHOME"
)
_OF_MODULES = r"LOADEDMODULES|_LMFILES_|_ModuleTable\w+|_*(LMOD|MODULES)_\w+|MODULEPATH_\w+"
# What describes each of these, and so travels only with it.
_COMPANIONS = {
    "CONDA_PREFIX": r"CONDA_(DEFAULT_ENV|SHLVL|PROMPT_MODIFIER|BACKUP_\w+)|_CE_\w+",
    "VIRTUAL_ENV": "VIRTUAL_ENV_PROMPT",
    **dict.fromkeys(("LMOD_CMD", "MODULES_CMD"), _OF_MODULES),
}
_OF_ANY_IMAGE = [(), *((name,) for name in ("bin", "dev", "etc", "lib", "opt", "proc", "sbin", "sys", "usr"))]
_ACTIVE = {"CONDA_PREFIX": "conda environment", "VIRTUAL_ENV": "virtual environment"}


def shared_environment(
    options: Mapping[str, str], env: Mapping[str, str], shared: Mapping[str, str], notes: list[str]
) -> dict[str, str]:
    """Of the variables that describe this machine, what also holds in the pods."""
    if not values.export(options.get("export", "NONE" if "export-file" in options else "ALL")).everything:
        return {}
    shared = shared if sys.platform == "linux" else {}  # Its programs would not run there.
    found: dict[str, str] = {}
    for name, value in env.items():
        entries = [_there(each, shared) for each in (value.split(":") if _LISTS.fullmatch(name) else [value])]
        if any(entries) and _LISTS.fullmatch(name):
            # The pod's own entries stand where the system's did, or else last.
            own = next((n for n, each in enumerate(value.split(":")) if each in ("/usr/bin", "/bin")), len(entries))
            found[name] = ":".join(filter(None, [*entries[:own], f"${name}", *entries[own:]]))
        elif entries[0] and _PLACES.fullmatch(name):
            found[name] = entries[0]
    for pattern in [pattern for name, pattern in _COMPANIONS.items() if name in found]:
        found = {**{name: value for name, value in env.items() if re.fullmatch(pattern, name)}, **found}
    notes += _notes_on_what_is_active(env, found)
    return found


def home_in_the_pods(shared: Mapping[str, str], job: Job) -> str | None:
    home = in_the_pods(Path.home(), shared)
    return home if home and _is_on_a_volume(home, job) else None


def with_shared_paths(options: Mapping[str, str], shared: Mapping[str, str]) -> dict[str, str]:
    files = {name: _there(options[name], shared) for name in ("output", "error", "input") if name in options}
    return {**options, **{name: path for name, path in files.items() if path}}


def require_the_same_paths(script: str, options: Mapping[str, str], shared: Mapping[str, str], job: Job) -> None:
    """A tool that writes a script names its own Python and its folders. Its user may never see a note."""
    named = [
        Path(each) for each in re.findall(r"(?m)(?:^|(?<=[\s='\"]))/[^\s'\"%:;,]+", re.sub(r"(?m)^#.*", "", script))
    ]
    own = [path for path in named if path.parts[1:2] not in _OF_ANY_IMAGE and os.path.exists(path)]
    pythons = [path for path in own if re.fullmatch(r"python[0-9.]*", path.name) and path.parent.name == "bin"]
    if not pythons:
        return
    patterns = [options[name] for name in ("output", "error") if options.get(name, "").startswith("/")]
    # The tool reads results beside its logs. Other paths may mean the node's own, such as its scratch folder.
    folders = [path if path.is_dir() else path.parent for path in own if len(path.parts) > 2]
    logs = [Path(posixpath.dirname(each.partition("%")[0])) for each in patterns]
    logs = [each for each in logs if any(map(each.is_relative_to, folders))]
    for path in [*pythons, *(each.resolve() for each in pythons), *logs]:
        there = in_the_pods(path, shared)
        is_there = there == str(path) if there else _is_on_a_volume(str(path), job)
        if not is_there and path.parts[1:2] not in _OF_ANY_IMAGE:
            raise SlurmError(
                f"the script runs this machine's {pythons[0]} and needs {path}, which "
                f"{f'is at {there} in the pods' if there else 'the pods do not have'}. "
                "Put it on a volume with the same path on both sides, and list that in slurm.shared, "
                "as under `Tools that submit for you` in docs/slurm.md."
            )


def notes_on_lost_files(
    script: str, options: Mapping[str, str], places: Directories, job: Job, home: str | None
) -> Iterator[str]:
    def is_lost(path: str) -> bool:
        path = posixpath.normpath(posixpath.join(places.submit_dir, places.workdir or "", path))
        is_shipped = places.shipped and Path(path).is_relative_to(places.shipped)
        return not (is_shipped or path.startswith("/dev/") or _is_on_a_volume(path, job))

    if places.workdir and "chdir" in options and is_lost("."):
        yield f"--chdir: {places.workdir} is on no volume, so what the job writes there goes with its pods"
    for name in ("output", "error") if not is_lost(".") else ():
        if name in options and is_lost(options[name]):
            yield f"--{name}: {options[name]} is on no volume and goes with its pod; `mpilaunch logs ID` has the output"
    if re.search(r"(?m)^[^#\n]*(\$\{?HOME\b|(?<![\w/])~/)", script) and not (home and _is_on_a_volume(home, job)):
        yield "the script uses ~, which is the image's home and goes with the pods; slurm.shared can map yours"


def _notes_on_what_is_active(env: Mapping[str, str], found: Mapping[str, str]) -> Iterator[str]:
    for name, what in _ACTIVE.items():
        if env.get(name) and name not in found:
            why = "is not in slurm.shared" if sys.platform == "linux" else "is not for Linux"
            yield f"the active {what} {env[name]} {why}, so the job has the image's programs instead"
        elif env.get(name) and found[name] != env[name]:
            yield f"the active {what} is at {found[name]} in the pods; its scripts that name {env[name]} will fail"
    if env.get("LOADEDMODULES") and not {"LOADEDMODULES", "PATH"} & found.keys():
        yield f"the loaded modules {env['LOADEDMODULES']} are not in slurm.shared; load them in the script"


def _there(path: str, shared: Mapping[str, str]) -> str | None:
    return in_the_pods(Path(path), shared) if shared and Path(path).is_absolute() else None


def _is_on_a_volume(path: str, job: Job) -> bool:
    """A patch may have added one."""
    return "volumes" in str(job.worker_patch) or any(volume.holds(path) for volume in job.volumes)
