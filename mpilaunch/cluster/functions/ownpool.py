"""The pool on which an Executor makes one call after another."""

from __future__ import annotations

import contextlib
import logging
import threading
import time

from ...errors import MpilaunchError
from ...runtime.model.podstate import STARTING, Obstacle
from ...runtime.wire.calling import ask
from ...spec.job import Job
from ...spec.naming import name_after
from ..job import ClusterJob, connect
from ..kube.podstream import conversation
from ..pool.pool import ClusterPool, NoSuchPoolError
from ..state.settling import settled_record
from ..state.snapshot import take_snapshot
from ..submit import create

# A pool that hears nothing of its client for this long frees itself.
CLIENT_TIMEOUT = 30.0
_BEAT_INTERVAL = 5.0


class OwnPool:
    """It is started when it is first needed, and again if it has ended, as it does when idle."""

    def __init__(self, job: Job, context: str | None) -> None:
        self._job = job
        self._context = context
        self._current: ClusterJob | None = None

    def ready(self) -> ClusterPool:
        if self._current:
            with contextlib.suppress(NoSuchPoolError):
                pool = ClusterPool(self._current)
                if not settled_record(pool.api, pool.snapshot).finished:
                    return pool
            self.remove()
        job = self._job.model_copy(update={"name": name_after(self._job.name or "executor")})
        self._current = ClusterJob(connect(job.namespace, self._context), job.name or "")
        threading.Thread(target=self._beat, args=[self._current], daemon=True).start()
        pool = ClusterPool(create(job, self._context, pool=True, client_timeout=CLIENT_TIMEOUT))
        pool.await_ready(job.workers, _WaitingNotes().update)
        return pool

    def remove(self) -> None:
        """With one request, which works even while Python exits. All else of a pool goes with its Job."""
        if self._current:
            with contextlib.suppress(MpilaunchError):
                self._current.api.delete("Job", self._current.name)

    def free(self) -> None:
        """Returns when its pods are gone."""
        current, self._current = self._current, None
        with contextlib.suppress(MpilaunchError):
            current.delete(may_be_gone=True) if current else None

    def _beat(self, job: ClusterJob) -> None:
        while self._current is job:
            with contextlib.suppress(MpilaunchError):
                if bastion := take_snapshot(job.api, job.name).running_launcher:
                    with conversation(job.api, bastion) as frames:
                        while self._current is job:
                            ask(frames, {"kind": "beat"})
                            time.sleep(_BEAT_INTERVAL)
            time.sleep(_BEAT_INTERVAL)


class _WaitingNotes:
    """A call that waits for its pods says why, once for each reason."""

    def __init__(self) -> None:
        self._said = {STARTING}

    def update(self, obstacle: Obstacle | None) -> None:
        if obstacle and obstacle.code not in self._said:
            self._said.add(obstacle.code)
            logging.getLogger("mpilaunch").warning(f"mpilaunch waits: {obstacle.text}")
