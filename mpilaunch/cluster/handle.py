"""The Python API's view of jobs in a cluster. All of it is public."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..logline import LogLine, for_the_api
from .job import ClusterJob, connect, current_status, find_job
from .state.snapshot import take_all_snapshots
from .state.status import Status


class JobHandle:
    """Get one from `submit` or `attach`. It holds nothing that the job needs, so it can be dropped at any time."""

    def __init__(self, job: ClusterJob) -> None:
        self.name = job.name
        self.namespace = job.namespace
        self._job = job

    def __repr__(self) -> str:
        return f"<JobHandle {self.namespace}/{self.name}>"

    def status(self) -> Status:
        return self._job.status()

    def wait(
        self,
        timeout: float | None = None,
        *,
        on_waiting: Callable[[str | None], None] | None = None,
        folder: str | Path | None = ".",
    ) -> Status:
        """Returns the final status, failed or not, and raises TimeoutError after `timeout` seconds.

        `on_waiting` is called whenever `Status.waiting` changes. The job's `output` comes back into `folder`, unless
        that is None, and ClusterError is raised if some of it does not.
        """
        status = self._job.wait(timeout, lambda waiting: on_waiting and on_waiting(waiting.text if waiting else None))
        return self._job.status() if folder is not None and self._job.fetch_output(Path(folder)) else status

    def logs(self, *, follow: bool = False, rank: int | None = None) -> Iterator[LogLine]:
        """The log so far, or with `follow`, to the job's end. A note about lost lines comes whatever the `rank`."""
        for batch in self._job.log_batches(follow, rank):
            yield from map(for_the_api, batch)

    def cancel(self) -> Status:
        """Gives the ranks SIGTERM and their grace, and returns the final status. A finished job stays as it is."""
        return self._job.cancel()

    def delete(self) -> None:
        """Removes the job, its record and its log, stopping it first if it runs."""
        self._job.delete()

    def hostfile(self) -> str:
        """The hostfile of the latest attempt."""
        return self._job.hostfile()


def attach(name: str, *, namespace: str | None = None, context: str | None = None) -> JobHandle:
    """The handle of a job that is already in the cluster, however it got there."""
    return JobHandle(find_job(name, namespace, context))


def list_jobs(*, namespace: str | None = None, context: str | None = None) -> list[Status]:
    """Oldest first."""
    api = connect(namespace, context)
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda snapshot: current_status(api, snapshot), take_all_snapshots(api)))
