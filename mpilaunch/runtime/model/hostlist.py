"""Slurm's two compressed formats: lists of hosts, and a count for each node."""

from __future__ import annotations

import itertools
import re
from typing import Iterable, Sequence

_MAX_HOSTS = 1 << 17


def expand(hostlist: str) -> list[str]:
    """`gpu[03-05,9],login1`. Raises ValueError."""
    hosts: list[str] = []
    for item in re.findall(r"(?:\[[^\]]*\]|[^,\s])+", hostlist):
        names = [""]
        for index, part in enumerate(re.split(r"\[([^\]]*)\]", item)):
            if "[" in part or "]" in part:
                raise ValueError(hostlist)
            endings = _numbers(part) if index % 2 else [part]
            if len(hosts) + len(names) * len(endings) > _MAX_HOSTS:
                raise ValueError(hostlist)
            names = [name + ending for name in names for ending in endings]
        hosts += names
    return hosts


def _numbers(ranges: str) -> list[str]:
    numbers: list[str] = []
    for text in ranges.split(","):
        match = re.fullmatch(r"([0-9]{1,18})(?:-([0-9]{1,18}))?", text)
        if not match or not 0 <= int(match[2] or match[1]) - int(match[1]) < _MAX_HOSTS - len(numbers):
            raise ValueError(ranges)
        numbers += [str(n).zfill(len(match[1])) for n in range(int(match[1]), int(match[2] or match[1]) + 1)]
    return numbers


def compress(hosts: Iterable[str]) -> str:
    """The inverse of `expand`. It keeps the order."""
    items = []
    for (prefix, numbered), group in itertools.groupby(map(_split, hosts), lambda host: (host[0], bool(host[1]))):
        numbers = [number for _, number in group]
        if numbered and len(numbers) > 1:
            items.append(f"{prefix}[{ranges_of(numbers)}]")
        else:
            items += [prefix + number for number in numbers]
    return ",".join(items)


def ranges_of(numbers: Iterable[str]) -> str:
    runs: list[list[str]] = []
    for number in numbers:
        if runs and number == str(int(runs[-1][-1]) + 1).zfill(len(runs[-1][0])):
            runs[-1].append(number)
        else:
            runs.append([number])
    return ",".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def in_order(hosts: Iterable[str]) -> list[str]:
    return sorted(hosts, key=lambda host: (_split(host)[0], len(_split(host)[1]), host))


def _split(host: str) -> tuple[str, str]:
    prefix = host.rstrip("0123456789")
    return (prefix, host[len(prefix) :]) if len(host) - len(prefix) <= 18 else (host, "")


def first_host(node_list: str) -> str:
    return re.sub(r"\[(\d+)[^\]]*\]", r"\1", node_list).split(",")[0]


def task_counts(text: str) -> list[int]:
    """`2(x3),1` is 2, 2, 2, 1."""
    groups = re.findall(r"(\d+)(?:\(x(\d+)\))?", text)
    return [int(count) for count, repeats in groups for _ in range(int(repeats or 1))]


def format_counts(counts: Sequence[int]) -> str:
    runs = [(count, len(list(run))) for count, run in itertools.groupby(counts)]
    return ",".join(f"{count}(x{repeats})" if repeats > 1 else str(count) for count, repeats in runs)
