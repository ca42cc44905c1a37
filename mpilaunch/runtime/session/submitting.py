"""Slurm's commands for other jobs than this one. They are the client's own, run in the pod with its token."""

from __future__ import annotations

import json
import os
import shutil
import sys
from typing import Sequence

from ..model.config import JobConfig, Paths
from ..system.processes import initial_environment
from .programs import become
from .scripts import write_whole

COMMANDS = ("sbatch", "salloc", "srun", "squeue", "sacct", "scancel", "scontrol", "sinfo")
_TURNED_OFF = "a job sees only itself, and cannot submit others. `slurm.submit_from_jobs` in the site profile allows it"
_NO_CLIENT = (
    "this needs mpilaunch in the pod. Install it in the image or with --setup, or submit from an environment that has "
    "it and lies in slurm.shared"
)


def become_the_client(paths: Paths, name: str, arguments: Sequence[str]) -> str:
    """It returns only if that cannot be, with the reason."""
    client, env = JobConfig.read(paths.config).client, initial_environment()
    if not client:
        return _TURNED_OFF
    on_the_path = shutil.which("mpilaunch", path=env.get("PATH"))
    program = [client["python"], "-m", "mpilaunch"] if os.access(client["python"], os.X_OK) else [on_the_path or ""]
    if not program[0]:
        return _NO_CLIENT
    profile = paths.private / "profile.json"
    write_whole(profile, json.dumps(client["profile"]), 0o600)
    # Without our hook, the client counts as no rank.
    search_path = [
        each for each in env.pop("PYTHONPATH", "").split(":") if each and not each.startswith(str(paths.root))
    ]
    env.update({"PYTHONPATH": ":".join(search_path)} if search_path else {})
    env.pop("KUBECONFIG", None)
    become([*program, name, *arguments], {**env, "MPILAUNCH_PROFILE": str(profile)})


def on_a_bastion(paths: Paths, name: str, arguments: Sequence[str]) -> int:
    print(f"{name}: error: {become_the_client(paths, name, arguments)}.", file=sys.stderr)
    return 1
