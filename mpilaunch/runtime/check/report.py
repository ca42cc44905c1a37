"""The check's result for a terminal."""

from __future__ import annotations

from typing import Sequence

from ..diagnosis.hazards import Hazard
from ..model.failures import counted
from ..system.cgroup import readable
from .findings import Measured, bit_rate, is_fault

_WIDEST_MATRIX = 16


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Plain ones that never wrap or cut a name, so that awk and grep can read them."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip() for row in rows]


def as_json(measured: Measured, found: Sequence[Hazard]) -> Measured:
    workers = [
        {**each, "hazards": [(hazard.code, hazard.text) for hazard in map(Hazard._make, each["hazards"])]}
        for each in measured["workers"]
    ]
    findings = [{"code": each.code, "text": each.text, "fault": is_fault(each)} for each in found]
    return {"ok": not any(map(is_fault, found)), **measured, "workers": workers, "findings": findings}


def as_text(report: Measured) -> str:
    workers = report["workers"]
    heading = ["WORKER", "NODE", "MEMORY", "SHM", "MEMLOCK", "THREADS/CPUS", "SLOTS/GPUS", "INTERFACES:MTU", "RDMA"]
    lines = columns([heading, *(_row(number, each) for number, each in enumerate(workers))])
    lines.append(", ".join(f"{name} {version}" for name, version in workers[0]["versions"].items()))
    lines += ["", *_matrix(report)] if report["links"] else []
    lines += ["", _all_reduce(report["all_reduce"]), *_mpi(report["mpi"])]
    if report["gpu_pairs"]:
        results = [pair["result"] for pair in report["gpu_pairs"]]
        lines.append(f"GPU pairs: {results.count('ok')} of {len(results)} work")
    found = [
        f"{'fault' if each['fault'] else 'warning'}: {each['text']} [{each['code']}]" for each in report["findings"]
    ]
    return "\n".join([*lines, *(found or ["no fault found"])]) + "\n"


def _row(number: int, worker: Measured) -> list[str]:
    return [
        str(number),
        worker["node"],
        *("no limit" if worker[key] is None else readable(worker[key]) for key in ("memory_limit", "shm", "memlock")),
        f"{worker['slots']}x{worker['threads']}/" + (f"{worker['cpus']:g}" if worker["cpus"] else "no limit"),
        f"{worker['slots']}/{worker['gpus']}",
        ",".join([f"{name}:{mtu}" for name, mtu in worker["mtus"].items() if name != "lo"][:4]) or "none",
        ",".join(worker["rdma_devices"]) or "none",
    ]


def _matrix(report: Measured) -> list[str]:
    def cell(link: Measured) -> str:
        return (
            "failed"
            if "error" in link
            else f"{bit_rate(link['bits_per_second'])} {link['round_trip_seconds'] * 1e3:.2f} ms"
        )

    numbers = range(len(report["workers"]))
    if len(numbers) > _WIDEST_MATRIX:
        slowest = sorted(report["links"], key=lambda link: link.get("bits_per_second", 0))[:10]
        return columns(
            [["FROM", "TO", "THE SLOWEST LINKS"], *([str(k["from"]), str(k["to"]), cell(k)] for k in slowest)]
        )
    cells = {(link["from"], link["to"]): cell(link) for link in report["links"]}
    rows = [[str(sender), *(cells.get((sender, receiver), "-") for receiver in numbers)] for sender in numbers]
    return ["Bandwidth and round trip over TCP:", *columns([["FROM\\TO", *map(str, numbers)], *rows])]


def _mpi(result: Measured) -> list[str]:
    if "skipped" in result:
        return [f"MPI: skipped: {result['skipped']}"]
    if "error" in result:
        return [f"MPI: {result['name']} failed", *(f"  {line}" for line in result["output"])]
    reached = "reached each other" if result["connected"] else "started, with no Python or libmpi to try more"
    return [f"MPI: {counted(result['ranks'], 'rank')} of {result['name']} {reached}"]


def _all_reduce(result: Measured) -> str:
    if "seconds" not in result:
        return f"All-reduce: {'skipped: ' + result['skipped'] if 'skipped' in result else 'failed'}"
    rate = bit_rate(8 * result["bytes"] / result["seconds"])
    what = f"{readable(result['bytes'])} over {result['ranks']} ranks"
    return f"All-reduce of {what}: {result['seconds'] * 1e3:.1f} ms, {rate}, with {result['transport']}"
