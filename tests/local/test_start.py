"""What a start loads, and who compiles it."""

import subprocess

from mpilaunch.runtime.model.config import Paths
from mpilaunch.runtime.pod.ssh import write_login
from mpilaunch.runtime.wire.bytecode import LOADED_LATER

from ..support.commands import AWKWARD_TEXTS, run
from ..support.loopback import manifests_of, with_a_line

TELL_OF_COMPILING = (
    "sys.addaudithook(lambda event, about: event == 'compile' and print('compiles', about[1], flush=True))"
)


def compiled_by_a_worker(apply, *changes):
    manifests = with_a_line(manifests_of("true", workers=4, code=None), "main()", TELL_OF_COMPILING)
    for change in changes:
        manifests = with_a_line(manifests, *change)
    job = apply(manifests, held=[3])
    # Once the launcher answers, the last worker's first call gets through.
    with job.conversation():
        job.start(3)
    assert job.ending() == ("Succeeded", 0, None)
    paths = [line.partition("mpilaunch/runtime/")[2] for line in job.pods[3].log.splitlines()]
    return {path.removesuffix(".py").replace("/", ".") for path in paths if path and "__init__" not in path}


def test_a_worker_compiles_only_what_it_needs_to_call_unless_its_python_is_another(apply):
    patient = ("_work(", "global _BYTECODE_PATIENCE; _BYTECODE_PATIENCE = 100")
    first = {"roles", "model.config", "model.layout", "system.waiting"}
    first |= {f"wire.{name}" for name in ("beacon", "bytecode", "channel", "dialer", "frames")}
    assert compiled_by_a_worker(apply, patient) == first
    other_python = ("obtain(channel", "global _PYTHON; _PYTHON = 'another'")
    assert compiled_by_a_worker(apply, patient, other_python) == first | set(LOADED_LATER.split())


def test_an_mpi_daemon_gets_the_pods_variables_as_they_are_and_none_of_sshds(tmp_path):
    paths = Paths(tmp_path)
    paths.private.mkdir(parents=True)
    ours = {"PATH": "/usr/bin:/bin", **{f"TEXT_{n}": text for n, text in enumerate(AWKWARD_TEXTS)}}
    login = write_login(paths, ours, ["echo", "a person"])
    sshds = {"SSH_ORIGINAL_COMMAND": "A=b; export A; env -0", "SSH_CLIENT": "x"}
    said = subprocess.run(login, env={**sshds, "MPILAUNCH_STEP": "s"}, capture_output=True, timeout=60).stdout
    found = dict(entry.split("=", 1) for entry in said.decode().split("\0") if entry)
    assert {name: found[name] for name in found.keys() - {"PWD", "SHLVL", "_"}} == {
        **ours,
        "A": "b",
        "MPILAUNCH_STEP": "s",
    }
    assert run(*login, env=sshds).stdout == "a person\n"
