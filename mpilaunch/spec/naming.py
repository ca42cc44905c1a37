"""A name for a job that was given none."""

from __future__ import annotations

import re
import secrets
from pathlib import PurePosixPath

from .fields import MAX_NAME_LENGTH, room_beside, slug
from .job import Job

# No vowels, so that chance spells no words.
_SUFFIX_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_SUFFIX_LENGTH = 5


def default_name(job: Job) -> str:
    """`python train.py --epochs 3` gives `train`."""
    room = room_beside(job.groups)
    if job.groups and not job.sbatch:
        from .groups import members_of

        job = next(member.job for member in members_of(job) if not member.is_service)
    words = job.command.split() if isinstance(job.command, str) else job.command
    script = next((word for word in words if re.fullmatch(r"[\w./-]+\.(py|sh)", word)), "")
    script = script or "".join(words[:1]) or re.split("[:@]", (job.image or "job").rpartition("/")[2])[0]
    return slug(PurePosixPath(script).stem, room - _SUFFIX_LENGTH - 1)


def fresh_name(job: Job, length: int = MAX_NAME_LENGTH) -> str:
    return _with_a_suffix(default_name(job), length)


def name_after(name: str, length: int = MAX_NAME_LENGTH) -> str:
    return _with_a_suffix(re.sub(rf"-[{_SUFFIX_LETTERS}]{{{_SUFFIX_LENGTH}}}$", "", name), length)


def _with_a_suffix(stem: str, length: int) -> str:
    suffix = "".join(secrets.choice(_SUFFIX_LETTERS) for _ in range(_SUFFIX_LENGTH))
    return f"{slug(stem, length - _SUFFIX_LENGTH - 1)}-{suffix}"
