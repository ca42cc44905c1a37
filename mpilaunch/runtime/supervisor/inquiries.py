"""The supervisor's questions to its workers about a job that runs."""

from __future__ import annotations

import asyncio
from typing import Any, Callable

from ..model import failures
from ..model.record import Failure
from ..wire.channel import Channel
from ..wire.frames import Message
from .allocation import Allocation
from .server import RequestServer


def answer_at(server: RequestServer, allocation: Allocation) -> None:
    async def stacks(request: Message, channel: Channel) -> None:
        channel.send("stacks", groups=await _stacks(allocation, None))

    async def usage(request: Message, channel: Channel) -> None:
        answers = await allocation.ask_all("usage")
        channel.send("usage", workers=[{"worker": n, **answer["usage"]} for n, answer in sorted(answers.items())])

    server.handlers.update(stacks=stacks, usage=usage)


async def await_hang(allocation: Allocation, step: str | None, timeout: float, note: Callable[[str], None]) -> Failure:
    """Without a step, any output counts: that of a script's tasks may go to files."""
    from ..diagnosis.stackreport import full_text, summary

    quiet = 0.0
    while quiet < timeout:
        await asyncio.sleep(max(0.1, timeout - quiet))
        answers = (await allocation.ask_all("usage")).values()
        quiet = min((s for each in answers for name, s in each["quiet"].items() if step in (None, name)), default=0.0)
    groups = await _stacks(allocation, step)
    note(f"no output for {timeout:g} s; the stacks, innermost call first:\n{full_text(groups).rstrip()}")
    return failures.hang(timeout, summary(groups), "\n".join(full_text(groups[:1]).split("\n")[:15]))


async def _stacks(allocation: Allocation, step: str | None) -> list[dict[str, Any]]:
    from ..diagnosis.stackreport import group_stacks

    answers = (await allocation.ask_all("stacks", of_step=step)).values()
    entries = [entry for answer in answers for entry in answer["stacks"]]
    # A script that waits for its srun has nothing to show.
    return group_stacks([entry for entry in entries if not entry["is_script"]] or entries)[:100]
