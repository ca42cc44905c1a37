"""Compares the collectives in which NCCL's watchdogs gave up. One rank's line says only that it waited."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Sequence

from ..model.hostlist import ranges_of

if TYPE_CHECKING:
    from ..model.reports import TimedOut

_GAVE_UP = re.compile(
    rb"^(?:\[rank(\d+)\]:)?.*?Rank (\d+)\].{0,80}Watchdog caught collective operation timeout: "
    rb"WorkNCCL\(SeqNum=(\d+), OpType=(\w+)(?:, NumelIn=(\d+))?",
    re.MULTILINE,
)
# The sizes of these may differ, and only pairs of ranks make some.
_UNEVEN = re.compile("SEND|RECV|ALLTOALL|SCATTER$|^GATHER")

_OF_A_FIRST_CALL = (
    "All made this first call alike, so no traffic gets through. If NCCL_P2P_DISABLE=1 cures it, PCIe ACS or the "
    "IOMMU blocks peer-to-peer traffic; between nodes, look at NCCL_SOCKET_IFNAME, RDMA and the firewall."
)
_OF_A_FIRST_BARRIER = (
    "If this is a barrier, torch has had to guess each rank's GPU: give device_id to init_process_group, or device_ids "
    "to the barrier."
)


def timeouts_in(output: bytes) -> list[TimedOut]:
    """Each rank's first. Within a sub-group a rank has another number, and its calls are counted apart."""
    found: dict[int, TimedOut] = {}
    for whole, rank, number, call, size in _GAVE_UP.findall(output):
        if whole in (b"", rank):
            found.setdefault(int(rank), (int(rank), int(number), call.decode(), int(size or 0)))
    return list(found.values())


def what_they_show(timeouts: Sequence[TimedOut], size: int) -> tuple[str, str]:
    """What to add to the message, and a fix. Both are empty if nothing follows."""
    ranks: dict[tuple[int, str, int], list[int]] = {}
    for rank, number, call, elements in sorted(timeouts):
        ranks.setdefault((number, call, 0 if _UNEVEN.search(call) else elements), []).append(rank)
    if not ranks or len({each[0] for each in timeouts}) < len(timeouts):
        return "", ""
    said = "; ".join(
        f"rank{'s' * (len(who) > 1)} {ranges_of(map(str, who))} in call {number}, {call}"
        + f" of {elements} elements" * bool(elements)
        for (number, call, elements), who in list(ranks.items())[:3]
    )
    return f"The watchdogs found {said}", _meaning(list(ranks), len(timeouts) == size)


def _meaning(calls: Sequence[tuple[int, str, int]], are_all_there: bool) -> str:
    numbers, names, _ = map(set, zip(*calls))
    if any(re.search("SEND|RECV", name) for name in names):
        return "Each send needs its receive, in the same order. Where both sides send, use one batch_isend_irecv."
    if len(numbers) == 1 and len(names) > 1:
        return (
            "So the ranks have parted ways, and are in different collectives. Look for uneven numbers of batches, a "
            "skipped step, or a save, a metric or an evaluation that only some ranks make."
        )
    if len(numbers) == 1 and len(calls) > 1:
        return (
            "So they gave one collective tensors of different sizes. Pad them to one shape, and have every rank run "
            "the same modules and steps."
        )
    if list(calls) == [(1, "ALLREDUCE", 1)]:
        return f"{_OF_A_FIRST_BARRIER} {_OF_A_FIRST_CALL * are_all_there}".strip()
    if len(calls) > 1 or not are_all_there:
        return ""
    if min(numbers) <= 2:
        return _OF_A_FIRST_CALL
    return "All made this call alike, so a link or a GPU may have stalled: `mpilaunch check` tries each."
