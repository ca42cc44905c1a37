"""`--dependency`, and whether it is met."""

from __future__ import annotations

import re
from typing import Callable, NamedTuple, Sequence

from .errors import SlurmError

MET, WAITING, NEVER = "met", "waiting", "never"


class Condition(NamedTuple):
    kind: str
    job: str  # An id, or ID_INDEX. Empty for `singleton`.
    delay: int  # In seconds.


class Dependency(NamedTuple):
    conditions: list[Condition]
    any_will_do: bool


class Progress(NamedTuple):
    """Of one job that another waits for."""

    array_index: int | None
    started_at: float | None
    succeeded: bool | None  # None until it has ended.


def parse_dependency(text: str) -> Dependency:
    conditions = []
    for item in filter(None, re.split("[,?]", text)):
        kind, *jobs = (f"afterany:{item}" if item[0].isdigit() else item).lower().split(":")
        found = [re.fullmatch(r"([0-9]{1,10}(?:_[0-9]{1,4})?)(?:_\*)?(?:\+([0-9]{1,7}))?", job) for job in jobs]
        if item.lower() == "singleton":
            conditions.append(Condition(kind, "", 0))
        elif kind in ("after", "afterany", "afterok", "afternotok", "aftercorr") and jobs and all(found):
            conditions += [Condition(kind, match[1], 60 * int(match[2] or 0)) for match in found if match]
        else:
            forms = "afterok:ID, afterany:ID, afternotok:ID, after:ID, aftercorr:ID or singleton"
            raise SlurmError(f"Job dependency problem in {item[:80]!r}. Write {forms}.")
    if "," in text and "?" in text:
        raise SlurmError("Job dependency problem: it has both `,` (all of) and `?` (any of). Use one of them.")
    return Dependency(conditions, "?" in text)


def verdict(dependency: Dependency, find: Callable[[str], Sequence[Progress]], index: int | None, now: float) -> str:
    """`find` gives the jobs that an id names, or for the empty one, the earlier jobs of the same name and user."""
    each = {_judge(condition, find(condition.job), index, now) for condition in dependency.conditions}
    order = (MET, WAITING, NEVER) if dependency.any_will_do else (NEVER, WAITING, MET)
    return next((outcome for outcome in order if outcome in each), MET)


def _judge(condition: Condition, jobs: Sequence[Progress], index: int | None, now: float) -> str:
    if condition.kind == "aftercorr":
        jobs = [job for job in jobs if job.array_index == index] or jobs
    if condition.kind == "after":
        due = [job.started_at + condition.delay <= now if job.started_at else job.succeeded is not None for job in jobs]
        return MET if all(due) else WAITING
    # A job that is gone was deleted, which is a kind of cancelling.
    results = {job.succeeded for job in jobs} or {False}
    if condition.kind in ("afterok", "aftercorr") and False in results:
        return NEVER
    if None in results:
        return WAITING
    return NEVER if condition.kind == "afternotok" and False not in results else MET
