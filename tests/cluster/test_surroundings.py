"""What a user's shell hands on to the ranks, however they are started: limits, variables, signals and cores."""

import os
import shutil

import pytest

from ..support import testbed
from ..support.commands import PROGRAMS, eventually
from ..support.namespace import job_flags
from ..support.sampling import thorough
from ..support.slurm import SlurmUser
from ..support.surroundings import INHERITED, REAL_MPIRUN, SETTINGS, SIGNALLING, worlds_in

PROGRAM = "python surroundings.py"
CPUS = sorted(os.sched_getaffinity(0))
ALL_MPIS = ["mpi", thorough("openmpi4"), thorough("mpich")]


def slurm_user(ns, image="mpi"):
    user = SlurmUser(ns, image)
    shutil.copy(PROGRAMS / "surroundings.py", user.folder)
    return user


@pytest.mark.parametrize("mpi", ALL_MPIS)
def test_in_a_batch_job_every_launcher_passes_the_same_on(ns, mpi):
    signalled = [
        ("scancel --signal=USR1 $SLURM_JOB_ID.0", "srun"),
        ("kill -USR1 $!", "mpirun"),
        ("scancel --signal=USR1 $SLURM_JOB_ID", REAL_MPIRUN),
    ]
    lines = [f"signalling '{how}' {launcher} {PROGRAM}" for how, launcher in signalled]
    output = slurm_user(ns, mpi).output_of("\n".join(["set -e", SETTINGS, SIGNALLING, *lines]), "-N2", "-n4")
    assert worlds_in(output, *INHERITED, "signals") == [{**INHERITED, "signals": [1] * 4}] * 3, output


@pytest.mark.parametrize("mpi", ALL_MPIS)
def test_on_a_bastion_so_do_ours_and_the_real_mpirun(ns, on_testbed, mpi, layout):
    user = SlurmUser(ns)
    user.use_profile(slurm={"modules": {"tool": "export TOOL=loaded"}})
    user.type("up", *job_flags(image=mpi, layout=layout), *ns.shared_volume(), "--workdir=/shared", check=True)
    program = "python $MPILAUNCH_CODE/surroundings.py"
    lines = [f"signalling 'kill -USR1 $!' {launcher} {program}" for launcher in ("mpirun", REAL_MPIRUN)]
    script = "\n".join(["set -e", SETTINGS, SIGNALLING, *lines, "module load tool; mpirun -np 1 printenv TOOL"])
    output = user.type("exec", "j", "--", "bash", "-c", script, check=True).stdout
    assert worlds_in(output, *INHERITED, "signals") == [{**INHERITED, "signals": [1] * 4}] * 2, output
    assert output.endswith("loaded\n")


@pytest.mark.thorough
def test_the_real_mpirun_takes_any_flags_and_never_runs_ranks_on_the_bastion(ns):
    ns.mpilaunch("up", *job_flags(), check=True)

    def hosts(options):
        script = (
            f"printf 'rank 0=j-worker-1 slot=0\\nrank 1=j-worker-0 slot=0\\n' >/tmp/ranks; mpirun {options} {PROGRAM}"
        )
        said = ns.mpilaunch("exec", "j", "--", "bash", "-c", script, check=True)
        return worlds_in(said.stdout, "host")[0]["host"], said.stderr.count("[shared-cores]")

    assert hosts("--timeout 60 --rank-by node") == (["0", "1", "0", "1"], 0)
    assert hosts("--map-by ppr:1:node:PE=2:HWTCPUS") == (["0", "1"], 1)
    assert hosts("--map-by rankfile:file=/tmp/ranks") == (["1", "0"], 1)
    with_no_shell = ns.execute(ns.launcher(), "/opt/venv/bin/mpirun", "hostname")
    assert sorted(with_no_shell.stdout.split()) == ["j-worker-0"] * 2 + ["j-worker-1"] * 2


