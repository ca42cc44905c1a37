"""A job's status, as a pure function of a snapshot."""

from __future__ import annotations

import json
import re
import time
from dataclasses import dataclass, field, replace
from typing import Literal, cast

from ...runtime.diagnosis.podfaults import explained, lost_pod, with_the_reason
from ...runtime.model import failures
from ...runtime.model.config import EXIT_NOT_STARTED, EXIT_VANISHED
from ...runtime.model.podstate import (
    FETCHED_ANNOTATION,
    ORIGIN_ANNOTATION,
    RESULT_ANNOTATION,
    STARTING,
    SWEEP_LABEL,
    Obstacle,
)
from ...runtime.model.record import RECORD_FILE, Cause, Failure, Record
from ...runtime.model.reports import AttemptData
from . import evidence
from .snapshot import GONE, Snapshot, main_state

State = Literal["Pending", "Running", "Succeeded", "Failed", "Cancelled"]


@dataclass(frozen=True)
class Results:
    """The files that a job has left. `size` is in bytes. Without `until` they wait on the staging volume."""

    state: Literal["waiting", "fetched", "gone"]
    files: int
    size: int
    until: str | None


@dataclass(frozen=True)
class Attempt:
    """`size` is its number of workers. Of very many nodes, only the first are named."""

    number: int
    start: str
    end: str | None
    size: int
    nodes: list[str]
    cause: Cause | None


@dataclass(frozen=True)
class Status:
    """`attempt` counts from 1, and is 0 before the first. `waiting` says what the job waits for, if anything.

    `attempts` are the latest. `goodput` is the share of the time since the first one began in which ranks ran.
    `groups` has each one's `workers`, `slots` and `service`. Then `workers` counts all, and `slots` is the first one's.
    """

    name: str
    namespace: str
    state: State
    exit_code: int | None
    attempt: int
    cause: Cause | None
    waiting: str | None
    layout: str
    workers: int
    slots: int
    created: str
    pool: bool = False
    results: Results | None = None
    attempts: list[Attempt] = field(default_factory=list, compare=False)
    goodput: float | None = field(default=None, compare=False)
    command: str | None = field(default=None, compare=False)
    image: str | None = field(default=None, compare=False)
    image_digest: str | None = field(default=None, compare=False)
    commit: str | None = field(default=None, compare=False)
    dirty: bool | None = field(default=None, compare=False)
    kept_until: str | None = field(default=None, compare=False)
    on_pool: str | None = None
    sweep: str | None = None
    values: dict[str, str] | None = field(default=None, compare=False)
    groups: dict[str, dict[str, int]] = field(default_factory=dict, compare=False)

    @property
    def finished(self) -> bool:
        return self.exit_code is not None


def status_of(snapshot: Snapshot, record: Record) -> Status:
    waiting = None if record.finished else waiting_for(snapshot)
    origin = json.loads(snapshot.job["metadata"]["annotations"].get(ORIGIN_ANNOTATION, "{}"))
    return Status(
        name=snapshot.name,
        namespace=snapshot.job["metadata"]["namespace"],
        state=cast(State, record.state),
        exit_code=record.exit_code,
        attempt=record.attempt,
        cause=record.cause,
        waiting=waiting.text if waiting else None,
        layout=snapshot.shape.layout.name,
        workers=snapshot.shape.workers,
        slots=snapshot.shape.slots,
        created=snapshot.job["metadata"]["creationTimestamp"],
        pool=snapshot.shape.pool,
        results=results_of(snapshot, record),
        attempts=attempts_in(record),
        goodput=goodput_of(record, snapshot.now),
        command=snapshot.shape.command,
        image=snapshot.image,
        image_digest=(snapshot.image_id() or "").rpartition("@")[2].rpartition("//")[2] or None,
        groups={
            each.name: {"workers": each.workers, "slots": each.slots, "service": each.is_service}
            for each in snapshot.shape.groups
        },
        commit=origin.get("commit"),
        dirty=origin.get("dirty"),
        kept_until=utc(record.kept_until) if record.kept_until and is_kept(snapshot, record) else None,
        sweep=snapshot.job["metadata"]["labels"].get(SWEEP_LABEL),
        values=dict(snapshot.shape.values) if snapshot.shape.values else None,
    )


def is_kept(snapshot: Snapshot, record: Record) -> bool:
    """A client's copy of the record does not learn that the pods were freed early."""
    return (record.kept_until or 0) > snapshot.now and bool(snapshot.running_launcher) and not snapshot.workers_released


def attempts_in(record: Record) -> list[Attempt]:
    def cause_of(each: AttemptData) -> Cause | None:
        if each["cause"]:
            return Cause(each["cause"][0], each["cause"][1], "")
        return record.cause if each["number"] == record.attempt else None

    return [
        Attempt(each["number"], utc(each["start"]), end, each["size"], each["nodes"], cause_of(each))
        for each in record.attempts
        for end in [utc(each["end"]) if each["end"] else None]
    ]


def goodput_of(record: Record, now: float) -> float | None:
    if not record.since or not record.attempts:
        return None
    last = record.attempts[-1]
    end = max(now, last["start"]) if not record.finished or not last["end"] else last["end"]
    seconds = record.seconds_run + (0 if last["end"] else end - last["start"])
    return round(min(1, seconds / (end - record.since)), 3) if end > record.since else 1.0


