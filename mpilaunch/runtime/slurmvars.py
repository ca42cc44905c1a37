"""Reads the two compressed formats of Slurm's variables."""

from __future__ import annotations

import re


def first_host(node_list: str) -> str:
    """`gpu[03-05,9],login1` begins with `gpu03`."""
    return re.sub(r"\[(\d+)[^\]]*\]", r"\1", node_list).split(",")[0]


def task_counts(text: str) -> list[int]:
    """`2(x3),1` is 2, 2, 2, 1."""
    groups = re.findall(r"(\d+)(?:\(x(\d+)\))?", text)
    return [int(count) for count, repeats in groups for _ in range(int(repeats or 1))]
