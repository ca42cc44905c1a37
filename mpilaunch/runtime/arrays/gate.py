"""The small pod that lets waiting jobs go, as far as the throttle allows. It also holds large code for them.

The jobs exist from the start, suspended, so they hold nothing and the gate needs no right to create any.
"""

from __future__ import annotations

import asyncio
import shutil
import sys
import time
from typing import Any, Mapping, NamedTuple, Sequence
from urllib.parse import quote

from ..model.config import Identity
from ..model.podstate import (
    RESULT_ANNOTATION,
    SWEEP_INDEX_LABEL,
    SWEEP_LABEL,
    USER_HOLD_ANNOTATION,
    is_held,
    releasing_patch,
)
from ..model.record import Record
from ..shipping.peer import CodePeer
from ..shipping.store import CodeStore, has_a_version, leave_no_partial_upload
from ..system.kube import ApiError, call_api
from ..system.waiting import in_thread

JobObject = Mapping[str, Any]
# So many jobs may wait for nodes, or as many as run. The rest wait with no pods, and the scheduler is spared them.
AHEAD = 16


class GatePlan(NamedTuple):
    name: str
    begin: float | None = None
    throttle: int = 0
    helpers: Sequence[str] = ()  # The suffixes of the Jobs that wait with each element.


def succeeded(job: JobObject) -> bool | None:
    """None until it has ended, and its pods with it."""
    ended = {each["type"] for each in job.get("status", {}).get("conditions", []) if each["status"] == "True"}
    record = Record.parse(job["metadata"]["annotations"].get(RESULT_ANNOTATION))
    if ended & {"Complete", "Failed"} or (record and job["spec"].get("suspend")):
        return record.exit_code == 0 if record else "Complete" in ended
    return None


class Gate:
    """As it is, a sweep's."""

    def __init__(self, identity: Identity) -> None:
        self.paths, self.config, self.pod, self.key = identity
        self.plan = GatePlan(**self.config.gate or {})
        self._jobs = f"/apis/batch/v1/namespaces/{self.pod.namespace}/jobs"

    def unfinished(self) -> list[JobObject]:
        """Its own jobs, in their order."""
        ours = self.list_jobs(f"{SWEEP_LABEL}={self.config.name},{SWEEP_INDEX_LABEL}")
        ours.sort(key=lambda job: int(job["metadata"]["labels"][SWEEP_INDEX_LABEL]))
        return [job for job in ours if succeeded(job) is None]

    def is_due(self, job: JobObject) -> bool:
        return True

    def list_jobs(self, selector: str) -> list[JobObject]:
        return list(call_api("GET", f"{self._jobs}?labelSelector={quote(selector)}")["items"])

    def patch(self, job: JobObject, patch: dict[str, Any]) -> None:
        """With the version, so that it fails if the job was cancelled meanwhile."""
        patch["metadata"]["resourceVersion"] = job["metadata"]["resourceVersion"]
        call_api("PATCH", f"{self._jobs}/{job['metadata']['name']}", patch)

    async def run(self) -> None:
        holds_code = self.config.code == "gate"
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
            shutil.rmtree(self.paths.staging, ignore_errors=True)

    async def _serve_code(self) -> None:
        """Without it, the jobs are let go all the same, and fail with the reason."""
        leave_no_partial_upload(self.paths.staging)
        deadline = time.monotonic() + self.config.start_timeout
        while not has_a_version(self.paths.staging) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
        self._peer = CodePeer(CodeStore(self.paths.staging), self.key)
        await self._peer.listen(self.pod.address, self.config.control_port)

    def _let_go(self) -> list[JobObject]:
        ours = self.unfinished()
        runs = [bool(each["status"].get("ready")) for each in ours if not is_held(each)]
        room = (self.plan.throttle or len(ours)) - len(runs)
        if not self.config.queued:
            room = min(room, max(AHEAD, runs.count(True)) - runs.count(False))
        for held in filter(is_held, ours):
            if self.is_due(held) and room > 0 and USER_HOLD_ANNOTATION not in held["metadata"]["annotations"]:
                room -= 1
                self._release_helpers(held["metadata"]["name"])
                self.patch(held, releasing_patch(held))
        return ours

    def _release_helpers(self, name: str) -> None:
        for suffix in self.plan.helpers:
            try:
                call_api("PATCH", f"{self._jobs}/{name}-{suffix}", {"spec": {"suspend": False}})
            except ApiError as error:
                if error.may_pass:  # Else someone has deleted it, and the job does without.
                    raise