def utc(moment: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment))


def results_of(snapshot: Snapshot, record: Record) -> Results | None:
    kept = record.results
    if not kept or not kept["files"] or snapshot.shape.slurm:
        return None
    until = utc(kept["until"]) if kept["until"] else None
    found = Results("waiting", kept["files"], kept["size"], until)
    if FETCHED_ANNOTATION in snapshot.job["metadata"]["annotations"]:
        return replace(found, state="fetched")
    return replace(found, state="gone") if kept["pod"] and not snapshot.live_pod(kept["pod"]) else found


def written_record(snapshot: Snapshot) -> Record:
    """The furthest record that the job's own pods, or a client, wrote down."""
    texts = [snapshot.job["metadata"]["annotations"].get(RESULT_ANNOTATION), snapshot.record_data.get(RECORD_FILE)]
    job_ended = snapshot.condition("Complete", "Failed", "FailureTarget", "SuccessCriteriaMet")
    for pod in [*reversed(snapshot.launchers), *snapshot.pods]:
        # A queue that suspends the job deletes its pods and runs it again later, whatever they said as they went.
        if job_ended or "deletionTimestamp" not in pod["metadata"]:
            texts.append(main_state(pod).get("terminated", {}).get("message"))
    records = [record for record in map(Record.parse, texts) if record and record.job_uid == snapshot.uid]
    record = next((record for record in records if record.finished), records[0] if records else Record(snapshot.uid))
    if record.cause and record.cause.code == "start-timeout" and record != Record.parse(texts[0]):
        found = evidence.past_obstacle(snapshot)
        if found and found.code != "queued":
            waited = f"the job did not start within {snapshot.shape.start_timeout:g} s"
            return record.ended_by(failures.not_started(found.code, f"{waited}: {found.text}"))
    return _with_pod_faults(snapshot, record)


def _with_pod_faults(snapshot: Snapshot, record: Record) -> Record:
    failure = record.failure
    began = record.attempts[-1]["start"] if record.attempts else snapshot.created
    if failure and failure.loss and (said := evidence.eviction_of(failure.loss, began, snapshot)):
        return record.ended_by(with_the_reason(failure, failure.loss.pod, said))
    pod = lost_pod(failure, snapshot.pods, snapshot.launchers) if failure else None
    return record.ended_by(explained(failure, pod)) if failure and pod else record


def inferred_ending(snapshot: Snapshot, record: Record) -> Record | None:
    """An ending that nobody wrote down. Trust it only from a snapshot that was read in order."""
    if snapshot.condition("Complete"):
        return replace(record, attempt=max(1, record.attempt)).ended_by(None)
    failure = _failure_of_job_object(snapshot) or evidence.hopeless(snapshot, record.attempt)
    return _with_pod_faults(snapshot, record.ended_by(failure)) if failure else None


def _failure_of_job_object(snapshot: Snapshot) -> Failure | None:
    if GONE in snapshot.job:
        return Failure(
            Cause("cancelled", "the job was deleted", failures.cancelled().cause.fix), failures.EXIT_CANCELLED
        )
    failed = snapshot.condition("Failed")
    if not failed:
        return None
    message = failed.get("message", "")
    exited = re.search(r"exit code (\d+)", message)
    if unstartable := evidence.unstartable_container(snapshot.pods):
        return unstartable
    if failed.get("reason") == "DeadlineExceeded":
        return Failure(
            Cause("time-limit", "the Job passed its deadline", "Raise --time-limit."), failures.EXIT_TIME_LIMIT
        )
    if not exited or int(exited[1]) in (EXIT_NOT_STARTED, EXIT_VANISHED):  # Older manifests took these for results.
        return failures.launcher_lost(f"was lost{'' if exited else ' too often'}: {message}")
    if int(exited[1]) == failures.EXIT_CANCELLED:
        return failures.cancelled()
    if int(exited[1]) == failures.EXIT_CLUSTER:
        return failures.launcher_lost(f"is gone, and its record with it: {message}")
    if all(GONE in pod for pod in snapshot.pods):
        text = (
            f"the job failed, and its pods have been removed with its record, as when a node is scaled down: {message}"
        )
        fix = "Set log_dir to keep the output. In the statefulset layout, the cause outlives the pods too."
        return Failure(Cause("no-record", text, fix), int(exited[1]))
    fix = "Read `mpilaunch logs NAME`. The image needs Python 3.8 or later."
    return Failure(Cause("no-record", f"the job failed and left no record: {message}", fix), int(exited[1]))


def waiting_for(snapshot: Snapshot) -> Obstacle | None:
    expected = snapshot.shape.pod_count
    running = sum("running" in main_state(pod) for pod in snapshot.live_pods)
    found = evidence.obstacle(snapshot)
    if found and not (snapshot.shape.spares and running >= expected):
        return found
    placed = sum("nodeName" in pod["spec"] for pod in snapshot.live_pods)
    if running >= expected:
        return None
    rest = "pulling the image or starting" if placed >= expected else "being created and scheduled"
    return Obstacle(STARTING, f"{running} of {expected} pods are running; the rest are {rest}")
