"""The toolkit: Python, OpenSSH and Open MPI that an init container copies into a pod whose image lacks them."""

from __future__ import annotations

import os
import shutil
import subprocess
from typing import Mapping

from ..model.config import FRONTS, TOOLKIT

MPI_LIBRARIES = f"{TOOLKIT}/mpi/lib"
MISSING_FIX = "or use --toolkit IMAGE, built from mpilaunch's docker/toolkit.Dockerfile."


def with_tools(env: Mapping[str, str]) -> dict[str, str]:
    """For mpirun, ssh and their daemons, never for a rank. The toolkit comes last, so what the image has wins."""
    path = env.get("PATH", os.defpath).replace(f"{FRONTS}:", "")
    return {**env, "PATH": f"{path}:{TOOLKIT}/tools:{TOOLKIT}/mpi/bin" if os.path.isdir(TOOLKIT) else path}


def find_mpirun(env: Mapping[str, str]) -> str | None:
    """A bare name: given a path, Open MPI puts its own directories in front of every rank's PATH."""
    return next((name for name in ("mpirun", "mpiexec") if shutil.which(name, path=env.get("PATH"))), None)


def mentions_toolkit(value: str) -> bool:
    return f"{TOOLKIT}/" in value


def lacks_libmpi(program: str, env: Mapping[str, str]) -> bool:
    """Whether this is a program linked against Open MPI, in an image that has none."""
    try:
        with open(program, "rb") as file:
            if file.read(4) != b"\x7fELF":
                return False
        listing = subprocess.run(["ldd", program], env=env, capture_output=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    return b"libmpi.so.40 => not found" in listing
