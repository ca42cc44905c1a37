"""When a job's start passed each stage, for `run --timings`."""

from __future__ import annotations

import json
import os
import time
from typing import TYPE_CHECKING

from ..model.config import TIMINGS_VARIABLE
from ..model.loglines import TIMINGS
from ..system.processes import process_age

if TYPE_CHECKING:
    from .allocation import Allocation


def report_start(allocation: Allocation) -> None:
    """Call it when the last rank has started. Each stage counts until its slowest pod is through."""
    if os.environ.pop(TIMINGS_VARIABLE, None):
        now, workers = time.monotonic(), allocation.workers.values()
        moments = {
            "image": max(now - process_age(), *(worker.began_at for worker in workers)),
            "rendezvous": max(worker.joined_at for worker in workers),
            "setup": max(worker.ready_at for worker in workers),
            "ranks": now,
        }
        allocation.log.note(json.dumps({stage: time.time() - now + at for stage, at in moments.items()}), TIMINGS)
