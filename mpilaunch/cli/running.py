"""`run` and `wait`."""

from __future__ import annotations

from typing import Annotated

import typer

from ..cluster.job import find_jobs
from ..errors import InputError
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
    tag: options.Tag = False,
    context: options.Context = None,
) -> None:
    """Run a job, show its output, and exit with its code. Ctrl-C cancels it."""
    if local and pool:
        raise InputError("--pool: a job runs either here or on a pool. Drop --local or --pool.")
    if detach and (local or pool or job.output):
        rival = "--local" if local else "--pool" if pool else "--output"
        raise InputError(f"--detach: with {rival}, this command has to stay to the end. Drop --detach or {rival}.")
    if job.sbatch and (local or pool):
        raise InputError("a batch script needs pods of its own. Drop --local and --pool, or use `mpilaunch salloc`.")
    if timings and (detach or local or pool):
        raise InputError("--timings follows the start of new pods. Drop it, or --detach, --local and --pool.")
    view = (TimedView if timings else View)(tag, is_a_script=bool(job.sbatch or job.on_launcher))
    job = job.model_copy(update={"env": {**job.env, TIMINGS_VARIABLE: "1"}}) if timings else job
    if local:
        from ..local.run import run_printing

        view.end(run_printing(job, view.print))
    if pool:
        from ..cluster.pool.pool import Pool

        with UploadProgress() as on_progress:
            status = Pool(pool, job.namespace, context).run(job, view.print, on_progress)
        view.end(status)
    from ..cluster.submit import create

    if job.output:
        from ..cluster.files.output import local_folder

        local_folder(job.output)
    with UploadProgress() as on_progress:
        cluster_job = create(job, context, on_progress=on_progress)
    say(f"submitted {cluster_job.name} to namespace {cluster_job.namespace}")
    if detach:
        print(cluster_job.name)
        return
    view.end(view.follow(cluster_job, cancel_on_interrupt=True, output=job.output))


def wait(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Wait for a job to end, and exit with its code."""

    view = View()
    view.end(max(map(view.wait, find_jobs(name, namespace, context)), key=lambda status: status.exit_code or 0))
