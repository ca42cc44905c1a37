"""What is wrong, given what the probes measured."""

from __future__ import annotations

from typing import Any, Iterator, Mapping, Sequence

from ..diagnosis import hazards
from ..diagnosis.hazards import Hazard
from ..system.cgroup import readable

Measured = Mapping[str, Any]

# A node is slow if even its best link has less than this share of what the others' best have.
_SLOW = 1 / 8
_LEAST_MEMLOCK, _LEAST_SHM = 1 << 30, 65 << 20
_ONLY_WARNINGS = ("little-memory", "gpu-workers-share-a-node", "small-shm")
_PAIRS = {
    "hangs-with-p2p": (
        "hang, and work with NCCL_P2P_DISABLE=1",
        "Have the node's PCIe ACS or IOMMU turned off, and set NCCL_P2P_DISABLE=1 until then",
    ),
    "hangs": ("hang, with NCCL_P2P_DISABLE=1 too", "Have the node checked"),
    "fails": ("fail an all-reduce", "Have the node checked"),
}


def bit_rate(bits: float) -> str:
    return f"{bits / 1e9:.1f} Gbit/s" if bits >= 1e9 else f"{bits / 1e6:.1f} Mbit/s"


def findings_in(report: Measured) -> list[Hazard]:
    return list(dict.fromkeys([*_of_the_workers(report["workers"]), *_of_the_traffic(report)]))


def is_fault(finding: Hazard) -> bool:
    return finding.code not in _ONLY_WARNINGS


def faulty_nodes(report: Measured) -> set[str]:
    """A fault that several nodes have, and no node is without, is more likely the job's."""
    workers = report["workers"]
    nodes = {each["node"] for each in workers if each["gpus"] < each["gpus_asked"]}
    nodes |= {node for node, *_ in slow_nodes(workers, report["links"])}
    nodes |= {workers[pair["worker"]]["node"] for pair in report["gpu_pairs"] if pair["result"] != "ok"}
    return set() if 1 < len(nodes) == len({each["node"] for each in workers}) else nodes


def slow_nodes(workers: Sequence[Measured], links: Sequence[Measured]) -> Iterator[tuple[str, str, float, float]]:
    """The node, the direction, its best rate, and the usual one. Telling which end is slow takes three nodes."""
    for end, direction in (("to", "receives"), ("from", "sends")):
        best: dict[str, float] = {}
        for link in links:
            if workers[link["from"]]["node"] != workers[link["to"]]["node"] and "error" not in link:
                node = workers[link[end]]["node"]
                best[node] = max(best.get(node, 0), link["bits_per_second"])
        usual = sorted(best.values())[len(best) // 2] if len(best) > 2 else 0
        yield from ((node, direction, rate, usual) for node, rate in best.items() if rate < _SLOW * usual)


def _of_the_workers(workers: Sequence[Measured]) -> Iterator[Hazard]:
    yield from hazards.of_the_placement([each["node"] for each in workers], workers[0]["gpus_asked"])
    for each in workers:
        pod = each["pod"]
        yield from map(Hazard._make, each["hazards"])
        if each["gpus"] < each["gpus_asked"]:
            yield Hazard(
                "no-gpu",
                f"{pod} sees {each['gpus']} of its {each['gpus_asked']} GPUs",
                f"Check the driver on {each['node']}",
            )
        if each["torch_error"]:
            yield Hazard(
                "broken-torch", f"torch cannot be imported on {pod}: {each['torch_error']}", "Repair it in the image"
            )
        if each["shm"] < _LEAST_SHM:
            yield Hazard("small-shm", f"/dev/shm holds only {readable(each['shm'])}", "Raise --shm")
        if each["rdma_asked"] and not each["rdma_devices"]:
            yield Hazard(
                "rdma-fallback", f"{pod} has no RDMA device, so its traffic will take TCP", "Check `resources`"
            )
        if each["rdma_devices"] and each["memlock"] is not None and each["memlock"] < _LEAST_MEMLOCK:
            yield Hazard(
                "memlock", f"{pod} may pin only {each['memlock'] >> 10} KiB, too little for RDMA", "Set `rdma: true`"
            )
    traits = [{**each["versions"], "the MTU": each["mtus"].get(each["interface"])} for each in workers]
    for name in sorted({name for each in traits for name in each}):
        having = {str(trait.get(name, "missing")): each["pod"] for each, trait in reversed(list(zip(workers, traits)))}
        if len(having) > 1:
            listed = ", ".join(f"{value} on {pod}" for value, pod in sorted(having.items()))
            fix = "Have the nodes made alike" if name in ("driver", "the MTU") else "Pin the image by its digest"
            yield Hazard("skew", f"{name} differs: {listed}", fix)


def _of_the_traffic(report: Measured) -> Iterator[Hazard]:
    workers, reduced = report["workers"], report["all_reduce"]
    for link in [link for link in report["links"] if "error" in link][:5]:
        ends = f"{workers[link['to']]['pod']} cannot reach {workers[link['from']]['pod']}"
        yield Hazard("unreachable", f"{ends}: {link['error']}", "Check NetworkPolicies and the nodes' firewalls")
    for node, direction, rate, usual in slow_nodes(workers, report["links"]):
        text = f"the node {node} {direction} at {bit_rate(rate)}, and the others at {bit_rate(usual)}"
        yield Hazard("slow-node", text, "Keep the job off it, and have its network checked")
    for pair in (pair for pair in report["gpu_pairs"] if pair["result"] != "ok"):
        worker, detail = workers[pair["worker"]], f": {pair['error']}" if "error" in pair else ""
        gpus = f"GPUs {pair['gpus'][0]} and {pair['gpus'][1]} of {worker['pod']} on {worker['node']}"
        problem, fix = _PAIRS[pair["result"]]
        yield Hazard("gpu-pair", f"{gpus} {problem}{detail}", fix)
    if "error" in report["mpi"]:
        problem = f"{report['mpi']['name']} cannot start: {report['mpi']['error']}"
        yield Hazard(
            "mpi-failed", problem, "The check's report has MPI's own words. Look at its settings and mpirun_args"
        )
    if "error" in reduced:
        yield Hazard("all-reduce-failed", f"the all-reduce failed: {reduced['error']}", "Read the check's report")
    if reduced.get("transport") == "NCCL over Socket" and len(workers) > 1 and workers[0]["rdma_devices"]:
        yield from hazards.of_the_output(b"NCCL INFO Using network Socket")
