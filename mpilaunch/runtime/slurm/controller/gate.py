"""The small pod that lets waiting jobs go: when their dependency is met, their time has come, or the throttle allows.

The jobs exist from the start, suspended, so they hold nothing and the gate needs no right to create any.
"""

from __future__ import annotations

import asyncio
import calendar
import shutil
import sys
import time
from dataclasses import dataclass
from typing import Any, Iterable, Mapping, Sequence
from urllib.parse import quote

from ...model import failures
from ...model.config import JobConfig, Paths, Pod
from ...model.podstate import (
    RESULT_ANNOTATION,
    SLURM_ID_LABEL,
    SUBMISSION_LABEL,
    ending_patch,
    is_held,
    releasing_patch,
)
from ...model.record import Record
from ...model.shape import slurm_facts
from ...shipping.peer import CodePeer
from ...shipping.store import CodeStore, has_a_version, leave_no_partial_upload
from ...system.kube import ApiError, call_api
from ...system.waiting import in_thread
from ..semantics.dependencies import MET, NEVER, Progress, parse_dependency, verdict
from ..semantics.job import SlurmJob

JobObject = Mapping[str, Any]


@dataclass(frozen=True)
class GatePlan:
    name: str
    begin: float | None


def succeeded(job: JobObject) -> bool | None:
    """None until it has ended, and its pods with it."""
    ended = {each["type"] for each in job.get("status", {}).get("conditions", []) if each["status"] == "True"}
    record = Record.parse(job["metadata"]["annotations"].get(RESULT_ANNOTATION))
    if ended & {"Complete", "Failed"} or (record and job["spec"].get("suspend")):
        return record.exit_code == 0 if record else "Complete" in ended
    return None


def awaited(reference: str, job: SlurmJob, others: Iterable[JobObject]) -> list[Progress]:
    """The jobs that a dependency names. The empty reference is `singleton`'s."""
    found = []
    for other in others:
        facts = slurm_facts(other)
        names = str(facts["id"]), str(facts["array_id"]), f"{facts['array_id']}_{facts['index']}"
        namesake = (facts["name"], facts["user"]) == (job.name, job.user) and facts["array_id"] < job.first_id
        if reference in names if reference else namesake:
            status = other.get("status", {})
            running = (status.get("ready") or succeeded(other) is not None) and status.get("startTime")
            started = calendar.timegm(time.strptime(status["startTime"], "%Y-%m-%dT%H:%M:%SZ")) if running else None
            found.append(Progress(facts["index"], started, succeeded(other)))
    return found


class Gate:
    def __init__(self, config: JobConfig, pod: Pod, paths: Paths, key: bytes) -> None:
        self._config = config
        self._plan = GatePlan(**config.gate or {})
        self._job = SlurmJob(**config.slurm or {})
        self._dependency = parse_dependency(self._job.options.get("dependency", ""))
        self._jobs = f"/apis/batch/v1/namespaces/{pod.namespace}/jobs"
        self._pod = pod
        self._paths = paths
        self._key = key
        # Remembered, since a job may expire while we wait for another.
        self._finished: dict[str, JobObject] = {}

    async def run(self) -> None:
        holds_code = self._config.code == "gate"
        if holds_code:
            await self._serve_code()
        began = time.monotonic()
        while True:
            asked = time.monotonic()
            try:
                unfinished = await in_thread(self._let_go)
                if not (unfinished if holds_code else any(map(is_held, unfinished))):
                    break
            except ApiError as error:
                print(f"mpilaunch: {error}", file=sys.stderr, flush=True)
            await asyncio.sleep(min(5.0, 0.5 + (asked - began) / 300) + 5 * (time.monotonic() - asked))
        if holds_code:
            shutil.rmtree(self._paths.staging, ignore_errors=True)

    async def _serve_code(self) -> None:
        """Without it, the jobs are let go all the same, and fail with the reason."""
        leave_no_partial_upload(self._paths.staging)
        deadline = time.monotonic() + self._config.start_timeout
        while not has_a_version(self._paths.staging) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
        self._peer = CodePeer(CodeStore(self._paths.staging), self._key)
        await self._peer.listen(self._pod.address, self._config.control_port)

    def _let_go(self) -> list[JobObject]:
        job = self._job
        selector = (
            SLURM_ID_LABEL if self._dependency.conditions else f"{SUBMISSION_LABEL}={job.first_id},{SLURM_ID_LABEL}"
        )
        listed = call_api("GET", f"{self._jobs}?labelSelector={quote(selector)}")["items"]
        self._finished.update((each["metadata"]["uid"], each) for each in listed if succeeded(each) is not None)
        known = list({**self._finished, **{each["metadata"]["uid"]: each for each in listed}}.values())
        found = {each.job: awaited(each.job, job, known) for each in self._dependency.conditions}
        ours = [each for each in listed if slurm_facts(each)["array_id"] == job.first_id and succeeded(each) is None]
        room = (job.array and job.array.throttle) or len(ours)
        room -= sum(not is_held(each) for each in ours)
        for held in sorted(filter(is_held, ours), key=lambda each: slurm_facts(each)["id"]):
            outcome = verdict(self._dependency, found.__getitem__, slurm_facts(held)["index"], time.time())
            if outcome == NEVER:
                self._cancel(held)
            elif outcome == MET and room > 0 and time.time() >= (self._plan.begin or 0):
                room -= 1
                self._patch(held, releasing_patch(held))
        return ours

    def _cancel(self, job: JobObject) -> None:
        record = Record(job["metadata"]["uid"]).ended_by(failures.dependency_failed(self._job.options["dependency"]))
        self._patch(job, ending_patch(job, record.to_json()))

    def _patch(self, job: JobObject, patch: dict[str, Any]) -> None:
        """With the version, so that it fails if the job was cancelled meanwhile."""
        patch["metadata"]["resourceVersion"] = job["metadata"]["resourceVersion"]
        call_api("PATCH", f"{self._jobs}/{job['metadata']['name']}", patch)


def needs_gate(job: SlurmJob, begin: float | None, others: Sequence[JobObject] | None) -> bool:
    """Without `others`, the jobs in the cluster, any dependency does."""
    dependency, array = parse_dependency(job.options.get("dependency", "")), job.array
    if begin or (array and 0 < array.throttle < len(array.indices)):
        return True
    if others is None:
        return bool(dependency.conditions)
    found = {each.job: awaited(each.job, job, others) for each in dependency.conditions}
    indices: Sequence[int | None] = array.indices if array else [None]
    return any(verdict(dependency, found.__getitem__, index, time.time()) != MET for index in indices)
