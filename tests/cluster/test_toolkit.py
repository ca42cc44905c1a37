"""Images that lack MPI, sshd or Python."""

import json

import pytest

from ..support import testbed
from ..support.commands import BIN, EXAMPLES, probes, run
from ..support.namespace import job_flags
from ..support.sampling import thorough

TOOLKIT = ["--toolkit", testbed.image("toolkit")]


@pytest.mark.parametrize("user", [thorough([]), ["--user=4321"]], ids=["root", "non-root"])
def test_a_compiled_mpi_program_runs_on_plain_debian(ns, layout, user, tmp_path):
    (tmp_path / "code").mkdir()
    prefix = BIN.parent
    run(
        "gcc",
        EXAMPLES / "c/ring.c",
        f"-I{prefix}/include",
        f"-L{prefix}/lib",
        "-lmpi",
        "-o",
        tmp_path / "code/ring",
        check=True,
    )
    if user:
        ns.kubectl("label", "namespace", ns.name, "pod-security.kubernetes.io/enforce=restricted")
    result = ns.mpilaunch(
        "run", *job_flags(image="debian", layout=layout, code=tmp_path / "code"), *TOOLKIT, *user, "./ring", check=True
    )
    assert result.stdout == "the token went around 4 ranks and came back as 6\n"


def test_nothing_of_the_toolkit_reaches_the_users_program(ns, layout):
    script = "env; cat /proc/self/maps; command -v python3 mpirun ssh; true"
    said = ns.mpilaunch(
        "run", *job_flags(image="debian", layout=layout, slots=1), *TOOLKIT, "sh", "-c", script, check=True
    )
    assert said.stdout.count("FROM_THE_IMAGE=yes, it is") == said.stdout.count("OMPI_COMM_WORLD_SIZE=2") == 2
    assert "toolkit" not in said.stdout


@pytest.mark.thorough
@pytest.mark.parametrize("toolkit", [TOOLKIT, []], ids=["toolkit", "none"])
def test_torch_with_no_mpi_or_sshd(ns, toolkit):
    result = ns.mpilaunch(
        "run", *job_flags(image="bare-torch", slots=1), *toolkit, "python", "all_reduce.py", check=True
    )
    assert sorted(result.stdout.splitlines()) == [f"had_rank=True group={group} total=3" for group in (0, 1)]
    assert ("with Open MPI 5" if toolkit else "without mpirun") in result.stderr


def test_the_images_own_mpi_wins_and_the_toolkit_supplies_what_is_missing(ns):
    flags = [*job_flags(image="openmpi4", layout="job", slots=1), *TOOLKIT, "--setup=rm /usr/sbin/sshd /usr/bin/ssh"]
    result = ns.mpilaunch("run", *flags, "python", "probe.py", check=True)
    assert "with Open MPI 4" in result.stderr
    assert "toolkit" not in json.dumps(probes(result.stdout))


@pytest.mark.parametrize(
    ("image", "flags", "words"),
    [
        thorough("musl", TOOLKIT, ["musl", "Use an image based on glibc", "or install MPI"]),
        thorough("debian", [], ["no python3", "Install Python", "--toolkit"]),
        ("debian", ["--toolkit", testbed.image("debian")], ["is not a toolkit"]),
    ],
)
def test_an_image_that_cannot_work_fails_with_the_remedies(ns, image, flags, words):
    result = ns.mpilaunch("run", *job_flags(image=image), *flags, "true")
    assert (result.returncode, [each for each in words if each not in result.stderr]) == (125, []), result.stderr
    ns.await_release()
    assert ns.ending() == ("Failed", 125, "image-incomplete")
