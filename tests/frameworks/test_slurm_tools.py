"""The tools that submit for Slurm's users, unmodified and from PyPI. Their environment is on the shared volume."""

import functools
import re
import textwrap

import pytest

from ..support import conda, testbed
from ..support.commands import ROOT, Background, eventually, run
from ..support.slurm import SlurmUser

pytestmark = [pytest.mark.timeout(1800), pytest.mark.usefixtures("on_testbed")]
TOOLS = [
    "submitit==1.5.4",
    "hydra-submitit-launcher==1.2.0",
    "snakemake",
    "snakemake-executor-plugin-slurm==2.8.0",
    "dask-jobqueue==0.9.0",
]


@functools.cache
def tools():
    """With this mpilaunch, as pods that submit need it."""
    folder = conda.environment("tools") / "bin"
    with conda.locked():
        run(folder / "pip", "install", "-q", *TOOLS, ROOT, timeout=900, check=True)
    return folder


@pytest.fixture
def user(ns):
    user, folders = SlurmUser(ns, image=None), [str(ns.volume), str(conda.FOLDER)]
    ns.shared_volume()
    user.folder = ns.volume
    slurm = {"shared": {each: each for each in folders}, "submit_from_jobs": True, "node": {"cpus": 1}}
    user.use_profile(
        image=testbed.image("torch"), volumes=[f"host_path:{each}:{each}" for each in folders], slurm=slurm
    )
    run(tools() / "mpilaunch", "slurm-aliases", "--bin", ns.folder / "bin", check=True)
    user.env["PATH"] = f"{ns.folder / 'bin'}:{tools()}:/usr/bin:/bin"
    return user


def typed(user, *words, files=None, check=True):
    for name, text in (files or {}).items():
        (user.folder / name).write_text(textwrap.dedent(text))
    return run(tools() / words[0], *words[1:], env=user.env, cwd=user.folder, timeout=600, check=check)


def test_submitit(user):
    program = """
    import glob, sys, time, submitit
    def place():
        world = submitit.helpers.TorchDistributedEnvironment().export(set_cuda_visible_devices=False)
        sys.path += glob.glob("/opt/venv/lib/*/site-packages")  # The image's, to spare a second torch.
        import torch
        torch.distributed.init_process_group("gloo")
        torch.distributed.all_reduce(total := torch.tensor(world.rank + 10))
        return world.rank, world.world_size, total.item()
    class Patient:
        def __call__(self, resumed=False):
            time.sleep(0 if resumed else 1000)
            return "resumed"
        def checkpoint(self):
            return submitit.helpers.DelayedSubmission(self, True)
    def executor(**parameters):
        made = submitit.AutoExecutor("logs")
        made.update_parameters(**parameters)
        return made
    patient = executor(timeout_min=1, slurm_signal_delay_s=45).submit(Patient())
    print(executor().cluster, executor(nodes=2, tasks_per_node=1).submit(place).results())
    print([each.result() for each in executor(slurm_array_parallelism=2).map_array(abs, [-1, -2, -3])])
    print("ZeroDivisionError" in str(executor().submit(divmod, 1, 0).exception()))
    sleeper = executor().submit(time.sleep, 1000)
    sleeper.cancel()
    sleeper.wait()
    print(sleeper.state, patient.result())
    """
    said = typed(user, "python", "main.py", files={"main.py": program}).stdout.splitlines()
    assert said == ["slurm [(0, 2, 21), (1, 2, 21)]", "[1, 2, 3]", "True", "CANCELLED resumed"]
    unshared = f"import submitit; submitit.AutoExecutor('{user.ns.folder}/logs').submit(abs, 1)"
    assert "which the pods do not have" in typed(user, "python", "-c", unshared, check=False).stderr


def test_hydra(user):
    program = """
    import os, pathlib, hydra
    @hydra.main(version_base=None)
    def main(config):
        pathlib.Path(f"lr-{config.lr}").write_text(os.environ["SLURM_ARRAY_TASK_ID"])
    if __name__ == "__main__":
        main()
    """
    typed(user, "python", "app.py", "--multirun", "hydra/launcher=submitit_slurm", "+lr=1,2", files={"app.py": program})
    assert [(user.folder / name).read_text() for name in ("lr-1", "lr-2")] == ["0", "1"]


