"""The program that runs on each worker. All of them take the same steps, and the first prints what they found."""

from __future__ import annotations

import hmac
import json
import os
from typing import Any

from ..model.config import STEP_VARIABLE, JobConfig, Paths
from ..system.cgroup import Meter
from ..system.network import free_port
from . import collectives, inventory
from .group import Group
from .links import Links, measure_links


def run_probe(paths: Paths, slots: str) -> int:
    env, config = dict(os.environ), JobConfig.read(paths.config)
    secret = hmac.new((paths.keys / "token").read_bytes(), env[STEP_VARIABLE].encode(), "sha256").digest()
    group = Group(int(env["RANK"]), int(env["WORLD_SIZE"]), (env["MASTER_ADDR"], int(env["MASTER_PORT"])), secret)
    address = env.get("MPILAUNCH_POD_IP", "127.0.0.1")
    cpus = Meter().cpu_quota or int(env.get("MPILAUNCH_MILLICPUS") or 0) / 1000 or None
    env.setdefault("OMP_NUM_THREADS", str(max(1, int((cpus or 1) / int(slots)))))
    facts = inventory.take(env, config, int(slots), address, cpus)
    links = Links(address, secret)
    workers: list[dict[str, Any]] = group.all_gather({**facts, "port": links.port, "spare_port": free_port()})
    report: dict[str, Any] = {"links": measure_links(group, links, workers)}
    env["MASTER_PORT"] = str(workers[0]["spare_port"])
    has_torch = all(each["versions"].get("torch") for each in workers)
    pairs = collectives.try_gpu_pairs(facts["gpus"], collectives.pair_trial(env)) if has_torch else []
    report["gpu_pairs"] = [{"worker": n, **pair} for n, each in enumerate(group.all_gather(pairs)) for pair in each]
    if any(pair["result"] != "ok" for pair in report["gpu_pairs"]):
        report["all_reduce"] = {"skipped": "it would hang on those GPUs too"}
    elif has_torch:
        on_gpus = all(each["gpus"] >= int(slots) for each in workers)
        results = group.all_gather(collectives.torch_all_reduce(env, group.rank, group.size, int(slots), on_gpus))
        report["all_reduce"] = next((each for each in results if "error" in each), results[0])
    else:
        report["all_reduce"] = collectives.tcp_all_reduce(group, links, workers)
    if group.rank == 0:
        shown = [{key: value for key, value in each.items() if "port" not in key} for each in workers]
        print(json.dumps({"workers": shown, **report}))
    return 0
