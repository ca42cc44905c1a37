"""`cancel` and `delete`."""

from __future__ import annotations

from ..cluster.job import find_jobs
from ..runtime.model.failures import counted
from . import options
from .console import say


def cancel(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Stop a job and free its pods. Its ranks get SIGTERM and their grace; its log stays."""

    # From an array's end, or its gate would let the waiting elements go.
    for cluster_job in reversed(find_jobs(name, namespace, context)):
        state = cluster_job.cancel().state
        say(
            f"{cluster_job.name} is cancelled"
            if state == "Cancelled"
            else f"{cluster_job.name} had already ended: {state}"
        )


def delete(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Remove a job with all its objects and its log, stopping it if it runs."""

    for cluster_job in reversed(find_jobs(name, namespace, context)):
        results = None if name[0].isdigit() else cluster_job.results()  # A Slurm job keeps none.
        if results and results.state == "waiting":
            fate = "go with it" if results.until else "stay on the staging volume"
            say(f"its results were never fetched, and {fate}: {counted(results.files, 'file')}")
        cluster_job.delete()
        say(f"{cluster_job.name} is deleted")