def test_snakemake(user):
    rules = """
    rule total:
        input: "ranks"
        output: "total"
        shell: "wc -l <{input} >{output}"
    rule ranks:
        output: "ranks"
        resources: tasks=2, nodes=2, mpi="srun"
        params: program="from mpi4py import MPI; print(MPI.COMM_WORLD.size)"
        shell: "{resources.mpi} -n {resources.tasks} python -c '{params.program}' >{output}"
    rule broken:
        output: "broken"
        shell: "exit 3"
    rule endless:
        output: "endless"
        shell: "touch began; sleep 1000"
    """
    words = ["snakemake", "--executor=slurm", "--jobs=2", "--slurm-init-seconds-before-status-checks=2"]
    typed(user, *words, files={"Snakefile": rules})
    assert [(user.folder / name).read_text().split() for name in ("ranks", "total")] == [["2", "2"], ["2"]]
    broken = typed(user, *words, "broken", check=False)
    assert (broken.returncode, "SLURM status is: 'FAILED'" in broken.stderr) == (1, True), broken.stderr
    endless = Background(tools() / words[0], *words[1:], "endless", env=user.env, cwd=user.folder)
    try:
        eventually((user.folder / "began").exists, lambda: endless.stderr)
        endless.interrupt()
        endless.wait()
    finally:
        endless.close()
    eventually(lambda: list(user.states().values())[-1].startswith("CANCELLED"), user.states, pause=1)


def test_dask_with_its_scheduler_on_a_bastion(user):
    program = """
    import socket, subprocess, time
    from dask.distributed import Client
    from dask_jobqueue import SLURMCluster
    def jobs():
        return len(subprocess.check_output(["squeue", "-h"]).splitlines())
    if __name__ == "__main__":
        with SLURMCluster(cores=1, memory="1GB") as cluster, Client(cluster) as client:
            cluster.scale(2)
            client.wait_for_workers(2)
            print(jobs(), *sorted(client.run(socket.gethostname).values()), client.submit(sum, [1, 2]).result())
            cluster.scale(1)
            while jobs() > 1:
                time.sleep(1)
            print(client.submit(sum, [3, 4]).result())
    """
    (user.folder / "main.py").write_text(textwrap.dedent(program))
    typed(user, "mpilaunch", "up", "--name=dev", f"--workdir={user.folder}")
    said = typed(user, "mpilaunch", "exec", "dev", "--", tools() / "python", "main.py").stdout
    assert re.fullmatch(r"2 slurm-\d+-0 slurm-\d+-0 3\n7\n", said)
    eventually(lambda: not user.type("squeue", "-h").stdout, "the workers to go", pause=1)


def test_a_script_submits_itself_again(user):
    script = """\
    #!/bin/bash
    while squeue -h -t PD -j $SLURM_JOB_ID | grep -q .; do sleep 0.5; done
    echo $1 $(squeue -h -o %j -t R) >>chain
    [ $1 = 2 ] || sbatch --dependency=afterok:$SLURM_JOB_ID -J link$(($1 + 1)) chain.sh $(($1 + 1))
    [ $1 != 2 ] || { scancel $(sbatch --parsable --hold --wrap true); sacct -nX -o state >states; }
    """
    (user.folder / "chain.sh").write_text(textwrap.dedent(script))
    typed(user, "mpilaunch", "sbatch", "-J", "link0", "chain.sh", "0")
    states = user.folder / "states"
    eventually(
        lambda: states.exists() and states.read_text(), lambda: [each.read_text() for each in user.folder.glob("*.out")]
    )
    assert (user.folder / "chain").read_text() == "0 link0\n1 link1\n2 link2\n"
    assert states.read_text().split() == ["COMPLETED", "COMPLETED", "RUNNING", "CANCELLED"]
