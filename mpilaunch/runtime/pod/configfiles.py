"""Which settings the user has made in NCCL's and Open MPI's own files. A variable of ours would override them."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
from typing import Mapping


def set_in_files(env: Mapping[str, str]) -> set[str]:
    """By the names of their variables."""
    home = env.get("HOME") or os.path.expanduser("~")
    mpirun = shutil.which("mpirun", path=env.get("PATH"))
    prefix = env.get("OPAL_PREFIX") or os.path.dirname(os.path.dirname(os.path.realpath(mpirun or "/")))
    usual = [f"{home}/.openmpi/mca-params.conf", f"{prefix}/etc/openmpi-mca-params.conf"]
    usual += ["/etc/openmpi/openmpi-mca-params.conf"] if prefix == "/usr" else []
    chosen = env.get("OMPI_MCA_mca_base_param_files") or env.get("OMPI_MCA_mca_param_files")
    extra = [env.get(f"OMPI_MCA_mca_base_{kind}_file_prefix", "") for kind in ("envar", "param")]
    open_mpi = _names_in(*re.split("[,:]", ",".join([*([chosen] if chosen else usual), *extra])))
    prrte = _names_in(f"{home}/.prte/mca-params.conf", f"{prefix}/etc/prte-mca-params.conf")
    return {
        *_names_in(env.get("NCCL_CONF_FILE") or f"{home}/.nccl.conf", "/etc/nccl.conf"),
        *(f"OMPI_MCA_{name}" for name in open_mpi),
        *(f"PRTE_MCA_{name}" for name in prrte),
    }


def _names_in(*paths: str) -> list[str]:
    names = []
    for path in paths:
        with contextlib.suppress(OSError), open(path, encoding="latin-1") as file:
            names += re.findall(r"^[ \t]*(?:--?mca[ \t]+)?(\w+)(?:[ \t]*=|[ \t]+\S)", file.read(), re.MULTILINE)
    return names
