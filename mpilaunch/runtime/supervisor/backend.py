"""Where a supervisor keeps its record, and how it learns about and releases its workers."""

from __future__ import annotations

import asyncio
import contextlib
import os
import time
from typing import Any, Callable

from ..model import failures
from ..model.config import JobConfig, Paths
from ..model.failures import JobFailedError
from ..model.podstate import Obstacle, first_obstacle
from ..model.record import RECORD_FILE, Failure, Record
from ..system.kube import ApiError, JobApi
from ..system.network import addresses_of
from ..system.waiting import Changes, in_background, in_thread
from ..wire import beacon
from .allocation import Allocation
from .joblog import JobLog


class Backend:
    """For a job with no API access. Its agents remember the record, and release their pods by exiting."""

    def __init__(self, paths: Paths) -> None:
        self._paths = paths

    async def load(self, job_uid: str) -> Record | None:
        return None

    def save(self, name: str, text: str) -> None:
        partial = self._paths.private / f"{name}.partial"
        partial.write_text(text)
        os.replace(partial, self._paths.private / name)

    async def obstacle(self, missing: list[int]) -> Obstacle | None:
        """Why these workers have not called, if that can be known."""
        return None

    async def placed_workers(self, name: str) -> int:
        """How many have a node. The job's name has an address for each, even while its image is pulled."""
        return len(await in_thread(addresses_of, name))

    async def explain(self, failure: Failure) -> Failure:
        """Adds what Kubernetes knows of a lost worker, which goes when the workers are released."""
        return failure

    async def wanted_workers(self) -> int | None:
        """How many there should be now, if that can be known."""
        return None

    async def flush(self) -> None:
        return None

    async def release_workers(self) -> None:
        return None


class StatefulSetBackend(Backend):
    def __init__(self, paths: Paths, config: JobConfig, namespace: str, log: JobLog) -> None:
        super().__init__(paths)
        self._config = config
        self._log = log
        self._api = JobApi(config, namespace)
        self._placed = 0
        self._unsaved: dict[str, str] = {}
        self._changes = Changes()
        in_background(self._write_behind())

    async def load(self, job_uid: str) -> Record | None:
        record = Record.parse((await self._insist(30, self._api.read_record) or {}).get(RECORD_FILE))
        if record and record.job_uid != job_uid:
            # The Job was deleted and applied again. Its workers may have believed the old record and left.
            self.save(RECORD_FILE, Record(job_uid).to_json())
            await self.flush()
            await self._insist(30, self._api.scale, True)
            return None
        return record

    def save(self, name: str, text: str) -> None:
        super().save(name, text)
        self._unsaved[name] = text
        self._changes.notify()

    async def obstacle(self, missing: list[int]) -> Obstacle | None:
        try:
            replicas = await in_thread(self._api.replicas)
            pods = {pod["metadata"]["name"]: pod for pod in await in_thread(self._api.worker_pods)}
        except ApiError:
            return None
        self._placed = sum("nodeName" in pod["spec"] for pod in pods.values())
        if replicas == 0:
            raise JobFailedError(failures.workers_released())
        names = [self._config.worker_name(ordinal) for ordinal in missing]
        absent = next((name for name in names if name not in pods), None)
        return first_obstacle(pods[name] for name in names if name in pods) or (
            Obstacle("start-timeout", f"the pod {absent} has not been created") if absent else None
        )

    async def placed_workers(self, name: str) -> int:
        return self._placed

    async def signal_to_workers(self, allocation: Allocation, key: bytes, address: str) -> None:
        addresses: dict[str, str] = {}

        def watch() -> None:
            with contextlib.suppress(ApiError, ValueError, KeyError, TypeError):
                for pod in self._api.watch_worker_pods(beacon.SECONDS):
                    if "podIP" in pod["status"]:
                        addresses[pod["metadata"]["uid"]] = pod["status"]["podIP"]

        def awaited() -> dict[str, str]:
            present = {worker.uid for worker in allocation.workers.values()}
            return {uid: theirs for uid, theirs in addresses.copy().items() if uid not in present}

        in_background(in_thread(watch))
        shining = in_background(beacon.shine(key, address, self._config.control_port, awaited))
        await allocation.changes.until(allocation.is_full)
        shining.cancel()

    async def explain(self, failure: Failure) -> Failure:
        from ..diagnosis.podfaults import ending_of, explained, lost_pod

        # The kubelet takes a moment to report a container's end.
        deadline = time.monotonic() + (5 if failure.loss and failure.loss.how == "restarted" else 0)
        with contextlib.suppress(ApiError):
            while (
                failure.cause.code != "launcher-lost"
                and failure.loss
                and (pod := lost_pod(failure, await in_thread(self._api.worker_pods)))
            ):
                if ending_of(pod) or "deletionTimestamp" in pod["metadata"] or time.monotonic() > deadline:
                    return explained(failure, pod)
                await asyncio.sleep(0.25)
        return failure

    async def wanted_workers(self) -> int | None:
        try:
            return await in_thread(self._api.replicas)
        except ApiError:
            return None

    async def flush(self) -> None:
        await self._changes.until(lambda: not self._unsaved, 120)

    async def release_workers(self) -> None:
        await self._insist(120, self._api.scale, False)

    async def _write_behind(self) -> None:
        """An outage of the API server delays the record and never the job."""
        while True:
            await self._changes.until(lambda: self._unsaved)
            batch = dict(self._unsaved)
            await self._insist(float("inf"), self._api.write_record, batch)
            self._unsaved = {name: text for name, text in self._unsaved.items() if batch.get(name) != text}
            self._changes.notify()

    async def _insist(self, seconds: float, call: Callable[..., Any], *arguments: object) -> Any:
        deadline, refusals = time.monotonic() + seconds, 0
        while True:
            try:
                return await in_thread(call, *arguments)
            except ApiError as error:
                # A new Role takes a moment to hold, so the first refusals are not believed.
                refusals += not error.may_pass
                if refusals > 4 or time.monotonic() > deadline:
                    self._log.note(f"could not {call.__name__.replace('_', ' ')}: {error}")
                    return None
            await asyncio.sleep(0.5)
