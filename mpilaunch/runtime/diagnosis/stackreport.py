"""Groups the stacks that are the same, and puts the odd one first."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING, Iterable, Sequence

from ..model import failures
from ..model.hostlist import ranges_of
from ..model.record import Failure

if TYPE_CHECKING:
    from ..model.reports import Frame, Stack, StackGroup


_LIBRARY = re.compile(
    r"/(site|dist)-packages/|/lib/python\d|^<|/runtime\.zip/|/(sitecustomize|_mpilaunch/\w+)\.py$|/bin/[\w-]+$"
)
_DECORATORS = {
    "wrapper",
    "wrapped",
    "wrapped_fn",
    "inner",
    "decorate_context",
    "_wrapped_call_impl",
    "_call_impl",
    "__call__",
}
_KINDS = {"rank": "rank{s} {}", "child": "children of rank{s} {}", "launcher": "the launcher of worker{s} {}"}


def group_stacks(entries: Iterable[Stack]) -> list[StackGroup]:
    groups: dict[object, StackGroup] = {}
    for entry in entries:
        main = entry["threads"][0] if entry["threads"] else []
        group = groups.setdefault(
            (entry.get("group"), entry["kind"], entry["instead"], *map(tuple, main)),
            {
                "kind": entry["kind"],
                "ranks": [],
                "where": entry["instead"] or place_of(main),
                "threads": entry["threads"],
                "waits": entry["waits"],
            },
        )
        group["ranks"] = sorted({*group["ranks"], entry["rank"]})
        if entry.get("group"):
            group["group"] = entry["group"]
    _tell_apart(list(groups.values()))
    return sorted(
        groups.values(), key=lambda each: (list(_KINDS).index(each["kind"]), len(each["ranks"]), min(each["ranks"]))
    )


def _tell_apart(groups: Sequence[StackGroup]) -> None:
    """Inside a framework, ranks share the user's line. Each then gets the first call that the others have not made."""
    alike: dict[tuple[str, str], list[StackGroup]] = {}
    for group in (each for each in groups if each["threads"]):
        alike.setdefault((group["kind"], group["where"]), []).append(group)
    for same in alike.values():
        calls = [[frame[2] for frame in reversed(each["threads"][0]) if frame[2] not in _DECORATORS] for each in same]
        names = next((names for names in zip(*calls) if len(set(names)) > 1), ())
        for group, name in zip(same, names):
            group["where"] += f", in {name}"


def summary(groups: Sequence[StackGroup]) -> str:
    lines = [_heading(group) for group in groups if group["kind"] == "rank"]
    return "; ".join(lines[:4] + ([f"and {len(lines) - 4} more"] if lines[4:] else []))


def hang_of(seconds: float, groups: Sequence[StackGroup], complaints: Sequence[tuple[int, str, str]] = ()) -> Failure:
    ranks = [group for group in groups if group["kind"] == "rank"]
    elsewhere = [group for group in ranks if not group["waits"]]
    if len(elsewhere) == len(ranks):
        meaning, fix = (
            "",
            "Look at the ranks that are not where the others are. If the job is only quiet, raise --hang-timeout.",
        )
    elif elsewhere:
        meaning = "Some ranks wait for others that have not come to the call"
        fix = (
            "Look at where those are. Every rank must make each collective call, also those that have nothing to do. "
            "In a sharded model each module is one, so all must run the same modules."
        )
    elif len(ranks) > 1:
        meaning = "The ranks wait for each other in different calls"
        fix = (
            "Every rank must make the same collective calls in the same order. Take them out of `if rank == 0`, and "
            "give all ranks the same number of batches, and in a sharded model the same modules to run."
        )
    else:
        meaning = "Every rank waits in the same call"
        fix = (
            "That is a deadlock if each sends or receives first, or if they disagree on counts, tags, groups or "
            "neighbours. If not, `mpilaunch check` tries the network, and peer-to-peer traffic between GPUs."
        )
    for rank, said, advice in complaints[:1]:
        meaning, fix = f"{meaning}. Rank {rank} last said: {said}".lstrip(". "), f"{advice} {fix}"
    where = ". ".join(filter(None, [summary(groups), meaning]))
    return failures.hang(seconds, where, fix, "\n".join(full_text(groups[:1]).split("\n")[:15]))


def full_text(groups: Sequence[StackGroup]) -> str:
    lines = []
    for group in groups:
        lines.append(_heading(group))
        for number, frames in enumerate(group["threads"] if group["kind"] != "launcher" else ()):
            lines += ["  another thread:"] if number else []
            lines += [f"    {name} ({path}:{line})" for path, line, name in frames[: 4 if number else None]]
    return "".join(f"{line}\n" for line in lines)


def _heading(group: StackGroup) -> str:
    who = _KINDS[group["kind"]].format(ranges_of(map(str, group["ranks"])), s="s" * (len(group["ranks"]) > 1))
    whose = f" of {group['group']}" if "group" in group else ""
    return f"{who}{whose}: {group['where']}"


def place_of(frames: Sequence[Frame]) -> str:
    """What the user's own innermost line has called, and that line."""
    own = next((index for index, frame in enumerate(frames) if not _LIBRARY.search(frame[0])), 0)
    called = next((frame[2] for frame in reversed(frames[:own]) if frame[2] not in _DECORATORS), frames[own][2])
    return f"{called} at {os.path.basename(frames[own][0])}:{frames[own][1]}"
