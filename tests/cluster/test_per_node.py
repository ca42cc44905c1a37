"""Programs that start their own processes, and the examples that need nothing but torch."""

import pytest

from ..support.worlds import run_example

SPAWN = "python with_spawn.py --num-gpus $NPROC_PER_NODE --num-machines $NNODES --machine-rank $NODE_RANK"


@pytest.mark.thorough
def test_a_bare_torchrun_is_recognised(ns):
    assert "runs once on each worker" in run_example(ns, "torch", "torchrun with_torchrun.py").stderr


@pytest.mark.thorough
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
