"""A worker's part of a step."""

from __future__ import annotations

from typing import NamedTuple

from .config import GROUP_VARIABLE

# What a step's processes are: a job's ranks, one command for each worker, srun's tasks, a batch script, or our own.
RANK, NODE, TASK, SCRIPT, OURS = "rank", "node", "task", "script", "ours"
# Or the daemons of an mpirun that the user called, which start the ranks themselves.
DAEMON = "daemon"


class Share(NamedTuple):
    step: str
    command: list[str] | str
    env: dict[str, str]
    workdir: str | None
    log_dir: str | None
    torch_env: bool
    input_ranks: list[int]
    ranks: list[int]
    kind: str
    rank_envs: list[dict[str, str]]
    unset: list[str]
    links: dict[str, str]  # Paths to make, and where they lead.
    merge_stderr: bool
    grace: float
    run: str  # On a pool.
    world_size: int
    group_rank: int
    group_world_size: int
    master_addr: str
    master_host: str
    master_port: int
    second_port: int
    through_mpirun: bool
    node_addresses: list[str]  # Only for NODE.
    node_slots: int  # How many processes each starts, for NODE and DAEMON.
    limits: dict[str, str]
    rank_cpus: list[list[int]]  # Empty for a rank that only mpirun may bind.
    wants_binding: bool
    rank_commands: list[list[str] | str]  # In place of `command`, if the step has several programs.

    def group_of(self, rank: int) -> str:
        """A launcher's own ranks have numbers that are not ours."""
        return self.rank_envs[self.ranks.index(rank) if rank in self.ranks else 0].get(GROUP_VARIABLE, "")
