"""Groups the stacks that are the same, and puts the odd one first."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING, Iterable, Sequence

from ..model.hostlist import ranges_of

if TYPE_CHECKING:
    from ..model.reports import Frame, Stack, StackGroup


_LIBRARY = re.compile(
    r"/(site|dist)-packages/|/lib/python\d|^<|/runtime\.zip/|/(sitecustomize|_mpilaunch_\w+)\.py$|/bin/[\w-]+$"
)
_DECORATORS = {"wrapper", "wrapped", "inner", "decorate_context", "_wrapped_call_impl", "_call_impl", "__call__"}
_KINDS = {"rank": "rank{s} {}", "child": "children of rank{s} {}", "launcher": "the launcher of worker{s} {}"}


def group_stacks(entries: Iterable[Stack]) -> list[StackGroup]:
    groups: dict[object, StackGroup] = {}
    for entry in entries:
        main = entry["threads"][0] if entry["threads"] else []
        group = groups.setdefault(
            (entry["kind"], entry["instead"], *map(tuple, main)),
            {
                "kind": entry["kind"],
                "ranks": [],
                "where": entry["instead"] or _where(main),
                "threads": entry["threads"],
            },
        )
        group["ranks"] = sorted({*group["ranks"], entry["rank"]})
    return sorted(
        groups.values(), key=lambda each: (list(_KINDS).index(each["kind"]), len(each["ranks"]), min(each["ranks"]))
    )


def summary(groups: Sequence[StackGroup]) -> str:
    lines = [_heading(group) for group in groups if group["kind"] == "rank"]
    return "; ".join(lines[:4] + ([f"and {len(lines) - 4} more"] if lines[4:] else []))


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
    return f"{who}: {group['where']}"


def _where(frames: Sequence[Frame]) -> str:
    """What the user's own innermost line has called, and that line."""
    own = next((index for index, frame in enumerate(frames) if not _LIBRARY.search(frame[0])), 0)
    called = next((frame[2] for frame in reversed(frames[:own]) if frame[2] not in _DECORATORS), frames[own][2])
    return f"{called} at {os.path.basename(frames[own][0])}:{frames[own][1]}"