@pytest.mark.parametrize("owns_cores", [True, False])
def test_tasks_are_bound_apart_or_not_at_all(ns, on_testbed, owns_cores):
    """The testbed's nodes have this machine's CPUs, so a pod that asks for them all owns them."""
    size = [f"-c{len(CPUS) // 2}"] if owns_cores else ["--overcommit"]
    lines = [f"srun --cpu-bind=threads {PROGRAM}", f"srun {PROGRAM}", f"mpirun {PROGRAM}"]
    script = "\n".join(["set -e; export OMP_PLACES=threads OMP_PROC_BIND=close", *lines])
    output = slurm_user(ns).output_of(script, "-N1", "-n2", *size)
    found = [each["cpus"] for each in worlds_in(output, "cpus")]
    if owns_cores:
        assert [set(first) & set(second) for first, second in found] == [set()] * 3, output
    else:
        assert found == [[CPUS, CPUS]] * 3, output
    assert ("[shared-cores]" in output) != owns_cores


@pytest.mark.thorough
def test_threads_that_a_wrapper_binds_on_shared_cores_are_let_go(ns, on_testbed):
    user = SlurmUser(ns)
    (user.folder / "wait.c").write_text(
        "#define _GNU_SOURCE\n#include <omp.h>\n#include <sched.h>\n#include <stdio.h>\n#include <unistd.h>\n"
        "int cpus() { cpu_set_t set; sched_getaffinity(0, sizeof set, &set); return CPU_COUNT(&set); }\n"
        'int main() { printf("%d %d\\n", omp_get_proc_bind() > 0, cpus()); while (cpus() == 1) usleep(9999); }'
    )
    output = user.output_of("gcc -fopenmp wait.c; srun env OMP_PLACES=threads OMP_PROC_BIND=close ./a.out", "-n1")
    assert ("1 1\n" in output, "[shared-cores]" in output) == (True, True), output


@pytest.mark.thorough
def test_an_abort_gives_srun_its_code_and_too_many_ranks_get_a_batch_jobs_advice(ns, mpi):
    abort = "from mpi4py import MPI; world = MPI.COMM_WORLD; world.rank == 3 and world.Abort(7); world.barrier()"
    script = f"srun python -c '{abort}' &>/dev/null; echo $?; mpirun -np 5 true; true"
    code, refusal = SlurmUser(ns, mpi).output_of(script, "-N2", "-n4").splitlines()
    assert (code, refusal.endswith("or give the job more --ntasks.")) == ("7", True)


def test_the_home_the_groups_and_the_profiles_namespace_hold_for_every_command(ns, on_testbed):
    user = SlurmUser(ns, "python")
    volume, user.folder = ns.shared_volume()[1], ns.volume
    user.use_profile(namespace=ns.name, user="4321:100,200", volumes=[volume], slurm={"shared": {"~": "/shared"}})
    user.env.update(KUBECONFIG=str(testbed.KUBECONFIG), HOME=str(ns.volume))
    job = user.submit(
        "id -G >~/groups; srun sh -c 'trap \"touch ~/told\" USR1; touch ~/up; sleep 600 & wait'; sleep 600"
    )
    eventually((ns.volume / "up").exists, lambda: user.type("logs", job).stderr)
    # A kubelet reports a container's start some time after it.
    eventually(lambda: [pod["status"]["phase"] for pod in ns.get("pods")["items"]] == ["Running"], "the pod's status")
    assert user.type("squeue", "-ho", "%i %T").stdout == f"{job} RUNNING\n"
    assert "no step 1" in user.type("scancel", f"{job}.1").stderr
    user.type("scancel", "--signal=USR1", f"{job}.0", check=True)
    eventually((ns.volume / "told").exists, "the step's signal")
    user.type("cancel", job, check=True)
    assert (ns.volume / "groups").read_text() == "100 200\n"
    assert f"*** JOB {job} ON slurm-{job}-0 CANCELLED AT " in (ns.volume / f"slurm-{job}.out").read_text()


@pytest.mark.thorough
def test_a_rendered_script_gets_a_new_id_each_time_that_it_is_applied(ns, on_testbed):
    user = SlurmUser(ns)
    user.share_folder()
    (user.folder / "job.sh").write_text("#!/bin/sh\necho $SLURM_JOB_ID\n")
    manifests = user.type("render", "-f", "job.sh", "--name=j", "--image", testbed.image("python"), check=True).stdout
    for count in (1, 2):
        ns.apply(manifests)
        user.type("wait", "j", check=True)
        (job,) = user.states()
        assert user.type("logs", job).stdout == (user.folder / f"slurm-{job}.out").read_text() == f"{job}\n"
        assert len(list(user.folder.glob("slurm-*.out"))) == count
        user.type("delete", job, check=True)
