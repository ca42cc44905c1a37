"""`sbatch --wait`: follows every job of a submission to its end, and brings their new files back."""

from __future__ import annotations

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

from ...runtime.model import failures
from ...runtime.model.podstate import JOB_LABEL, Obstacle, first_obstacle, is_held
from ...runtime.model.record import Failure, Record
from ...runtime.results.items import Wanted
from ..files.fetching import listing
from ..files.merging import Merger
from ..files.offers import PodOffer
from ..kube.api import Api, ApiError, Object
from ..kube.podstream import ConnectionLostError, conversation
from ..state import evidence
from ..state.monitor import outage
from ..state.settling import end_job
from ..state.snapshot import created
from .listing import Listed, list_batch_jobs

_log = logging.getLogger("mpilaunch")


class Waiter:
    """It polls, since an array has too many jobs to watch each."""

    def __init__(self, api: Api, submission: int, gate: str, folder: Path | None, since: float) -> None:
        self.problems: list[str] = []
        self.merger = Merger(folder, [Wanted("", ".")], since, is_shared=True) if folder else None
        self._api = api
        self._submission = submission
        self._gate = gate
        self._fetchers: dict[str, threading.Thread] = {}
        self._fetched: set[str] = set()
        self._hurry_since = time.monotonic()
        self._woken = threading.Event()

    def wait(self, count: int, on_waiting: Callable[[Obstacle], None]) -> list[Record]:
        """Returns a record for each of the `count` jobs. One that was deleted meanwhile counts as cancelled."""
        ended: dict[str, Listed] = {}
        while True:
            asked = time.monotonic()
            try:
                jobs = list_batch_jobs(self._api, self._submission)
                ended.update((each.snapshot.name, each) for each in jobs if each.record.finished)
                going = [each for each in jobs if not each.record.finished]
                self._fetch_from(jobs)
                if not going:
                    break
                self._explain(going, on_waiting)
            except ApiError as error:
                if error.status in (401, 403):
                    raise
                on_waiting(outage(error))
            self._woken.wait(min(5.0, 0.25 + (asked - self._hurry_since) / 30) + 2 * (time.monotonic() - asked))
            self._woken.clear()
        for fetcher in self._fetchers.values():
            fetcher.join()
        for name, job in ended.items():
            if self.merger and job.record.attempt and name not in self._fetched:
                self.problems.append(f"the files of job {job.info.label} went with its pods before they were fetched")
            elif job.record.results and (problem := job.record.results["problem"]):
                self.problems.append(f"the files of job {job.info.label} may be incomplete: {problem}")
        self.problems += self.merger.problems[:10] if self.merger else []
        deleted = [Record().ended_by(failures.cancelled())] * (count - len(ended))
        return [job.record for job in sorted(ended.values(), key=lambda each: each.info.id)] + deleted

    def _fetch_from(self, jobs: list[Listed]) -> None:
        for job in jobs if self.merger else ():
            name, launcher = job.snapshot.name, job.snapshot.running_launcher
            if (
                launcher
                and name not in self._fetched
                and not (name in self._fetchers and self._fetchers[name].is_alive())
            ):
                self._fetchers[name] = threading.Thread(target=self._fetch, args=(job, launcher), daemon=True)
                self._fetchers[name].start()

    def _fetch(self, job: Listed, launcher: Object) -> None:
        label = "node-{}" if job.info.index is None else f"task-{job.info.index}-node-{{}}"
        with contextlib.suppress(ConnectionLostError, ApiError), conversation(self._api, launcher, "offer") as frames:
            offer = PodOffer(frames, listing("held"), label)
            if self.merger and not offer.is_absent:
                self.merger.merge([offer])
                self._fetched.add(job.snapshot.name)
                offer.release()
        self._hurry_since = time.monotonic()
        self._woken.set()

    def _explain(self, going: list[Listed], on_waiting: Callable[[Obstacle], None]) -> None:
        held = [each for each in going if is_held(each.snapshot.job)]
        found = next(filter(None, (evidence.obstacle(each.snapshot) for each in going if each not in held)), None)
        if found:
            on_waiting(found)
        failure = self._gate_failure(held[0], on_waiting) if held else None
        for job in held if failure else ():
            with contextlib.suppress(ApiError):
                end_job(self._api, job.snapshot, job.record.ended_by(failure))

    def _gate_failure(self, job: Listed, on_waiting: Callable[[Obstacle], None]) -> Failure | None:
        pods = self._api.list("Pod", labelSelector=f"{JOB_LABEL}={self._gate}")["items"]
        found = first_obstacle(pods)
        if found:
            on_waiting(found)
            if self._api.now() > max(map(created, pods)) + job.snapshot.shape.start_timeout:
                return failures.not_started(found.code, f"the job's gate did not start: {found.text}")
        return evidence.unstartable_container(pods)
