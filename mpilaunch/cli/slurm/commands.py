"""The table of Slurm's commands, and `slurm-aliases`."""

from __future__ import annotations

import importlib
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError, MpilaunchError
from ...runtime.slurm.semantics.errors import SlurmError
from ..console import say, show_library_notes

# The module that has each, and its line in --help.
COMMANDS = {
    "sbatch": ("submitting", "Run an unmodified Slurm batch script."),
    "salloc": ("interactive", "Get nodes and a shell on the first, where srun works."),
    "srun": ("interactive", "Get nodes, and run a command's tasks on them."),
    "sinfo": ("controlling", "List the partitions and their nodes."),
    "scontrol": ("controlling", "Show, hold, release or requeue Slurm jobs, or change their time limit."),
    "squeue": ("querying", "List the Slurm jobs that wait or run."),
    "sacct": ("querying", "List Slurm jobs with how they ended."),
    "scancel": ("querying", "Cancel or signal Slurm jobs."),
}
_MARK = "# Written by `mpilaunch slurm-aliases`."


def run_slurm_command(name: str, words: Sequence[str]) -> int:
    show_library_notes()
    try:
        return int(getattr(importlib.import_module(f".{COMMANDS[name][0]}", __package__), name)(words))
    except (SlurmError, MpilaunchError) as error:
        print(f"{name}: error: {error}", file=sys.stderr)
        return error.exit_code if isinstance(error, SlurmError) else 1


def slurm_aliases(
    folder: Annotated[Path | None, typer.Option("--bin", metavar="DIR", help="Write programs there instead.")] = None,
) -> None:
    """Give sbatch, squeue and the others their bare names: eval "$(mpilaunch slurm-aliases)"."""
    program = shlex.join([sys.executable, "-m", "mpilaunch"])
    if folder is None:
        print("".join(f'{name}() {{ {program} {name} "$@"; }}\n' for name in COMMANDS), end="")
        return
    try:
        for path in (folder / name for name in COMMANDS):
            if path.is_symlink() or (path.exists() and _MARK.encode() not in path.read_bytes()):
                raise InputError(f"--bin: {path} is another program. Choose an empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name in COMMANDS:
            (folder / name).write_text(f'#!/bin/sh\n{_MARK}\nexec {program} {name} "$@"\n')
            (folder / name).chmod(0o755)
    except OSError as error:
        raise InputError(f"--bin: cannot write {error.filename}: {error.strerror}. Choose another folder.") from None
    say(f"wrote {', '.join(COMMANDS)} to {folder}; put it on your PATH")
