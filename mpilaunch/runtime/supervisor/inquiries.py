"""The supervisor's questions to its workers about a job that runs."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Callable

from ..model.record import Failure
from .allocation import Allocation

if TYPE_CHECKING:
    from ..model.reports import RankMeasure, StackGroup
    from ..wire.answers import Answering, Handlers
    from ..wire.messages import Reply
    from ..wire.requests import GetStacks, GetUsage, Measure

_LOOK = 10.0


def inquiry_handlers(allocation: Allocation) -> Handlers:
    async def stacks(request: GetStacks, channel: Answering) -> None:
        channel.send({"kind": "stacks", "groups": await stacks_of(allocation, None)})

    async def usage(request: GetUsage, channel: Answering) -> None:
        channel.send({"kind": "usage", "workers": [reply["usage"] for reply in await allocation.ask_all()]})

    async def measure(request: Measure, channel: Answering) -> None:
        ranks = await _measures(allocation, None, request["seconds"], request["with_places"])
        channel.send({"kind": "measures", "ranks": ranks})

    return {"stacks": stacks, "usage": usage, "measure": measure}


async def await_hang(
    allocation: Allocation, step: str | None, timeout: float, note: Callable[[str], None]
) -> tuple[Failure, list[StackGroup]]:
    """Without a step, any output counts: that of a script's tasks may go to files."""
    from ..diagnosis.stackreport import full_text, hang_of

    await _await_silence(allocation, step, timeout)
    replies = await allocation.ask_all(wants_stacks=True, of_step=step)
    groups, complaints = _grouped(replies), [each for reply in replies for each in reply["complaints"]]
    note(f"no output for {timeout:g} s; the stacks, innermost call first:\n{full_text(groups).rstrip()}")
    return hang_of(timeout, groups, complaints), groups


async def note_a_standstill(allocation: Allocation, step: str, patience: float, note: Callable[[str], None]) -> None:
    """For a job with no `hang_timeout`. Each look takes twice the silence of the last."""
    while True:
        await _await_silence(allocation, step, patience)
        ranks = await _measures(allocation, step, min(_LOOK, patience), with_places=True)
        # MPI and CUDA spin while they wait.
        others = [each for each in ranks if not (each["is_stuck"] and each["places"][0]["activity"] == "waits")]
        if len(others) < len(ranks) and all(each["cpus_used"] < 0.05 for each in others):
            from ..diagnosis.stackreport import full_text, hang_of

            groups = await stacks_of(allocation, step)
            if groups and min(each["quiet"] for each in ranks) >= patience:
                said, stacks = hang_of(patience, groups).cause.message, full_text(groups).rstrip()
                return note(f"every rank waits: {said}. The job goes on; --hang-timeout would end it.\n{stacks}")
        patience *= 2


async def _await_silence(allocation: Allocation, step: str | None, seconds: float) -> None:
    quiet = 0.0
    while quiet < seconds:
        await asyncio.sleep(max(0.1, seconds - quiet))
        replies = await allocation.ask_all()
        quiet = min((s for each in replies for name, s in each["quiet"].items() if step in (None, name)), default=0.0)


async def _measures(allocation: Allocation, step: str | None, seconds: float, with_places: bool) -> list[RankMeasure]:
    replies = await allocation.ask_all(with_places, step, seconds=seconds)
    ranks = [rank for reply in replies for rank in reply["measures"]]
    return [rank for rank in ranks if not rank["is_script"]] or ranks


async def stacks_of(allocation: Allocation, step: str | None) -> list[StackGroup]:
    return _grouped(await allocation.ask_all(wants_stacks=True, of_step=step))


def _grouped(replies: list[Reply]) -> list[StackGroup]:
    from ..diagnosis.stackreport import group_stacks

    stacks = [stack for reply in replies for stack in reply["stacks"]]
    # A script that waits for its srun has nothing to show.
    return group_stacks(stacks or [stack for reply in replies for stack in reply["script_stacks"]])[:100]
