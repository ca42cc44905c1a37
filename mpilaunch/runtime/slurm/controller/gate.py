"""The gate of Slurm jobs, which also wait for their dependency and their time."""

from __future__ import annotations

import calendar
import time
from typing import Iterable, Sequence

from ...arrays.gate import Gate, JobObject, succeeded
from ...model import failures
from ...model.config import Identity
from ...model.podstate import SLURM_ID_LABEL, SUBMISSION_LABEL, ending_patch
from ...model.record import Record
from ...model.shape import slurm_facts
from ..semantics.dependencies import MET, NEVER, Progress, parse_dependency, verdict
from ..semantics.job import SlurmJob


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


class SlurmGate(Gate):
    def __init__(self, identity: Identity) -> None:
        super().__init__(identity)
        self._job = SlurmJob(**self.config.slurm or {})
        self.plan = self.plan._replace(throttle=self._job.array.throttle if self._job.array else 0)
        self._dependency = parse_dependency(self._job.options.get("dependency", ""))
        self._awaited: dict[str, list[Progress]] = {}
        # Remembered, since a job may expire while we wait for another.
        self._finished: dict[str, JobObject] = {}

    def unfinished(self) -> list[JobObject]:
        job, conditions = self._job, self._dependency.conditions
        listed = self.list_jobs(SLURM_ID_LABEL if conditions else f"{SUBMISSION_LABEL}={job.first_id},{SLURM_ID_LABEL}")
        self._finished.update((each["metadata"]["uid"], each) for each in listed if succeeded(each) is not None)
        known = list({**self._finished, **{each["metadata"]["uid"]: each for each in listed}}.values())
        self._awaited = {each.job: awaited(each.job, job, known) for each in conditions}
        ours = [each for each in listed if slurm_facts(each)["array_id"] == job.first_id and succeeded(each) is None]
        return sorted(ours, key=lambda each: slurm_facts(each)["id"])

    def is_due(self, job: JobObject) -> bool:
        """One that never will be is cancelled."""
        outcome = verdict(self._dependency, self._awaited.__getitem__, slurm_facts(job)["index"], time.time())
        if outcome == NEVER:
            failure = failures.dependency_failed(self._job.options["dependency"])
            self.patch(job, ending_patch(job, Record(job["metadata"]["uid"]).ended_by(failure).to_json()))
        return outcome == MET and time.time() >= (self.plan.begin or 0)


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
