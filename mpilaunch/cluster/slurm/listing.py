"""The namespace's Slurm jobs, in Slurm's terms."""

from __future__ import annotations

from dataclasses import dataclass

from ...runtime.model.failures import EXIT_CANCELLED, EXIT_CLUSTER, EXIT_TIME_LIMIT
from ...runtime.model.hostlist import compress
from ...runtime.model.podstate import SUBMISSION_LABEL, TIME_LIMIT_ANNOTATION, USER_HOLD_ANNOTATION, is_held
from ...runtime.model.record import Record
from ...runtime.model.shape import shown_id, slurm_facts
from ...runtime.slurm.semantics.jobinfo import JobInfo, StepInfo
from ..kube.api import Api
from ..state import evidence
from ..state.settling import settled_records
from ..state.snapshot import Snapshot, created, main_state, take_all_snapshots, timestamp

_STATES = {
    "cancelled": "CANCELLED",
    "idle": "CANCELLED",
    "dependency-failed": "CANCELLED",
    "time-limit": "TIMEOUT",
    "worker-lost": "NODE_FAIL",
    "launcher-lost": "NODE_FAIL",
    "out-of-memory": "OUT_OF_MEMORY",
}
_OUR_CODES = (EXIT_CANCELLED, EXIT_CLUSTER, EXIT_TIME_LIMIT)
_REASONS = {"queued": "Priority", "unschedulable": "Resources", "image-pull": "ImagePull"}


@dataclass(frozen=True)
class Listed:
    snapshot: Snapshot
    record: Record
    info: JobInfo


def list_batch_jobs(api: Api, submission: int | None = None) -> list[Listed]:
    """In the order of their ids."""
    snapshots = take_all_snapshots(api, SUBMISSION_LABEL + (f"={submission}" if submission else ""))
    records = settled_records(api, snapshots)
    listed = [Listed(*pair, _info(*pair)) for pair in zip(snapshots, records, strict=True)]
    return sorted(listed, key=lambda each: each.info.id)


def exit_code_and_signal(record: Record) -> tuple[int, int]:
    code, cause = record.exit_code or 0, record.cause.code if record.cause else ""
    if cause == "script-killed":
        return 0, code - 128
    if _STATES.get(cause) in ("CANCELLED", "TIMEOUT") and record.attempt:
        return 0, 15
    return (1, 0) if code in _OUR_CODES and cause != "script-failed" else (code, 0)


def _info(snapshot: Snapshot, record: Record) -> JobInfo:
    nodes, facts = snapshot.shape.workers, slurm_facts(snapshot.job)
    if facts["index"] is None:
        facts["id"] = facts["array_id"] = shown_id(snapshot.job)
    if changed := snapshot.job["metadata"]["annotations"].get(TIME_LIMIT_ANNOTATION):
        facts["time_limit"] = float(changed) or None
    states = [main_state(pod).get("running") or main_state(pod).get("terminated") or {} for pod in snapshot.launchers]
    times = {key: [timestamp(each[key]) for each in states if each.get(key)] for key in ("startedAt", "finishedAt")}
    state = "RUNNING" if sum("running" in main_state(pod) for pod in snapshot.live_pods) >= nodes else "PENDING"
    state = (
        "COMPLETING"
        if state == "PENDING" and times["finishedAt"] and not snapshot.job["status"].get("failed")
        else state
    )
    ended = None
    if record.finished:
        state = _STATES.get(record.cause.code, "FAILED") if record.cause else "COMPLETED"
        condition = snapshot.condition("Complete", "Failed")
        ended = max(
            times["finishedAt"], default=timestamp(condition["lastTransitionTime"]) if condition else snapshot.now
        )
    has_run = record.attempt if record.finished else state != "PENDING"
    return JobInfo(
        **facts,
        nodes=nodes,
        state=state,
        node_list=compress(snapshot.shape.worker_name(snapshot.name, ordinal) for ordinal in range(nodes))
        if has_run
        else "",
        reason=_reason(snapshot) if state == "PENDING" else "None",
        exit_code="{}:{}".format(*exit_code_and_signal(record)),
        submitted=created(snapshot.job),
        started=max(times["startedAt"], default=None) if has_run else None,
        ended=ended,
        restarts=max(0, record.attempt - 1),
        steps=[StepInfo(*each[: len(StepInfo._fields)]) for each in record.steps],
    )


def _reason(snapshot: Snapshot) -> str:
    options = slurm_facts(snapshot.job)["options"]
    if USER_HOLD_ANNOTATION in snapshot.job["metadata"]["annotations"]:
        return "JobHeldUser"
    if is_held(snapshot.job):
        in_turn = "JobArrayTaskLimit" if "%" in options.get("array", "") else "Priority"
        return "Dependency" if "dependency" in options else "BeginTime" if "begin" in options else in_turn
    found = evidence.obstacle(snapshot)
    return _REASONS.get(found.code, "Configuring") if found else "Configuring"
