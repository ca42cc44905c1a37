"""`up`, `down`, `sync` and `cp`: making pools, and moving files to and from them."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import InputError
from ..runtime.model.failures import counted, readable_size
from ..runtime.model.shape import OFFERS
from ..spec.job import Job
from . import options
from .console import Progress, UploadProgress, say
from .jobflags import takes_job

if TYPE_CHECKING:
    from ..cluster.pool.pool import Pool


@takes_job
def up(job: Job, context: options.Context = None) -> None:
    """Start a bastion and its waiting workers, or resize a pool that is up. Returns when they are ready."""
    from ..cluster.pool.pool import Pool
    from ..cluster.submit import create

    if not job.name:
        raise InputError("--name: a pool needs one, for the commands that use it. Add --name dev, for example.")
    pool = _running_pool(job, job.name, context)
    existed = pool is not None
    if pool is None:
        with UploadProgress() as on_progress:
            create(job, context, pool=True, on_progress=on_progress)
        pool = Pool(job.name, job.namespace, context)
    workers = job.workers if "workers" in job.model_fields_set else pool.snapshot.shape.workers
    if existed:
        say(f"the pool {job.name} is already up, so only --workers and --code apply")
    if workers != pool.snapshot.shape.workers:
        pool.job.scale(workers)
    progress = Progress()
    try:
        banner = pool.await_ready(workers, progress.update)
    except KeyboardInterrupt:
        say(f"the pool goes on starting; `mpilaunch down {job.name}` frees it")
        raise
    finally:
        progress.give_way()
    if existed and job.code:
        _sync(pool, job.code)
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
    from ..cluster.job import find_job

    find_job(name, namespace, context).scale(workers)
    say(f"{name} goes to {counted(workers, 'worker')}; `mpilaunch status {name}` shows how far it is")


def down(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Free a pool now, with whatever runs on it."""
    from ..cluster.pool.pool import Pool
    from ..cluster.pool.ssh import key_folder

    pool = Pool(name, namespace, context)
    api, name = pool.api, pool.name
    if names := pool.unfetched():
        say(f"discarding new files that nobody has fetched: {names}")
    pool.job.delete()
    shutil.rmtree(key_folder(api.namespace, name, api.context), ignore_errors=True)
    say(f"{name} is freed")


def sync(
    name: options.Name,
    directory: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this directory.")] = None,
    code: Annotated[Path | None, typer.Option(metavar="DIR", help="The same, as for `run`.")] = None,
    dry_run: options.DryRun = False,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Send what has changed in a directory to a pool's bastion and workers."""
    from ..cluster.pool.pool import Pool

    if dry_run:
        from .running import list_code

        return list_code(Job(command="true", code=directory or code or Path()))
    _sync(Pool(name, namespace, context), directory or code or Path())


def cp(
    source: Annotated[str, typer.Argument(metavar="NAME:PATH", help="A path or glob. With none, all that is new.")],
    target: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="The folder to copy it into.")] = Path(),
    worker: Annotated[int | None, typer.Option(metavar="N", help="Only from this worker.")] = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Bring files back from a pool or a job, merging what its pods have. Your own changes are kept."""
    from ..cluster.files.output import JobFiles
    from ..cluster.job import find_job
    from ..cluster.pool.pool import Pool
    from ..cluster.state.settling import settled_record
    from ..cluster.state.snapshot import take_snapshot

    name, colon, path = source.partition(":")
    if not colon:
        raise InputError(
            f"{source!r} is not NAME:PATH. Write it like dev:results; `mpilaunch sync` sends files the other way."
        )
    job = find_job(name, namespace, context)
    snapshot = take_snapshot(job.api, job.name)
    if snapshot.shape.pool:
        return Pool(name, namespace, context, (job, snapshot)).calls.copy(path, target, worker)
    snapshot.require(OFFERS)
    if not snapshot.shape.output:
        raise InputError(f"the job {name} has no `output`, so it keeps no files. Run it with --output PATH.")
    if worker is not None:
        raise InputError("--worker is for pools. Of a job, every worker's files come back.")
    files = JobFiles(job.api, snapshot, target, path)
    (files.fetch if settled_record(job.api, snapshot).finished else files.fetch_meanwhile)()


def _running_pool(job: Job, name: str, context: str | None) -> Pool | None:
    """A pool of that name that has ended is cleared away."""
    from ..cluster.pool.pool import NoSuchPoolError, Pool

    try:
        pool = Pool(name, job.namespace, context)
    except NoSuchPoolError:
        return None
    if not pool.job.status().finished:
        return pool
    pool.job.delete()
    return None


def _sync(pool: Pool, directory: Path) -> None:
    with UploadProgress() as on_progress:
        synced = pool.calls.sync(directory, on_progress)
    say(f"{synced.changed:,} changed, {synced.removed:,} removed, {readable_size(synced.bytes_sent)} sent")
