import itertools

import pytest

from mpilaunch.runtime.check import collectives
from mpilaunch.runtime.check.findings import findings_in
from mpilaunch.runtime.check.links import rounds
from mpilaunch.runtime.check.report import as_json, as_text


@pytest.mark.parametrize("count", range(10))
def test_rounds_pair_everyone_once_and_nobody_twice_at_a_time(count):
    assert sorted(itertools.chain(*rounds(count))) == list(itertools.combinations(range(count), 2))
    assert all(len({*itertools.chain(*pairs)}) == 2 * len(pairs) for pairs in rounds(count))


def report(pairs=(), **second):
    worker = {
        "slots": 4,
        "gpus": 4,
        "gpus_asked": 4,
        "cpus": 8,
        "threads": "2",
        "memory_limit": None,
        "shm": 1 << 30,
        "memlock": None,
        "rdma_asked": True,
        "rdma_devices": ["mlx5_0"],
        "interface": "eth0",
        "hazards": [],
        "torch_error": None,
        "mtus": {"eth0": 9000},
        "versions": {"torch": "2.13.0"},
    }
    workers = [{**worker, "pod": "w0", "node": "a"}, {**worker, "pod": "w1", "node": "b", **second}]
    found = {"workers": workers, "links": [], "gpu_pairs": list(pairs), "all_reduce": {"skipped": "a sample"}}
    found["mpi"] = {"skipped": "a sample"}
    return as_json(found, findings_in(found))


@pytest.mark.parametrize(
    ("second", "codes"),
    [
        ({}, []),
        ({"gpus": 3}, ["no-gpu"]),
        ({"memlock": 64 << 10}, ["memlock"]),
        ({"rdma_devices": []}, ["rdma-fallback"]),
        ({"mtus": {"eth0": 1500}}, ["skew"]),
        ({"versions": {"torch": "2.12.0"}}, ["skew"]),
        ({"shm": 64 << 20}, ["small-shm"]),
    ],
)
def test_an_odd_worker_is_found(second, codes):
    assert [each["code"] for each in report(**second)["findings"]] == codes


def test_a_pair_that_is_only_slow_to_start_is_not_blamed():
    answers = iter([{"error": "no result within 60 s"}, {}])
    assert collectives.try_gpu_pairs(2, lambda *_: next(answers)) == [{"gpus": [0, 1], "result": "ok"}]


def test_a_pair_of_gpus_that_hangs_is_named_with_its_remedy(tmp_path):
    python = tmp_path / "python"
    python.write_text(
        '#!/bin/sh\n[ "$CUDA_VISIBLE_DEVICES$NCCL_P2P_DISABLE" = 0,2 ] && exec /bin/sleep 600\necho \'{"seconds": 1}\''
    )
    python.chmod(0o755)
    pairs = collectives.try_gpu_pairs(4, collectives.pair_trial({"PATH": str(tmp_path)}, timeout=2))
    text = as_text(report({"worker": 1, **pair} for pair in pairs))
    assert "GPU pairs: 5 of 6 work" in text
    assert "fault: GPUs 0 and 2 of w1 on b hang, and work with NCCL_P2P_DISABLE=1. Have the node's PCIe ACS" in text
