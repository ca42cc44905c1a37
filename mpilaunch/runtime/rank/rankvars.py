"""The one mapping from a launcher's rank variables to torchrun's, shared by the agent and the shim."""

from __future__ import annotations

from typing import Mapping, MutableMapping, NamedTuple


class MpiVariables(NamedTuple):
    rank: str
    size: str
    local_rank: str
    local_size: str


MPI_LAUNCHERS = (
    MpiVariables(
        "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"
    ),
    MpiVariables("PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"),
    MpiVariables(
        "MV2_COMM_WORLD_RANK", "MV2_COMM_WORLD_SIZE", "MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE"
    ),
)

_SIGNS_OF_MPIRUN = ("OMPI_COMM_WORLD_", "OMPI_MCA_orte_hnp_uri")


class World(NamedTuple):
    """One process's place among all of them, and where rank 0 listens."""

    rank: int
    world_size: int
    local_rank: int
    local_world_size: int
    group_rank: int
    group_world_size: int
    master_addr: str
    master_port: int


# Each differs by rank or follows from the job's shape, so a value from the image or the job can only be stale.
PLACE_VARIABLES = {
    "RANK": "rank",
    "ROLE_RANK": "rank",
    "WORLD_SIZE": "world_size",
    "ROLE_WORLD_SIZE": "world_size",
    "LOCAL_RANK": "local_rank",
    "LOCAL_WORLD_SIZE": "local_world_size",
    "LOCAL_SIZE": "local_world_size",
    "GROUP_RANK": "group_rank",
    "NODE_RANK": "group_rank",
    "GROUP_WORLD_SIZE": "group_world_size",
}


def mpi_place(env: Mapping[str, str]) -> tuple[int, int, int, int] | None:
    """Rank, size, local rank and local size, if an mpirun started this process."""
    for names in MPI_LAUNCHERS:
        if all(env.get(name, "").isdigit() for name in names):
            rank, size, local_rank, local_size = (int(env[name]) for name in names)
            return rank, size, local_rank, local_size
    return None


def set_torch_variables(env: MutableMapping[str, str], world: World, run_id: str) -> None:
    env.update({name: str(getattr(world, field)) for name, field in PLACE_VARIABLES.items()})
    # With True, every rank would wait for a store that only torchrun's agent hosts.
    env["TORCHELASTIC_USE_AGENT_STORE"] = "False"
    defaults = {
        "MASTER_ADDR": world.master_addr,
        "MASTER_PORT": str(world.master_port),
        "ROLE_NAME": "default",
        # Lightning trusts RANK and WORLD_SIZE only when this one exists.
        "TORCHELASTIC_RUN_ID": run_id,
        "TORCHELASTIC_RESTART_COUNT": "0",
        "TORCHELASTIC_MAX_RESTARTS": "0",
        "TORCH_NCCL_ASYNC_ERROR_HANDLING": "1",
    }
    env.update({name: value for name, value in defaults.items() if not env.get(name)})


def equip_rank_of_mpirun(env: MutableMapping[str, str], address: str, port: str) -> None:
    """For a rank that the user's own mpirun started, unless the user has numbered it."""
    place = mpi_place(env)
    if place and "RANK" not in env:
        rank, size, _, local_size = place
        set_torch_variables(env, World(*place, rank // local_size, -(-size // local_size), address, int(port)), "none")


def as_under_srun(env: Mapping[str, str], world: World | None) -> dict[str, str]:
    """mpirun's own variables would make libraries take it for the launcher. torch's basic ones are only defaults."""
    kept = {name: value for name, value in env.items() if not name.startswith(_SIGNS_OF_MPIRUN)}
    if not world or world.world_size == 1 or kept.get("WORLD_SIZE", str(world.world_size)) != str(world.world_size):
        return kept
    names = ("rank", "world_size", "local_rank", "local_world_size", "master_addr", "master_port")
    world = world._replace(local_rank=_visible_device(world.local_rank, env))
    return {**{name.upper(): str(getattr(world, name)) for name in names}, **kept}


def _visible_device(local_rank: int, env: Mapping[str, str]) -> int:
    """Programs choose their GPU by LOCAL_RANK, and srun may show a task only some of the step's."""
    visible = env.get("CUDA_VISIBLE_DEVICES")
    if not visible:
        return local_rank
    return local_rank % len(visible.split(",")) if visible == env.get("SLURM_STEP_GPUS", visible) else 0
