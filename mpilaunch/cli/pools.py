"""`up`, `down`, `sync` and `cp`: making pools, and moving files to and from them."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ..cluster.finding import find_job, find_pool
from ..errors import InputError
from ..runtime.model.failures import counted
from ..spec.job import Job
from . import options
from .console import Progress, UploadProgress, say
from .jobflags import takes_job


@takes_job
def up(job: Job, context: options.Context = None) -> None:
    """Start a bastion and its waiting workers, or resize a pool that is up. Returns when they are ready."""
    from ..cluster.poolhandle import bring_up

    if not job.name:
        raise InputError("--name: a pool needs one, for the commands that use it. Add --name dev, for example.")
    progress = Progress()
    try:
        with UploadProgress() as on_progress:
            pool, banner, _ = bring_up(job, context, on_progress, progress.update)
    finally:
        progress.give_way()
    say(banner)
    if not pool.snapshot.shape.layout.has_launcher_pod:
        say(f"in the job layout the bastion is worker 0, {pool.worker_name(0)}, and the pool cannot be resized")


def scale(
    name: options.Name,
    workers: Annotated[int, typer.Argument(metavar="N", help="How many workers.")],
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Change the size of a job that has min_workers, or of a pool. A job checkpoints and starts a new attempt."""
    find_job(name, namespace, context).scale(workers)
    say(f"{name} goes to {counted(workers, 'worker')}; `mpilaunch status {name}` shows how far it is")


def down(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Free a pool now, with whatever runs on it."""
    from ..cluster.poolhandle import take_down

    pool = find_pool(name, namespace, context)
    take_down(pool)
    say(f"{pool.name} is freed")


def sync(
    name: options.Name,
    directory: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this directory.")] = None,
    code: Annotated[Path | None, typer.Option(metavar="DIR", help="The same, as for `run`.")] = None,
    dry_run: options.DryRun = False,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Send what has changed in a directory to a pool's bastion and workers."""
    from ..cluster.poolhandle import sync_to

    if dry_run:
        from .running import list_code

        return list_code(Job(command="true", code=directory or code or Path()))
    with UploadProgress() as on_progress:
        sync_to(find_pool(name, namespace, context), directory or code or Path(), on_progress)


def cp(
    source: Annotated[str, typer.Argument(metavar="NAME:PATH", help="A path or glob. With none, all that is new.")],
    target: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="The folder to copy it into.")] = Path(),
    worker: Annotated[int | None, typer.Option(metavar="N", help="Only from this worker.")] = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Bring files back from a pool or a job, merging what its pods have. Your own changes are kept."""
    from ..cluster.visiting import Visitor

    name, colon, path = source.partition(":")
    if not colon:
        raise InputError(
            f"{source!r} is not NAME:PATH. Write it like dev:results; `mpilaunch sync` sends files the other way."
        )
    Visitor(find_job(name, namespace, context)).copy(path, target, worker)
