"""Causes that no rank's own output shows, found by comparing ranks and workers."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Mapping, Sequence

from ..model.failures import some_of
from ..model.hostlist import ranges_of
from ..model.record import Cause, Failure
from .allocation import Allocation, Worker

_NO_SUCH_FILE = re.compile(r"No such file or directory: '([^'\n]+)'")
# What ranks end with that wait in vain for others to join them.
_OF_A_MEETING = ("rendezvous-failed", "port-in-use", "hang")


def with_the_early_leavers(failure: Failure, is_a_victim: bool, finished: Sequence[int]) -> Failure:
    """`finished` are the ranks that exited 0 by themselves."""
    if not finished or not (is_a_victim or failure.cause.code == "collective-timeout"):
        return failure
    who = f"rank{'s' * (len(finished) > 1)} {ranges_of(map(str, sorted(finished)))}"
    fix = "Give every rank the same number of batches and collectives, or use DDP's join(). End with a barrier."
    message = f"{who} finished while another still needed {'them' if finished[1:] else 'it'}: {failure.cause.message}"
    return replace(failure, cause=Cause("left-early", message, fix, failure.cause.evidence))


def with_the_claims(failure: Failure, is_a_victim: bool, claims: Mapping[int, Sequence[int]], size: int) -> Failure:
    """`claims` has the rank and size with which each rank was still trying to meet the others."""
    wrong = sorted(rank for rank, claim in claims.items() if list(claim) != [rank, size])
    is_a_meeting = sorted(claim[0] for claim in claims.values()) == list(range(size))
    is_a_meeting &= all(claim[1] == size for claim in claims.values())
    if not wrong or is_a_meeting or not (is_a_victim or failure.cause.code in _OF_A_MEETING):
        return failure
    rank, claimed_size = claims[wrong[0]]
    message = f"rank {wrong[0]} of {size} tried to join as rank {rank} of {claimed_size}, and {failure.cause.message}"
    fix = "Give init_process_group RANK and WORLD_SIZE as they are set, or neither. LOCAL_RANK repeats on each worker."
    return replace(failure, cause=Cause("wrong-rank", message, fix, failure.cause.evidence))


async def with_the_files(failure: Failure, allocation: Allocation, worker: Worker, folder: str | None) -> Failure:
    """`worker` is that of the rank that failed, and `folder` the step's own directory, if it has one."""
    named = _NO_SUCH_FILE.search(failure.cause.message)
    if not named or len(allocation.workers) < 2:
        return failure
    replies = await allocation.ask_all(path=f"{folder}/{named[1]}" if folder and named[1][0] != "/" else named[1])
    holders = [reply["usage"]["pod"] for reply in replies if reply["has_path"]]
    if not holders or worker.pod in holders:
        return failure
    message = f"{named[1]} is only on {some_of(holders)}, and {failure.cause.message}"
    fix = "Each worker has its own files. Put those that they share on a volume, or write them on each worker."
    return replace(failure, cause=Cause("unshared-file", message, fix, failure.cause.evidence))
