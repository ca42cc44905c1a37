"""The versioned record of a job: how far it got, and how it ended."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

RECORD_VERSION = 1
# Their names in the launcher's directory, and in the record's ConfigMap.
RECORD_FILE, HOSTFILE_FILE = "record", "hostfile"
# The kubelet cuts a termination message at 4 KiB, or at a pod's 12 KiB divided by its containers.
MAX_RECORD_BYTES = 2000


@dataclass(frozen=True)
class Cause:
    """Why a job did not succeed. `code` is stable; the texts are for people."""

    code: str
    message: str
    fix: str
    evidence: str = ""  # Such as the traceback.


@dataclass(frozen=True)
class Failure:
    cause: Cause
    exit_code: int
    retryable: bool = False

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Failure:
        return cls(Cause(**data["cause"]), data["exit_code"], data["retryable"])


@dataclass(frozen=True)
class Record:
    job_uid: str = ""
    state: str = "Pending"
    attempt: int = 0
    ranks_running: bool = False
    deadline: float | None = None
    exit_code: int | None = None
    cause: Cause | None = None
    code_version: int = 0

    @property
    def finished(self) -> bool:
        return self.exit_code is not None

    def is_ahead_of(self, other: Record) -> bool:
        def progress(record: Record) -> tuple[int, ...]:
            has_deadline = record.deadline is not None
            return record.finished, record.attempt, not record.ranks_running, has_deadline, record.code_version

        return progress(self) > progress(other)

    def ended_by(self, failure: Failure | None) -> Record:
        if failure is None:
            return replace(self, state="Succeeded", ranks_running=False, exit_code=0, cause=None)
        state = "Cancelled" if failure.cause.code in ("cancelled", "idle", "dependency-failed") else "Failed"
        return replace(self, state=state, ranks_running=False, exit_code=failure.exit_code, cause=failure.cause)

    def to_json(self) -> str:
        data = {"version": RECORD_VERSION, **asdict(self)}
        while len(json.dumps(data)) > MAX_RECORD_BYTES:
            if data["cause"]["evidence"]:  # Its last lines say the most.
                data["cause"]["evidence"] = data["cause"]["evidence"].partition("\n")[2]
                continue
            longest = max(("message", "fix"), key=lambda key: len(json.dumps(data["cause"][key])))
            text = data["cause"][longest]
            data["cause"][longest] = text[: len(text) * 3 // 4] + "..."
        return json.dumps(data)

    @classmethod
    def parse(cls, text: str | None) -> Record | None:
        """Returns None for text that is no record, such as a runtime's own termination message."""
        try:
            data = json.loads(text or "")
            if data["version"] < 1:
                return None
            # Later versions only add keys, so an old client can still read a new job.
            known = {field.name: data[field.name] for field in fields(cls) if field.name in data}
            if data["cause"] is not None:
                known["cause"] = Cause(*(data["cause"].get(field.name, "") for field in fields(Cause)))
            return cls(**known)
        except (ValueError, KeyError, TypeError, AttributeError):
            return None
