"""`salloc`, and `srun` outside a job: nodes for as long as a command lasts."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from collections.abc import Iterator, Sequence

import typer

from ...cluster.creating.removal import delete_job
from ...cluster.finding import find_job, find_pool
from ...cluster.job import ClusterJob, connect
from ...cluster.slurm.submit import submit_batch
from ...cluster.visiting import Visitor
from ...formats.sbatch.directives import in_order, variables
from ...formats.sbatch.request import Request, job_for
from ...runtime.slurm.commands.srun import VERSION
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.options import SALLOC, SRUN
from ...spec.profile import load_profile
from ..console import Progress, UploadProgress, say
from ..sessions import execute_in, open_shell
from .arguments import JOB_KEYS, Arguments, print_help, read_arguments
from .submitting import about, require_image, tell


def salloc(words: Sequence[str]) -> int:
    arguments = read_arguments(words, SALLOC, JOB_KEYS)
    if arguments.asks_for("help", "usage", "version"):
        return about(arguments, "salloc [--image IMAGE] [OPTIONS] [COMMAND...]", SALLOC)
    with _allocation(arguments, arguments.options, "salloc") as (job, number):
        print(f"salloc: Granted job allocation {number}", file=sys.stderr, flush=True)
        if arguments.asks_for("no-shell"):
            say(f"`mpilaunch shell {number}` opens a shell there, and `mpilaunch scancel {number}` frees it")
            return 0
        try:
            open_shell(job, arguments.words, None)
        except typer.Exit as ending:
            return ending.exit_code
        finally:
            print(f"salloc: Relinquishing job allocation {number}", file=sys.stderr)
    return 0


def srun(words: Sequence[str]) -> int:
    arguments = read_arguments(words, SRUN, JOB_KEYS)
    if arguments.asks_for("version"):
        print(VERSION)
        return 0
    if arguments.asks_for("help", "usage"):
        usage = "srun [--image IMAGE] [OPTIONS] COMMAND..., with the options of salloc and of srun in a job"
        return print_help(usage, ("These are as for `mpilaunch run`", [*JOB_KEYS, "context"]))
    if not arguments.words:
        raise SlurmError("No command given to execute. For a shell, use `srun --pty bash`.")
    if arguments.asks_for("test-only"):
        raise SlurmError("--test-only does not work here. `sbatch --test-only --wrap true` takes the same options.")
    number = dict(arguments.options).get("jobid")
    # The allocation's variables tell a step of the rest, but not of --cpus-per-task.
    of_the_step = [each for each in arguments.options if number or each[0] not in SALLOC or each[0] == "cpus-per-task"]
    with contextlib.ExitStack() as stack:
        if number:
            job = find_job(number, arguments.namespace, arguments.context)
        else:
            job, _ = stack.enter_context(
                _allocation(arguments, [each for each in arguments.options if each[0] in SALLOC], "srun")
            )
        try:
            if arguments.asks_for("pty") and os.isatty(0):
                open_shell(job, arguments.words, None)
            flags = [f"--{name}={value}" if value else f"--{name}" for name, value in of_the_step if name != "pty"]
            execute_in(Visitor(job), ["srun", *flags, *arguments.words], None)
        except typer.Exit as ending:
            return ending.exit_code
    return 0


@contextlib.contextmanager
def _allocation(
    arguments: Arguments, options: list[tuple[str, str]], command: str
) -> Iterator[tuple[ClusterJob, int | None]]:
    prefix = "SALLOC_" if command == "salloc" else "SLURM_"
    from_variables = [pair for pair in variables(os.environ, prefix) if pair[0] in SALLOC]
    name = os.path.basename(arguments.words[0]) if arguments.words else "interactive"
    request = Request({"job-name": name, **in_order(from_variables, options)})
    if "hold" in request.options:
        raise SlurmError(f"--hold does not work here: {command} would only wait. Use it with sbatch.")
    job = job_for(request, arguments.overrides, load_profile())
    way_back = "`mpilaunch cp` brings files back" if command == "salloc" else "what is written there goes with them"
    request.notes += [f"the nodes get a copy of this folder, and {way_back}"] if job.code else []
    tell(request, job)
    require_image(job)
    api, progress, stays = connect(job.namespace, arguments.context), Progress(), False
    with UploadProgress() as on_progress:
        plan = submit_batch(api, job, pool=True, on_progress=on_progress)
    for number in (signal.SIGHUP, signal.SIGTERM):  # A closed terminal gives the nodes back too.
        signal.signal(number, signal.default_int_handler)
    try:
        pool = find_pool(plan.name, job.namespace, arguments.context)
        with contextlib.ExitStack() as stack:
            stack.callback(progress.give_way)
            pool.await_ready(job.workers, progress.update)
        stays = "no-shell" in request.options
        yield pool.job, plan.slurm_id
    finally:
        if not stays:
            delete_job(api, plan.name, wait=False)
