"""What a valid job's author should know before it runs."""

from __future__ import annotations

from ..runtime.rankvars import PLACE_VARIABLES
from .job import Job


def notes_on(job: Job) -> list[str]:
    notes = []
    replaced = [name for name in job.env if name in PLACE_VARIABLES]
    if replaced and job.torch_env:
        notes.append(f"env sets {', '.join(replaced)}; each rank gets its true value instead, unless torch_env is off")
    if job.log_dir and not job.worker_patch and not any(volume.holds(job.log_dir) for volume in job.volumes):
        notes.append(f"log_dir {job.log_dir} is on none of the job's volumes, so its files go when the pods do")
    return notes
