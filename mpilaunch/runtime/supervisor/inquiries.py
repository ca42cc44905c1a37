"""The supervisor's questions to its workers about a job that runs."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Callable

from ..model import failures
from ..model.record import Failure
from .allocation import Allocation

if TYPE_CHECKING:
    from ..model.reports import StackGroup
    from ..wire.answers import Answering, Handlers
    from ..wire.requests import GetStacks, GetUsage


def inquiry_handlers(allocation: Allocation) -> Handlers:
    async def stacks(request: GetStacks, channel: Answering) -> None:
        channel.send({"kind": "stacks", "groups": await _stacks(allocation, None)})

    async def usage(request: GetUsage, channel: Answering) -> None:
        channel.send({"kind": "usage", "workers": [reply["usage"] for reply in await allocation.ask_all()]})

    return {"stacks": stacks, "usage": usage}


async def await_hang(allocation: Allocation, step: str | None, timeout: float, note: Callable[[str], None]) -> Failure:
    """Without a step, any output counts: that of a script's tasks may go to files."""
    from ..diagnosis.stackreport import full_text, summary

    quiet = 0.0
    while quiet < timeout:
        await asyncio.sleep(max(0.1, timeout - quiet))
        replies = await allocation.ask_all()
        quiet = min((s for each in replies for name, s in each["quiet"].items() if step in (None, name)), default=0.0)
    groups = await _stacks(allocation, step)
    note(f"no output for {timeout:g} s; the stacks, innermost call first:\n{full_text(groups).rstrip()}")
    return failures.hang(timeout, summary(groups), "\n".join(full_text(groups[:1]).split("\n")[:15]))


async def _stacks(allocation: Allocation, step: str | None) -> list[StackGroup]:
    from ..diagnosis.stackreport import group_stacks

    replies = await allocation.ask_all(wants_stacks=True, of_step=step)
    stacks = [stack for reply in replies for stack in reply["stacks"]]
    # A script that waits for its srun has nothing to show.
    return group_stacks(stacks or [stack for reply in replies for stack in reply["script_stacks"]])[:100]
