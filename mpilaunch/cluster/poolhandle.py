"""Pools in the Python API, and their start and end for the command line too."""

from __future__ import annotations

import logging
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..formats.overriding import Overrides
from ..logline import LogLine
from ..printing import printing_to
from ..runtime.model.failures import readable_size
from ..runtime.model.podstate import Obstacle
from ..spec.job import Job
from ..spec.profile import with_the_profile
from .files.syncing import OnProgress
from .finding import find_pool
from .handle import JobHandle
from .pool.pool import ClusterPool, NoSuchPoolError
from .pool.runs import RunOnPool
from .pool.ssh import key_folder
from .state.status import Status
from .submit import create

_log = logging.getLogger("mpilaunch")


class Pool(JobHandle):
    """Waiting workers. As a context manager, it frees them at the end if it has started them."""

    def __init__(
        self, name: str | None = None, *, job: Job | None = None, context: str | None = None, **keys: Any
    ) -> None:
        """With a name alone, and perhaps a namespace, it is a pool that is up. With a job or its keys, this is `up`."""
        if name and not job and keys.keys() <= {"namespace"}:
            pool, self._is_ours = find_pool(name, keys.get("namespace"), context), False
        else:
            own = with_the_profile(job_from(job, {**keys, "command": "true", **({"name": name} if name else {})}))
            pool, _, self._is_ours = bring_up(own, context, frees_on_interrupt=True)
        super().__init__(pool.job)

    def __repr__(self) -> str:
        return f"<Pool {self.namespace}/{self.name}>"

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_ours:
            self.down()

    def run(
        self, command: Job | str | Sequence[str], *, on_line: Callable[[LogLine], None] | None = None, **keys: Any
    ) -> Status:
        """Syncs `code`, runs, and brings `output` back. Lines are printed, unless `on_line` takes them."""
        return self._pool.run(_run_from(command, keys), printing_to(on_line))

    def submit(self, command: Job | str | Sequence[str], **keys: Any) -> JobHandle:
        """A detached run."""
        pool = self._pool
        return JobHandle(RunOnPool(pool.api, pool.snapshot, pool.detach(_run_from(command, keys))))

    def sync(self, folder: str | Path = ".") -> None:
        sync_to(self._pool, Path(folder))

    def down(self) -> None:
        """Frees it, with whatever runs on it."""
        take_down(self._pool)

    @property
    def _pool(self) -> ClusterPool:
        return ClusterPool(self._holder)


def job_from(job: Job | None, keys: dict[str, Any]) -> Job:
    made = Overrides(keys).applied_to({key: getattr(job, key) for key in job.model_fields_set} if job else {})
    if job:
        made.__pydantic_private__ = dict(job.__pydantic_private__ or {})
    return made


def _run_from(command: Job | str | Sequence[str], keys: dict[str, Any]) -> Job:
    if isinstance(command, Job):
        return job_from(command, keys) if keys else command
    return Job(**keys, command=command)


def bring_up(
    job: Job,
    context: str | None,
    on_progress: OnProgress | None = None,
    on_waiting: Callable[[Obstacle | None], None] = lambda obstacle: None,
    frees_on_interrupt: bool = False,
) -> tuple[ClusterPool, str, bool]:
    """Returns when its workers are ready, with what it says of itself and whether it is new."""
    pool = _running_pool(job, job.name, context) if job.name else None
    is_new = pool is None
    pool = pool or ClusterPool(create(job, context, pool=True, on_progress=on_progress))
    workers = job.workers if "workers" in job.model_fields_set else pool.snapshot.shape.workers
    if not is_new:
        _log.info(f"the pool {job.name} is already up, so only --workers and --code apply")
    if workers != pool.snapshot.shape.workers:
        pool.job.scale(workers)
    try:
        banner = pool.await_ready(workers, on_waiting)
    except KeyboardInterrupt:
        if frees_on_interrupt and is_new:
            pool.job.delete(wait=False)
        else:
            _log.warning(f"the pool goes on starting; `mpilaunch down {pool.name}` frees it")
        raise
    if job.code and not is_new:
        sync_to(pool, job.code, on_progress, job.env_file)
    return pool, banner, is_new


def sync_to(
    pool: ClusterPool, folder: Path, on_progress: OnProgress | None = None, env_files: Sequence[Path] = ()
) -> None:
    synced = pool.calls.sync(folder, on_progress, env_files)
    _log.info(f"{synced.changed:,} changed, {synced.removed:,} removed, {readable_size(synced.bytes_sent)} sent")


def take_down(pool: ClusterPool) -> None:
    if names := pool.unfetched():
        _log.warning(f"discarding new files that nobody has fetched: {names}")
    pool.job.delete()
    shutil.rmtree(key_folder(pool.api.namespace, pool.name, pool.api.context), ignore_errors=True)


def _running_pool(job: Job, name: str, context: str | None) -> ClusterPool | None:
    """A pool of that name that has ended is cleared away."""
    try:
        pool = find_pool(name, job.namespace, context)
    except NoSuchPoolError:
        return None
    if not pool.job.status().finished:
        return pool
    pool.job.delete()
    return None
