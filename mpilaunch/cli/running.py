"""`run` and `wait`."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ..cluster.job import find_jobs
from ..cluster.state.status import Status
from ..errors import InputError, MpilaunchError
from ..runtime.model.config import TIMINGS_VARIABLE
from ..spec.job import Job
from . import options
from .console import UploadProgress, say
from .jobflags import takes_job
from .timings import TimedView
from .view import View


@takes_job
def run(
    job: Job,
    detach: Annotated[bool, typer.Option("--detach", "-d", help="Print the job's name and return at once.")] = False,
    local: Annotated[bool, typer.Option("--local", help="Run on this machine, with no cluster.")] = False,
    pool: Annotated[str | None, typer.Option(metavar="NAME", help="Run on this pool's waiting workers.")] = None,
    timings: Annotated[bool, typer.Option("--timings", help="Say where the time of the start went.")] = False,
    dry_run: options.DryRun = False,
    tag: options.Tag = False,
    context: options.Context = None,
) -> None:
    """Run a job, show its output, and exit with its code. Ctrl-C cancels it."""
    if dry_run:
        return list_code(job)
    if local and pool:
        raise InputError("--pool: a job runs either here or on a pool. Drop --local or --pool.")
    if detach and (local or pool):
        rival = "--local" if local else "--pool"
        raise InputError(f"--detach: with {rival}, this command has to stay to the end. Drop --detach or {rival}.")
    if job.sbatch and (local or pool):
        raise InputError("a batch script needs pods of its own. Drop --local and --pool, or use `mpilaunch salloc`.")
    if timings and (detach or local or pool):
        raise InputError("--timings follows the start of new pods. Drop it, or --detach, --local and --pool.")
    view = (TimedView if timings else View)(tag, is_a_script=bool(job.sbatch or job.on_launcher))
    job = job.model_copy(update={"env": {**job.env, TIMINGS_VARIABLE: "1"}}) if timings else job
    if local:
        from ..local.run import run_printing

        view.end(_with_the_true_fix(run_printing(job, view.print), job, is_shipped=False))
    if pool:
        from ..cluster.pool.pool import Pool

        with UploadProgress() as on_progress:
            status = Pool(pool, job.namespace, context).run(job, view.print, on_progress, view.fail_to_fetch)
        view.end(_with_the_true_fix(status, job))
    from ..cluster.submit import create

    with UploadProgress() as on_progress:
        cluster_job = create(job, context, on_progress=on_progress)
    say(f"submitted {cluster_job.name} to namespace {cluster_job.namespace}")
    if detach:
        if job.output:
            say(f"`mpilaunch wait {cluster_job.name}` brings its output back")
        return print(cluster_job.name)
    view.end(_with_the_true_fix(view.follow(cluster_job, cancel_on_interrupt=True, fetches=bool(job.output)), job))


def wait(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Wait for a job to end, bring its output back into this folder, and exit with its code."""
    view, jobs = View(), find_jobs(name, namespace, context)
    status = max(map(view.wait, jobs), key=lambda status: status.exit_code or 0)
    try:
        jobs[0].fetch_output(Path())
    except MpilaunchError as error:
        view.fail_to_fetch(error)
    view.end(status)


def list_code(job: Job) -> None:
    from ..manifests.codefiles import code_of
    from ..manifests.codereport import listing

    if not job.code and not job.mounted_files:
        return say("this would send no file; --code names a folder to send")
    for line in listing(code_of(job)):
        print(line)


def _with_the_true_fix(status: Status, job: Job, is_shipped: bool = True) -> Status:
    if not job.code or not status.cause:
        return status
    from ..manifests.codefiles import code_of
    from ..manifests.codereport import with_the_true_fix

    with contextlib.suppress(InputError):  # The folder has gone since.
        return replace(status, cause=with_the_true_fix(status.cause, code_of(job), is_shipped))
    return status
