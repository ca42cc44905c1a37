"""Lays out --help by task, with the everyday things first. Typer's own panels need rich, which is slow to load."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from typing import Any

from typer.core import TyperCommand, TyperGroup

COMMAND_GROUPS = {
    "Run a job": "run rerun sweep ls status logs wait scale cancel delete",
    "Find out what is wrong": "why stacks top profile check doctor hostfile",
    "Get into a job or a pool": "shell exec cp forward debug",
    "Keep workers waiting, as a pool": "up sync ssh-config down",
    "As on Slurm": "sbatch salloc srun squeue sacct scancel scontrol sinfo slurm-aliases",
    "Manifests and job files": "render convert keys schema",
}
# By the job's key. A command's own options come after the first group.
FLAG_GROUPS = {
    "The job": "file image workers slots gpus code output setup env name",
    "Resources and storage": "cpus memory shm volumes workdir staging output_ttl log_dir",
    "Tokens": "secret_env env_file env_from_secrets",
    "Failures and time": "retries recoveries spares min_workers time_limit grace hang_timeout check start_timeout "
    "keep heartbeat_timeout ttl idle_timeout",
    "How ranks start": "per_node on_launcher entrypoint torch_env mpirun_args toolkit",
    "Where pods go": "namespace context node_selector tolerations topology priority_class queue gang scheduler "
    "gpu_resource",
    "Networks": "resources rdma host_network networks network_policy egress_policy",
    "What the cluster demands": "layout user service_account secret image_pull_secrets image_pull_policy labels "
    "annotations worker_patch launcher_patch",
}
_RUN = "--image my-team/train:1 --workers 2 --gpus 8 --code ."
EXAMPLES = {
    "mpilaunch": f"mpilaunch run --local --slots 2 -- python train.py\nmpilaunch run {_RUN} -- python train.py",
    "run": f"mpilaunch run {_RUN} -- python train.py\nmpilaunch run -f job.yaml --retries 3 --detach",
    "rerun": "mpilaunch rerun train-x7k2p --memory 64Gi -- --lr 0.01",
    "sweep": "mpilaunch sweep -f job.yaml --over lr=0.1,0.01 --over seed=1,2 --at-once 2",
    "render": "mpilaunch render -f job.yaml | kubectl apply -f -",
    "up": f"mpilaunch up --name dev {_RUN}",
    "check": "mpilaunch check --image my-team/train:1 --workers 2 --gpus 8",
    "convert": "mpilaunch convert mpijob.yaml > job.yaml",
}


class GroupedCommands(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_example("mpilaunch", formatter)
        summaries = {name: inspect.cleandoc(each.help or "").partition(". ")[0] for name, each in self.commands.items()}
        rows = {name: (f"{name:13}", f"{summary.rstrip('.')}.") for name, summary in summaries.items()}
        _write_groups(COMMAND_GROUPS, rows, formatter)
        with formatter.section("Options"):
            formatter.write_dl([each.get_help_record(ctx) for each in self.get_params(ctx)])


class GroupedFlags(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:  # typer does not export the class.
            if hasattr(error, "possibilities") and self.name in EXAMPLES:
                from ..spec.problems import SYNONYMS

                key = SYNONYMS.get(getattr(error, "option_name", "").lstrip("-").replace("-", "_"), "command")
                error.possibilities = (
                    error.possibilities if key in ("command", "mount") else [f"--{key.replace('_', '-')}"]
                )
            raise

    def format_options(self, ctx: Any, formatter: Any) -> None:
        if self.name not in EXAMPLES:  # The others have few.
            return super().format_options(ctx, formatter)
        _write_example(self.name, formatter)
        rows = {each.name or "": row for each in self.get_params(ctx) if (row := each.get_help_record(ctx))}
        (first, everyday), *rest = FLAG_GROUPS.items()
        known = ["first", "command", *" ".join(FLAG_GROUPS.values()).split()]
        own = " ".join(name for name in rows if name not in known)
        _write_groups({first: f"first command {everyday}", "This command": own, **dict(rest)}, rows, formatter)


def _write_example(name: str, formatter: Any) -> None:
    with formatter.section("For example"):
        formatter.write("".join(f"  {line}\n" for line in EXAMPLES[name].split("\n")))


def _write_groups(groups: Mapping[str, str], rows: Mapping[str, tuple[str, str]], formatter: Any) -> None:
    for title, names in groups.items():
        with formatter.section(title):
            formatter.write_dl([rows[name] for name in names.split() if name in rows])
