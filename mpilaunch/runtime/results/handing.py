"""A worker's part at the end of a job: it sends its results to the depot, and prints what they were as JSON."""

from __future__ import annotations

import asyncio
import json
import time
from typing import Callable, Iterable, Iterator, TypedDict

from ..model.config import Identity
from ..shipping.store import DIRECTORY
from .depot import deposit
from .finding import Finder
from .items import SHIPPED, Item, Wanted
from .parcels import packed

_NAMES_TOLD = 10


class Handed(TypedDict):
    files: int
    size: int
    left_out: int
    names: list[str]
    matched: list[str]
    problems: list[str]


def hand_over(
    identity: Identity, address: str, port: int, path: str, budget: int, adjust: Callable[[Item], Item | None]
) -> None:
    """With a budget, in bytes, it sends what the ranks wrote outside the job's output."""
    paths, config, _, _ = identity
    finder = Finder(paths, str(paths.code) if config.slurm else "")  # A script's --chdir does not count.
    wanted = {each: Wanted.output(each) for each in config.output}
    handed: Handed = {"files": 0, "size": 0, "left_out": 0, "names": [], "matched": [], "problems": finder.problems}
    shown_at = time.monotonic()

    def counted(items: Iterable[Item]) -> Iterator[Item]:
        for item in filter(None, (adjust(each) for each in items if each.state != SHIPPED)):
            covering = [text for text, each in wanted.items() if each.covers(item.name)]
            if item.kind != DIRECTORY and not (budget and covering):
                handed["names"] += [item.name] if len(handed["names"]) < _NAMES_TOLD else []
                handed["matched"] += [text for text in covering if text not in handed["matched"]]
                if budget and handed["size"] + item.size > budget:
                    handed["left_out"] += 1
                    continue
                handed["files"] += 1
                handed["size"] += item.size
            if not (budget and covering):
                yield item

    def show_life() -> None:
        nonlocal shown_at
        if time.monotonic() > shown_at + 1:
            shown_at = time.monotonic()
            print(flush=True)

    parcel = packed(counted(finder.written() if budget else finder.under([*wanted.values()])), finder.problems)
    problem = asyncio.run(deposit(address, port, identity.key, path, parcel, show_life))
    handed["problems"] = [*([problem] if problem else []), *finder.problems[:5]]
    print(json.dumps(handed), flush=True)
