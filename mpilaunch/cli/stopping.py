"""`cancel` and `delete`."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import typer

from ..cluster.finding import Found, find_all, is_a_sweep
from ..cluster.job import ClusterJob
from ..errors import InputError
from ..runtime.model.failures import counted
from . import options
from .console import say


def cancel(names: options.Names, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Stop jobs and free their pods. The ranks get SIGTERM and their grace; the log stays."""
    _with_each(names, lambda name: cancel_all(find_all(name, namespace, context)))


def delete(names: options.Names, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Remove jobs with all their objects and their logs, stopping those that run."""

    def delete_one(job: Found, may_have_results: bool) -> None:
        results = job.results() if may_have_results else None
        if results and results.state == "waiting":
            fate = "go with it" if results.until else "stay on the staging volume"
            say(f"its results were never fetched, and {fate}: {counted(results.files, 'file')}")
        job.delete()
        say(f"{job.name} is deleted")

    def delete_all(name: str) -> None:
        jobs = find_all(name, namespace, context)
        _last_first(lambda job: delete_one(job, not name[0].isdigit()), jobs)  # A Slurm job keeps none.
        if is_a_sweep(name, jobs) and isinstance(jobs[0], ClusterJob):  # So that the name is free at once.
            for shared in (f"{name}-gate", name):
                ClusterJob(jobs[0].api, shared).delete(may_be_gone=True)

    _with_each(names, delete_all)


def cancel_all(jobs: list[Found]) -> None:
    def cancel_one(job: Found) -> None:
        status = job.cancel()
        freed = "; it keeps no pods now" if status.state == "Failed" and not status.kept_until else ""
        ended = f"had already ended: {status.state}{freed}"
        say(f"{job.name} {'is cancelled' if status.state == 'Cancelled' else ended}")

    # All at first, or their gate would let the waiting ones go.
    for job in reversed(jobs) if jobs[1:] else ():
        if isinstance(job, ClusterJob):
            job.request_cancel()
    _last_first(cancel_one, jobs)


def _last_first(act: Callable[[Found], None], jobs: list[Found]) -> None:
    if not jobs[1:]:
        return act(jobs[0])
    threads = ThreadPoolExecutor(4)
    try:
        list(threads.map(act, reversed(jobs)))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _with_each(names: list[str], act: Callable[[str], None]) -> None:
    """A name that is wrong does not keep the others running."""
    has_failed = False
    for name in dict.fromkeys(names):
        try:
            act(name)
        except InputError as error:
            say(f"error: {error}")
            has_failed = True
    raise typer.Exit(InputError.exit_code * has_failed)
