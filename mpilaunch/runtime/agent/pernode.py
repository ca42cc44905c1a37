"""The environment of a command that runs once on each worker, and starts its own processes."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Mapping, Sequence

from ..rank.rankvars import PLACE_VARIABLES


def node_environment(
    env: Mapping[str, str], node: int, addresses: Sequence[str], slots: int, port: int, run_id: str
) -> dict[str, str]:
    """Without RANK and LOCAL_RANK, which tell Lightning and others that someone else has started the processes."""
    kept = {name: value for name, value in env.items() if name not in PLACE_VARIABLES}
    master, port_text = env.get("MASTER_ADDR") or addresses[0], env.get("MASTER_PORT") or str(port)
    place = {"NODE_RANK": str(node), "NNODES": str(len(addresses)), "NPROC_PER_NODE": str(slots)}
    rendezvous = {"MASTER_ADDR": master, "MASTER_PORT": port_text}
    # torchrun reads each of its options from PET_<OPTION>, and its command line wins.
    torchrun = {
        **{f"PET_{name}": value for name, value in {**place, **rendezvous}.items()},
        "PET_RDZV_ENDPOINT": f"[{master}]:{port_text}" if ":" in master else f"{master}:{port_text}",
        "PET_RDZV_ID": run_id,
        "PET_LOCAL_ADDR": addresses[node],
    }
    return {**torchrun, **kept, **place, **rendezvous, "NODE_IPS": " ".join(addresses)}


def variables_of(imported: Mapping[str, Any], env: Mapping[str, str], gpus: int, task: str) -> dict[str, str]:
    """What the tool that a job was written for gives it, from what `node_environment` does."""
    origin = imported.get("origin")
    if origin == "PyTorchJob":
        # As the operator counts: the rank is the pod's, and the world is all the processes'.
        processes = int(env["NPROC_PER_NODE"]) if imported["counts_processes"] else 1
        return {"RANK": env["NODE_RANK"], "WORLD_SIZE": str(int(env["NNODES"]) * processes)}
    if origin == "SkyPilot":
        return {
            "SKYPILOT_NODE_RANK": env["NODE_RANK"],
            "SKYPILOT_NODE_IPS": env["NODE_IPS"].replace(" ", "\n"),
            "SKYPILOT_NUM_NODES": env["NNODES"],
            "SKYPILOT_NUM_GPUS_PER_NODE": str(gpus),
            "SKYPILOT_TASK_ID": task,
        }
    return {}


def write_node_list(path: Path, addresses: Sequence[str], slots: int) -> str:
    """DeepSpeed's launcher counts the nodes from a hostfile."""
    path.write_text("".join(f"{address} slots={slots}\n" for address in addresses))
    return os.fspath(path)
