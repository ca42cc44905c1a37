"""`run`, `rerun` and `wait`."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ..cluster.finding import find_all, find_pool, is_a_sweep
from ..cluster.job import connect
from ..cluster.state.status import Status
from ..errors import InputError, MpilaunchError
from ..formats.overriding import Overrides
from ..runtime.model.config import TIMINGS_VARIABLE
from ..spec.job import Job
from ..spec.sweep import folder_for
from . import options
from .console import UploadProgress, say
from .debugging import in_a_cluster, in_a_local_run
from .jobflags import takes_job
from .timings import TimedView
from .view import View


@takes_job
def run(
    job: Job,
    detach: options.Detach = False,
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
    _run(job, detach, local, pool, timings, tag, context)


@takes_job
def rerun(
    name: options.Name,
    overrides: Overrides,
    detach: options.Detach = False,
    tag: options.Tag = False,
    context: options.Context = None,
) -> None:
    """Run a job again as it was, with its code as it was. Flags change it, and --code takes today's files."""
    from ..cluster.rerunning import as_it_was

    with as_it_was(name, overrides.values.get("namespace"), context, overrides) as job:
        _run(job, detach, False, None, False, tag, context)


def _run(job: Job, detach: bool, local: bool, pool: str | None, timings: bool, tag: bool, context: str | None) -> None:
    if local and pool:
        raise InputError("--pool: a job runs either here or on a pool. Drop --local or --pool.")
    if detach and local:
        raise InputError("--detach: with --local, this command has to stay to the end. Drop --detach or --local.")
    if job.sbatch and (local or pool):
        raise InputError("a batch script needs pods of its own. Drop --local and --pool, or use `mpilaunch salloc`.")
    if timings and (detach or local or pool):
        raise InputError("--timings follows the start of new pods. Drop it, or --detach, --local and --pool.")
    view = (TimedView if timings else View)(tag, is_a_script=bool(job.sbatch or job.on_launcher))
    job = job.model_copy(update={"env": {**job.env, TIMINGS_VARIABLE: "1"}}) if timings else job
    if local:
        from ..local.run import run_printing

        status = run_printing(job, view.print, lambda paths: setattr(view, "debugger", in_a_local_run(paths)))
        view.end(_with_the_true_fix(status, job, is_shipped=False))
    if pool:
        cluster_pool = find_pool(pool, job.namespace, context)
        view.debugger = in_a_cluster(cluster_pool.job)
        with UploadProgress() as on_progress:
            if detach:
                return _leave(cluster_pool.detach(job, on_progress), job)
            status = cluster_pool.run(job, view.print, on_progress, view.fail_to_fetch)
        view.end(_with_the_true_fix(status, job))
    from ..cluster.submit import create

    with UploadProgress() as on_progress:
        cluster_job = create(job, context, on_progress=on_progress)
    say(f"submitted {cluster_job.name} to namespace {cluster_job.namespace}")
    if detach:
        return _leave(cluster_job.name, job)
    view.debugger = in_a_cluster(cluster_job)
    view.end(_with_the_true_fix(view.follow(cluster_job, cancel_on_interrupt=True, fetches=bool(job.output)), job))


def _leave(name: str, job: Job) -> None:
    if job.output:
        say(f"`mpilaunch wait {name}` brings its output back")
    print(name)


def wait(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Wait for a job to end, bring its output back into this folder, and exit with its code."""
    view, jobs = View(), find_all(name, namespace, context)
    if is_a_sweep(name, jobs):
        from .sweeping import await_sweep

        await_sweep(connect(namespace, context), name)
    status = max(map(view.wait, jobs), key=lambda status: status.exit_code or 0)
    try:
        jobs[0].fetch_output(folder_for(status.name, status.values) if status.values else Path())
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
