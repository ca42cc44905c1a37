"""The client's few writes to a job that exists: making an ending true, and asking its launcher."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from ...runtime.model.podstate import RESULT_ANNOTATION, ending_patch
from ...runtime.model.record import RECORD_FILE, Record
from ..kube.api import Api, ApiError, Object
from ..kube.verbs import ask_launcher
from .snapshot import GONE, Snapshot
from .status import inferred_ending, written_record

_SETTLED_AT_ONCE = 8


def settled_record(api: Api, snapshot: Snapshot) -> Record:
    """The job's record. An ending that only a client can see is carried out, if the user has the right to."""
    record = written_record(snapshot)
    if not record.finished and may_keep_unseen(snapshot) and (live := _live_record(api, snapshot)) and live.kept_until:
        record = live
    ending = None if record.finished else inferred_ending(snapshot, record)
    with contextlib.suppress(ApiError):
        if ending:
            end_job(api, snapshot, ending)
        elif record.finished:
            _preserve(api, snapshot, record)
    return ending or record


def settled_records(api: Api, snapshots: Sequence[Snapshot]) -> list[Record]:
    """With a bounded number of requests. What is not written down now will be by the next caller."""
    records = [written_record(each) for each in snapshots]
    endings = [
        None if record.finished else inferred_ending(each, record)
        for each, record in zip(snapshots, records, strict=True)
    ]
    unsettled = [n for n, ending in enumerate(endings) if ending and not _is_preserved(snapshots[n])]
    unsettled += [n for n, record in enumerate(records) if record.finished and not _is_preserved(snapshots[n])]
    with ThreadPoolExecutor(_SETTLED_AT_ONCE) as pool:
        list(pool.map(lambda n: settled_record(api, snapshots[n]), unsettled[:_SETTLED_AT_ONCE]))
    return [ending or record for ending, record in zip(endings, records, strict=True)]


def _is_preserved(snapshot: Snapshot) -> bool:
    return RESULT_ANNOTATION in snapshot.job["metadata"]["annotations"]


def with_live_progress(api: Api, snapshot: Snapshot, record: Record) -> Record:
    """In the job layout only the launcher knows the attempt."""
    launcher = snapshot.running_launcher
    if record.finished or snapshot.shape.layout.has_api or not launcher:
        return record
    live = _live_record(api, snapshot)
    if live is None:
        all_running = (
            sum(pod["status"].get("phase") == "Running" for pod in snapshot.live_pods) == snapshot.shape.workers
        )
        return replace(record, state="Running", attempt=1) if all_running else record
    # Its result counts once it is written where the next reader will find it.
    history = {key: getattr(live, key) for key in ("attempt", "attempts", "since", "seconds_run")}
    return replace(record, state="Running" if live.attempt else "Pending", **history)


def may_keep_unseen(snapshot: Snapshot) -> bool:
    """In the job layout a result is written as the pods end, and `keep` puts that off."""
    return bool(snapshot.shape.keep and not snapshot.shape.layout.has_api)


def _live_record(api: Api, snapshot: Snapshot) -> Record | None:
    launcher = snapshot.running_launcher
    return Record.parse((ask_launcher(api, launcher, "show", RECORD_FILE) or b"").decode()) if launcher else None


def end_job(api: Api, snapshot: Snapshot, record: Record) -> None:
    if GONE in snapshot.job:
        return
    has_ended = snapshot.condition("Complete", "Failed")
    patch = _annotated(snapshot, record) if has_ended else ending_patch(snapshot.job, record.to_json())
    api.patch("Job", snapshot.name, {**patch, "metadata": {**patch["metadata"], "uid": snapshot.uid}})
    _release_workers(api, snapshot)
    for name in snapshot.other_jobs:
        api.delete("Job", name)
    if snapshot.shape.has_medic:
        api.delete("Job", f"{snapshot.name}-medic")  # Its pod may be stuck as the others were.
    if snapshot.shape.output and not snapshot.shape.layout.has_launcher_pod:
        api.delete("Job", f"{snapshot.name}-results")  # Nothing will come for it to keep.


def _preserve(api: Api, snapshot: Snapshot, record: Record) -> None:
    if not snapshot.shape.layout.has_api and not _is_preserved(snapshot):
        api.patch("Job", snapshot.name, _annotated(snapshot, record))
    if not snapshot.running_launcher:
        _release_workers(api, snapshot)
        # A group that never got its nodes would still ask for them.
        waiting = [pod for pod in snapshot.live_pods if pod["status"].get("phase") == "Pending"]
        for name in {pod["metadata"]["ownerReferences"][0]["name"] for pod in waiting} & set(snapshot.other_jobs):
            api.delete("Job", name)


def _annotated(snapshot: Snapshot, record: Record) -> Object:
    # With the uid, the server refuses the patch if the name has passed to another job.
    return {"metadata": {"uid": snapshot.uid, "annotations": {RESULT_ANNOTATION: record.to_json()}}}


def _release_workers(api: Api, snapshot: Snapshot) -> None:
    for metadata in (each["metadata"] for each in snapshot.statefulsets if each["spec"]["replicas"]):
        api.patch("StatefulSet", metadata["name"], {"metadata": {"uid": metadata["uid"]}, "spec": {"replicas": 0}})
