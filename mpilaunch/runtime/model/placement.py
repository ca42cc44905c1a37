"""How many ranks of a run go on each of a pool's workers."""

from __future__ import annotations

from typing import Sequence


class PlacementError(Exception):
    pass


def place(
    slots: Sequence[tuple[int, int]], ranks: int | None, cyclic: bool, oversubscribe: bool, to_grow: str
) -> list[tuple[int, int]]:
    """From each worker's ordinal and slots, to its ordinal and ranks. Workers that get none are left out."""
    total = sum(count for _, count in slots)
    left = total if ranks is None else ranks
    if left < 1:
        raise PlacementError("a run needs at least one rank.")
    if left > total and not oversubscribe:
        raise PlacementError(
            f"{left} ranks do not fit in {total} slots. Ask for fewer, add --oversubscribe, or {to_grow}."
        )
    counts = [0] * len(slots)
    for index, (_, count) in enumerate([] if cyclic else slots):
        counts[index] = min(count, left)
        left -= counts[index]
    while left:
        with_room = [index for index, (_, count) in enumerate(slots) if counts[index] < count]
        for index in (with_room or range(len(slots)))[:left]:
            counts[index] += 1
            left -= 1
    return [(ordinal, count) for (ordinal, _), count in zip(slots, counts) if count]


def rank_numbers(counts: Sequence[int], plane: int = 0) -> list[list[int]]:
    """Each worker's ranks: in blocks, or dealt out in turn, `plane` at a time."""
    order = [(turn // plane if plane else 0, worker) for worker, count in enumerate(counts) for turn in range(count)]
    numbers: list[list[int]] = [[] for _ in counts]
    for rank, (_, worker) in enumerate(sorted(order)):
        numbers[worker].append(rank)
    return numbers
