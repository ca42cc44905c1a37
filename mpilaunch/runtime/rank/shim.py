"""`mpilaunch.init()`: torchrun's variables, set from inside a process that something else launched."""

from __future__ import annotations

import os
import socket
import sys
import zlib
from typing import Any, Mapping

from ..model.hostlist import first_host, task_counts
from ..system.network import LISTEN_PORTS, free_port, own_address
from .rankvars import World, mpi_place, set_torch_variables

_LOOPBACK = "127.0.0.1"
# Slurm numbers its batch, extern and interactive steps down from 2**32.
_FIRST_SPECIAL_STEP = 0xFFFFFFF0


def init() -> World:
    """Sets RANK, LOCAL_RANK, WORLD_SIZE, MASTER_ADDR and the rest of torchrun's variables, and returns them.

    Call it on every rank, before `torch.distributed.init_process_group`. It understands Open MPI, MPICH and srun,
    changes nothing under torchrun or mpilaunch, and makes a lone process rank 0 of 1. Raises RuntimeError if
    ranks on several hosts have no way to find rank 0.
    """
    env = os.environ
    if "TORCHELASTIC_RUN_ID" in env and "RANK" in env and "WORLD_SIZE" in env:
        return _as_already_set(env)
    world = _under_mpirun(env) or _under_srun(env) or _as_already_set(env)
    set_torch_variables(env, world, run_id="none")
    return _as_already_set(env)


def _as_already_set(env: Mapping[str, str]) -> World:
    rank, size = int(env.get("RANK") or 0), int(env.get("WORLD_SIZE") or 1)
    if size > 1 and not (env.get("MASTER_ADDR") and env.get("MASTER_PORT")):
        raise RuntimeError(
            f"mpilaunch.init(): WORLD_SIZE is {size}, but no mpirun or srun started this process. "
            "Set MASTER_ADDR and MASTER_PORT too, or unset WORLD_SIZE to run alone."
        )
    local_size = int(env.get("LOCAL_WORLD_SIZE") or 1)
    return World(
        rank=rank,
        world_size=size,
        local_rank=int(env.get("LOCAL_RANK") or 0),
        local_world_size=local_size,
        group_rank=int(env.get("GROUP_RANK") or env.get("NODE_RANK") or rank // local_size),
        group_world_size=int(env.get("GROUP_WORLD_SIZE") or -(-size // local_size)),
        master_addr=env.get("MASTER_ADDR") or _LOOPBACK,
        master_port=_given_port(env) or free_port(),
    )


def _under_mpirun(env: Mapping[str, str]) -> World | None:
    place = mpi_place(env)
    if place is None:
        return None
    rank, size, _, local_size = place
    address = env.get("MASTER_ADDR") or env.get("MPILAUNCH_MASTER_ADDR")
    port = _given_port(env) or int(env.get("MPILAUNCH_MASTER_PORT") or 0)
    groups = rank // local_size, -(-size // local_size)
    if size == 1:
        return World(*place, *groups, address or _LOOPBACK, port or free_port())
    communicator = None if address and port else _communicator(size)
    if communicator is not None:
        return _ask_peers(communicator, place)
    if not address and local_size == size:
        address = _LOOPBACK
    address = address or first_host(_slurm_nodes(env))
    if not address:
        raise RuntimeError(
            "mpilaunch.init() cannot find rank 0's host. Install an mpi4py that works with this MPI, "
            "or give every rank MASTER_ADDR (mpirun -x MASTER_ADDR=HOST)."
        )
    return World(*place, *groups, address, port or _agreed_port(env))


def _under_srun(env: Mapping[str, str]) -> World | None:
    size = env.get("SLURM_STEP_NUM_TASKS") or env.get("SLURM_NTASKS")
    if not size or "SLURM_PROCID" not in env:
        return None
    # A batch script has SLURM_PROCID and SLURM_NTASKS too, and is still a single process.
    step = env.get("SLURM_STEP_ID") or env.get("SLURM_STEPID")
    if not 0 <= int(step) < _FIRST_SPECIAL_STEP if step else env.get("ENVIRONMENT") == "BATCH":
        return None
    node = int(env.get("SLURM_NODEID") or 0)
    counts = task_counts(env.get("SLURM_STEP_TASKS_PER_NODE") or env.get("SLURM_TASKS_PER_NODE") or "")
    if node >= len(counts):
        nodes = int(env.get("SLURM_NNODES") or 1)
        counts = [-(-int(size) // nodes)] * max(nodes, node + 1)
    return World(
        rank=int(env["SLURM_PROCID"]),
        world_size=int(size),
        local_rank=int(env.get("SLURM_LOCALID") or 0),
        local_world_size=counts[node],
        group_rank=node,
        group_world_size=len(counts),
        master_addr=first_host(_slurm_nodes(env)) or _LOOPBACK,
        master_port=_given_port(env) or _agreed_port(env),
    )


def _communicator(size: int) -> Any:
    try:
        from mpi4py import MPI
    except (ImportError, RuntimeError):  # mpi4py raises the second when it finds no MPI library.
        return None
    # Built for another MPI than the one that launched us, it sees a world of one.
    return MPI.COMM_WORLD if MPI.COMM_WORLD.Get_size() == size else None


def _ask_peers(communicator: Any, place: tuple[int, int, int, int]) -> World:
    _abort_on_uncaught_exception()
    host = socket.gethostname()
    hosts = list(dict.fromkeys(communicator.allgather(host)))
    master = None
    if place[0] == 0:
        master = own_address() if len(hosts) > 1 else _LOOPBACK, free_port()
    address, port = communicator.bcast(master)
    return World(*place, hosts.index(host), len(hosts), address, port)


def _abort_on_uncaught_exception() -> None:
    """We started MPI, so it is on us that a rank which raises does not wait in MPI_Finalize for ever."""
    from mpi4py.run import set_abort_status

    previous = sys.excepthook

    def hook(*details: Any) -> None:
        set_abort_status(1)
        previous(*details)

    sys.excepthook = hook


def _slurm_nodes(env: Mapping[str, str]) -> str:
    return env.get("SLURM_STEP_NODELIST") or env.get("SLURM_JOB_NODELIST") or env.get("SLURM_NODELIST") or ""


def _given_port(env: Mapping[str, str]) -> int:
    port = env.get("MASTER_PORT") or "0"
    if not port.isdigit() or int(port) > 65535:
        raise RuntimeError(f"mpilaunch.init(): MASTER_PORT is {port!r}, not a port number. Correct it or unset it.")
    return int(port)


def _agreed_port(env: Mapping[str, str]) -> int:
    """With no way to talk, ranks derive the port from what they share and other runs do not."""
    names = ("PMIX_NAMESPACE", "SLURM_JOB_ID", "SLURM_STEP_ID", "SLURM_RESTART_COUNT")
    shared = " ".join(env.get(name, "") for name in names)
    return LISTEN_PORTS[zlib.crc32(shared.encode()) % len(LISTEN_PORTS)]
