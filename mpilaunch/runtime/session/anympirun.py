"""The variables by which any mpirun, the image's or the user's own, finds the workers and starts its daemons there."""

from __future__ import annotations

from pathlib import Path
from typing import Sequence

from ..model.config import FRONTS, POD_ROOT
from .scripts import write_whole

SHELL = "mpi-shell"
_OPEN_MPIS, _HYDRAS = f"{POD_ROOT}/work/hosts.openmpi", f"{POD_ROOT}/work/hosts.hydra"
_MOST_HOSTS = "100000"


def _for_open_mpi(of_version_4: str, of_version_5: str, value: str) -> dict[str, str]:
    return {f"OMPI_MCA_{of_version_4}": value, f"PRTE_MCA_{of_version_5}": value}


_AS_ROOT = dict.fromkeys(("OMPI_ALLOW_RUN_AS_ROOT", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM"), "1")
# Only the first node's ssh knows the others.
_FROM_HERE = _for_open_mpi("plm_rsh_no_tree_spawn", "plm_ssh_no_tree_spawn", "1")
OVER_SSH = {**_AS_ROOT, **_FROM_HERE}
_EVERYWHERE = {
    **_AS_ROOT,
    # The ranks on mpirun's own node then get what the others do.
    **_for_open_mpi("ras_base_launch_orted_on_hn", "ras_base_launch_orted_on_hn", "1"),
}
# Any policy would conflict with some line: `none` with PE=2, and `overload-allowed` with several programs.
# Without this component, a binding is only not applied.
_ON_SHARED_CORES = {**_for_open_mpi("rtc", "rtc", "^hwloc"), "I_MPI_PIN": "0"}
FINDING_THE_WORKERS = {
    **_EVERYWHERE,
    **_for_open_mpi("orte_default_hostfile", "prte_default_hostfile", _OPEN_MPIS),
    **_for_open_mpi("plm_rsh_agent", "plm_ssh_agent", f"{FRONTS}/{SHELL}:false"),
    **_FROM_HERE,
    **_for_open_mpi("plm_rsh_num_concurrent", "plm_ssh_num_concurrent", _MOST_HOSTS),
    **_for_open_mpi("orte_leave_session_attached", "prte_leave_session_attached", "1"),
    "OMPI_MCA_orte_keep_fqdn_hostnames": "1",
    **dict.fromkeys(("HYDRA_HOST_FILE", "I_MPI_HYDRA_HOST_FILE"), _HYDRAS),
    **dict.fromkeys(("HYDRA_LAUNCHER", "I_MPI_HYDRA_BOOTSTRAP"), "ssh"),
    **dict.fromkeys(("HYDRA_LAUNCHER_EXEC", "I_MPI_HYDRA_BOOTSTRAP_EXEC"), f"{FRONTS}/{SHELL}"),
    "I_MPI_HYDRA_BRANCH_COUNT": _MOST_HOSTS,
    # Its daemons get the shell's variables from us. It would lay all of the bastion's over each worker's own.
    "HYDRA_ENV": "none",
}


def under_slurm(owns_cores: bool) -> dict[str, str]:
    """It finds the nodes in Slurm's variables, and calls srun."""
    return {**_EVERYWHERE, **({} if owns_cores else _ON_SHARED_CORES)}


def on_a_bastion(interface: str, slots: int, own_cores: bool) -> dict[str, str]:
    calling_back = dict.fromkeys(("HYDRA_IFACE", "I_MPI_HYDRA_IFACE"), interface)
    return {
        **FINDING_THE_WORKERS,
        **calling_back,
        "I_MPI_PERHOST": str(slots),
        **({} if own_cores else _ON_SHARED_CORES),
    }


def write_hostfiles(workers: Sequence[tuple[str, bool]], slots: int) -> None:
    """Each worker's name, and whether it is this pod. If mpirun saw that, it would start those ranks itself."""
    names = [name + ".worker" * is_here for name, is_here in workers]
    write_whole(Path(_OPEN_MPIS), "".join(f"{name} slots={slots}\n" for name in names), 0o644)
    write_whole(Path(_HYDRAS), "".join(f"{name}:{slots}\n" for name in names), 0o644)
