"""The real packages, too large for every run of CI. Those that need only torch are in cluster/test_per_node.py."""

import sys

import pytest

from ..support import testbed
from ..support.commands import run
from ..support.worlds import FRAMEWORKS, assert_one_world_of_four, run_example

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
pytestmark = pytest.mark.timeout(1800)


@pytest.mark.parametrize(
    "command",
    [
        "python with_colossalai.py torch",
        "python with_colossalai.py openmpi",
        "colossalai run with_colossalai.py torch",
        "python with_lightning.py",
        "python with_accelerate.py",
        "accelerate launch with_accelerate.py",
        "python with_deepspeed.py",
        "deepspeed with_deepspeed.py",
        "python with_jax.py",
    ],
)
def test_one_world(ns, command):
    run_example(ns, "frameworks", command)


def test_lightning_without_mpi4py(ns):
    setup = "pip uninstall -qy mpi4py; if python -c 'import mpi4py' 2>/dev/null; then exit 1; fi"
    run_example(ns, "frameworks", "python with_lightning.py", f"--setup={setup}")


def test_jax_on_open_mpi_4(ns):
    assert "Open MPI 4" in run_example(ns, "jax-openmpi4", "python with_jax.py").stderr


def test_the_trainer_fine_tunes_a_public_model(ns, on_testbed):
    volume = ns.shared_volume()
    fetch = f"import huggingface_hub as hub; hub.snapshot_download({MODEL!r}, local_dir={str(ns.volume)!r}, "
    fetch += "allow_patterns=['config.json', 'model.safetensors', 'tokenizer*.json', 'vocab.txt'])"
    run(sys.executable, "-c", fetch, check=True)
    run_example(ns, "frameworks", "python with_trainer.py /shared", *volume)


@pytest.mark.parametrize("program", ["with_colossalai.py slurm", "with_lightning.py"])
def test_under_sbatch(ns, program):
    flags = "--image", testbed.image("frameworks"), "--parsable", "--output=/dev/stdout"
    job = ns.mpilaunch("sbatch", *flags, "srun.sbatch", *program.split(), cwd=FRAMEWORKS, check=True).stdout.strip()
    output = ns.mpilaunch("logs", "-f", job, timeout=600)
    assert ns.mpilaunch("wait", job).returncode == 0, output.stdout + output.stderr
    assert_one_world_of_four(output.stdout)
