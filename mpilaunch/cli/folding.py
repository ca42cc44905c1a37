"""Folds the workers' identical answers together, as dshbak does."""

from __future__ import annotations

import itertools
from collections.abc import Mapping

_RULE = "-" * 16


def host_ranges(prefix: str, ordinals: list[int]) -> str:
    """`dev-worker-[0-2,5]`."""
    runs = [
        [n for _, n in run] for _, run in itertools.groupby(enumerate(sorted(ordinals)), lambda pair: pair[1] - pair[0])
    ]
    ranges = ",".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
    return f"{prefix}{ranges}" if len(ordinals) == 1 else f"{prefix}[{ranges}]"


def fold(prefix: str, outputs: Mapping[int, bytes]) -> bytes:
    groups: dict[bytes, list[int]] = {}
    for ordinal, output in sorted(outputs.items()):
        if output:
            groups.setdefault(output, []).append(ordinal)
    return b"".join(
        f"{_RULE}\n{host_ranges(prefix, ordinals)}\n{_RULE}\n".encode() + output + b"\n" * (not output.endswith(b"\n"))
        for output, ordinals in groups.items()
    )
