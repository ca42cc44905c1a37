"""Finds the mpirun that belongs to a program's MPI library, which need not be the first on the PATH."""

from __future__ import annotations

import contextlib
import glob
import os
import re
import shutil
import subprocess
from typing import Iterator, Mapping, NamedTuple, Sequence

from ..rank.launchers import is_python

OPEN_MPI, HYDRA = "Open MPI", "MPICH or Intel MPI"
_LIBRARY = re.compile(r"(libmpi(?:ch|_abi)?\.so[.\d]*)(?: => (/\S+))?")
_MOST_WORDS = 400


class Need(NamedTuple):
    """What a program shows of its MPI."""

    family: str  # Empty if that cannot be told.
    folders: Sequence[str]  # Where its mpirun may be.


def mpirun_for(command: str, env: Mapping[str, str], cwd: str, family: str) -> tuple[str, str]:
    """Its path, which is empty if there is none, and the family that the program needs. `family` is the user's wish."""
    on_the_path = env.get("PATH", os.defpath).split(":")
    need = next(_needs(command, env, cwd), Need("", ()))
    choices = [(need.folders, need.family), (on_the_path, need.family or family), (on_the_path, need.family)]
    return next((found for folders, wanted in choices for found in _mpiruns(folders, wanted)), ""), need.family


def family_in(libraries: str) -> str:
    """From a list of those that a program loads. An MPICH with PMIx can be started by either."""
    library = _LIBRARY.search(libraries)
    if library and re.match(r"libmpi\.so\.[248]0", library[1]):
        return OPEN_MPI
    return HYDRA if library and re.match(r"libmpich|libmpi\.so\.12", library[1]) and "libpmix" not in libraries else ""


def _mpiruns(folders: Sequence[str], family: str) -> Iterator[str]:
    # Debian has both, under these names.
    for path in (
        f"{each}/{name}" for each in folders for name in ("mpirun", "mpiexec", "mpirun.openmpi", "mpirun.mpich")
    ):
        if os.path.isabs(path) and os.access(path, os.X_OK) and (not family or _family_of(path) in (family, "")):
            yield path


def _family_of(mpirun: str) -> str:
    folder, name = os.path.split(os.path.realpath(mpirun))
    if "hydra" in name or "terun" in name:
        return HYDRA if "hydra" in name else OPEN_MPI
    return OPEN_MPI if os.path.exists(f"{folder}/ompi_info") else HYDRA * os.path.exists(f"{folder}/mpiexec.hydra")


def _needs(text: str, env: Mapping[str, str], cwd: str, reads_scripts: bool = True) -> Iterator[Need]:
    """Any word may be the program, as behind `time` or in a wrapper script."""
    text = re.sub(r"\$\{?(\w+)\}?", lambda found: env.get(found[1], ""), re.sub(r"(?m)(^|\s)#(?!!).*", "", text))
    for word in list(dict.fromkeys(re.findall(r"""[^\s;&|()<>'"`!#]+""", text)))[:_MOST_WORDS]:
        with contextlib.suppress(OSError, ValueError):
            path = ("/" not in word and shutil.which(word, path=env.get("PATH"))) or os.path.join(cwd, word)
            if is_python(path) and os.path.isfile(path):
                yield from _of_a_python(path, env)
            elif os.path.isfile(path) and (os.access(path, os.X_OK) or path.endswith("sh")):
                with open(path, "rb") as file:
                    head = file.read(1 << 16)
                is_the_systems = os.path.dirname(path) in ("/bin", "/usr/bin")
                if head.startswith(b"\x7fELF"):
                    yield from _of_a_binary(path, env) if b"libmpi" in head or not is_the_systems else ()
                elif reads_scripts and not is_the_systems:
                    first = head.partition(b"\n")[0]
                    yield from _needs(os.fsdecode(first if b"python" in first else head), env, cwd, False)


def _of_a_python(path: str, env: Mapping[str, str]) -> Iterator[Need]:
    """mpi4py's wheels have a module for each MPI, and take the one in their own environment if it has one."""
    folder = os.path.dirname(os.path.abspath(path))
    modules = glob.glob(f"{glob.escape(folder)}/../lib/python3*/*-packages/mpi4py/MPI*.so")
    if len(set(map(os.path.realpath, modules))) == 1:
        yield from _of_a_binary(modules[0], env)
    if modules and any(_mpiruns([folder], "")):
        yield Need("", [folder])


def _of_a_binary(path: str, env: Mapping[str, str]) -> Iterator[Need]:
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        listing = os.fsdecode(subprocess.run(["ldd", path], env=env, capture_output=True, timeout=10).stdout)
        if library := _LIBRARY.search(listing):
            folder = os.path.dirname(os.path.realpath(library[2] or "/"))
            tops = (os.path.normpath(f"{folder}/{up}/bin") for up in ("..", "../..", "../../.."))
            yield Need(family_in(listing), [each for each in tops if library[2] and each not in ("/bin", "/usr/bin")])
