"""The decisions about a job that are not in the Job itself."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from typing import Literal

from ..spec.job import Job
from ..spec.naming import default_name

_CONTROL_PORT = 7171
# On the host's network each job takes its own port. Should two draw the same, the scheduler keeps them apart.
_HOST_CONTROL_PORTS = range(16000, 20000)


@dataclass(frozen=True)
class Plan:
    name: str
    layout: str
    control_port: int
    pool: bool = False
    code: Literal["embedded", "upload", "staged"] | None = None
    staging_folder: str | None = None


def plan_for(job: Job, pool: bool = False) -> Plan:
    name = job.name or ("pool" if pool else default_name(job))
    layout = job.layout or ("job" if job.uses_kueue else "statefulset")
    port = _HOST_CONTROL_PORTS[zlib.crc32(name.encode()) % len(_HOST_CONTROL_PORTS)]
    return Plan(name, layout, port if job.host_network else _CONTROL_PORT, pool, "embedded" if job.code else None)
