"""Programs that start their own processes, and the examples that need nothing but torch."""

import pytest

from ..support.commands import probes
from ..support.namespace import job_flags
from ..support.worlds import run_example

SPAWN = "python with_spawn.py --num-gpus $NPROC_PER_NODE --num-machines $NNODES --machine-rank $NODE_RANK"


def test_a_bare_torchrun_is_recognised(ns):
    assert "runs once on each worker" in run_example(ns, "torch", "torchrun with_torchrun.py").stderr


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        (f"{SPAWN} --dist-url tcp://$MASTER_ADDR:$MASTER_PORT", ["--per-node", "--layout=job"]),
        ("python with_rpc.py", []),
        ("env -u RANK -u MASTER_ADDR python with_rpc.py --rank $RANK --master_addr $MASTER_ADDR", []),
        ("python with_fsdp.py", []),
    ],
    ids=["spawn", "rpc", "rpc-with-arguments", "fsdp"],
)
def test_one_world(ns, command, flags):
    run_example(ns, "torch", command, *flags)


def test_a_pool_runs_one_process_on_each_worker(ns):
    ns.mpilaunch("up", *job_flags(slots=3), "--env=LOCAL_RANK=7", check=True)
    result = ns.mpilaunch("run", "--pool=j", "--per-node", "--", "python", "probe.py", check=True)
    found = sorted((each["env"] for each in probes(result.stdout)), key=lambda env: env["NODE_RANK"])
    assert [(env["PET_NODE_RANK"], env["NNODES"], env["NPROC_PER_NODE"]) for env in found] == [
        ("0", "2", "3"),
        ("1", "2", "3"),
    ]
    assert {env["MASTER_ADDR"] for env in found} == {found[0]["MPILAUNCH_POD_IP"]}
    assert not {"RANK", "LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_RANK"} & {*found[0], *found[1]}
