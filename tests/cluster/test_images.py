"""Images as vendors make them: MPI with no ssh, and an ENTRYPOINT."""

import json

import pytest

from ..support import testbed
from ..support.namespace import job_flags
from ..support.sampling import thorough

# In one write, since a plain mpirun mixes the ranks' pieces.
SUM = "python", "-c", "from mpi4py import MPI; print(f'world {MPI.COMM_WORLD.allreduce(1)}\\n', end='')"
NO_SSH = "--setup=rm /usr/sbin/sshd /usr/bin/ssh"


def test_without_ssh_mpis_daemons_start_over_the_control_channel(ns, mpi, layout):
    result = ns.mpilaunch("run", *job_flags(image=mpi, layout=layout), NO_SSH, "--check", *SUM, check=True)
    assert result.stdout == "world 4\n" * 4
    assert ("over the control channel" in result.stderr, "reached each other" in result.stderr) == (True, True)


@pytest.mark.thorough
def test_without_ssh_a_pool_still_runs_what_only_the_real_mpirun_can(ns, mpi):
    ns.mpilaunch("up", *job_flags(image=mpi), NO_SSH, check=True)
    assert ns.mpilaunch("exec", "j", "--", "ssh", "j-worker-1", "hostname; exit 3").stdout == "j-worker-1\n"
    two_programs = "mpirun", "-np", "1", *SUM, ":", "-np", "3", *SUM
    assert ns.mpilaunch("exec", "j", "--", *two_programs, check=True).stdout == "world 4\n" * 4


@pytest.mark.thorough
@pytest.mark.parametrize("flags", [[NO_SSH], ["--export=NONE"]])
def test_a_batch_script_has_mpi_without_ssh_or_its_variables(ns, mpi, flags):
    script = "--wrap", f'srun {SUM[0]} {SUM[1]} "{SUM[2]}"'
    options = "--image", testbed.image(mpi), "-N2", "--parsable", "--output=/dev/stdout", *flags
    job = ns.mpilaunch("sbatch", *options, *script, cwd=ns.folder, check=True).stdout.strip()
    assert ns.mpilaunch("logs", "-f", job).stdout == "world 2\n" * 2


@pytest.mark.parametrize(
    ("image", "words", "said"),
    [
        ("wrapped", [], "world 4 from CMD"),
        thorough("wrapped", ["--user=4321", "python", "sum.py", "a  b"], "world 4 a  b"),
        thorough("program", [], "world 4 from CMD"),
        thorough("program", ["--cpus=0.5", "--memory=1Gi", "--", "--lr", "$HOME"], "world 4 --lr $HOME"),
        thorough("mpi", SUM, "world 4"),
    ],
)
def test_a_rendered_job_finds_out_its_entrypoint(ns, layout, image, words, said):
    ns.apply(ns.render(*job_flags(image=image, layout=layout, code=None), "--entrypoint", *words))
    assert ns.mpilaunch("wait", "j").returncode == 0, ns.mpilaunch("logs", "j")
    lines = ns.mpilaunch("logs", "j").stdout.splitlines()
    assert [line for line in lines if "banner" not in line] == [said] * 4
    ns.await_release()


@pytest.mark.thorough
def test_with_an_unknown_mpi_only_a_program_that_calls_it_fails(ns):
    other = r"--setup=printf '#!/bin/sh\necho Acme MPI 3\n' >/opt/venv/bin/mpirun"
    plain = ns.mpilaunch("run", *job_flags("a", layout="job"), other, "printenv", "WORLD_SIZE", check=True)
    assert (plain.stdout, "does not know this one (Acme MPI 3)" in plain.stderr) == ("4\n" * 4, True)
    ns.mpilaunch("run", *job_flags(layout="job"), other, *SUM)
    assert ns.ending() == ("Failed", 125, "separate-worlds")


@pytest.mark.thorough
def test_a_pipe_to_tee_hides_no_crash(ns):
    (ns.folder / "job.yaml").write_text("command: python -c 'raise KeyError' 2>&1 | tee log")
    ns.mpilaunch("run", "-f", ns.folder / "job.yaml", *job_flags())
    assert ns.ending() == ("Failed", 1, "rank-failed")


def test_bash_env_holds_for_a_list_of_words(ns):
    result = ns.mpilaunch("run", *job_flags(image="wrapped", workers=1, slots=1), "printenv", "FROM_BASH_ENV")
    assert (result.returncode, result.stdout) == (0, "yes\n")


@pytest.mark.thorough
@pytest.mark.parametrize(("image", "words"), [("static", "statically linked"), ("python", "runs no program")])
def test_an_entrypoint_that_cannot_be_used_fails_and_says_what_to_type(ns, layout, image, words):
    result = ns.mpilaunch("run", *job_flags(image=image, layout=layout), "--entrypoint")
    assert (result.returncode, words in result.stderr, "after `--`" in result.stderr) == (125, True, True), result
    ns.await_release()


@pytest.mark.parametrize(
    ("kind", "arguments", "said"),
    [
        ("MPIJob", ["mpirun", "-n", "2", "python", "sum.py"], ["world 2"] * 2),
        thorough("MPIJob", ["sh", "-c", "mpirun -n 2 python sum.py && echo done"], ["world 2", "world 2", "done"]),
        thorough("PyTorchJob", ["printenv", "WORLD_SIZE"], ["2", "2"]),
    ],
)
def test_an_imported_container_with_no_command_uses_its_entrypoint(ns, kind, arguments, said):
    def replica(count, **more):
        return {"replicas": count, "template": {"spec": {"containers": [{"image": testbed.image("wrapped"), **more}]}}}

    specs = {
        "MPIJob": {"mpiReplicaSpecs": {"Launcher": replica(1, args=arguments), "Worker": replica(2)}},
        "PyTorchJob": {"pytorchReplicaSpecs": {"Worker": replica(2, args=arguments)}},
    }
    manifest = {"apiVersion": "kubeflow.org/v1", "kind": kind, "metadata": {"name": "j"}, "spec": specs[kind]}
    (ns.folder / "job.json").write_text(json.dumps(manifest))
    result = ns.mpilaunch("run", "-f", ns.folder / "job.json", check=True)
    assert [line for line in result.stdout.splitlines() if "banner" not in line] == said


@pytest.mark.thorough
def test_a_pool_of_processes_works_or_fails_at_once_with_a_fix_that_does(ns, mpi):
    def run(name, *words, **shape):
        return ns.mpilaunch("run", *job_flags(name, image=mpi, **shape), *words)

    spawned = run("a", "python", "process_pool.py", slots=1)
    if spawned.returncode:
        assert (ns.ending("a")[2], "python -m mpi4py.futures" in spawned.stderr) == ("no-free-slot", True)
        spawned = run("b", "--mpirun-args=--oversubscribe", "python", "process_pool.py", workers=1, slots=1)
    assert (spawned.returncode, set(spawned.stdout.splitlines())) == (0, {"[1, 2]"}), spawned
    ns.mpilaunch("up", *job_flags(image=mpi), check=True)
    for words in (["-np", "1", "--oversubscribe", "python"], ["python", "-m", "mpi4py.futures"]):
        assert ns.mpilaunch("exec", "j", "--", "mpirun", *words, "process_pool.py").stdout == "[1, 2]\n"
