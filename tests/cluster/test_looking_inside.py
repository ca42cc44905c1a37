"""`exec`, `shell`, `cp`, `forward` and `debug` on jobs, and `keep`."""

import re
import urllib.request

import pexpect
import pytest

import mpilaunch
from mpilaunch.cluster.kube.podstream import conversation
from mpilaunch.cluster.visiting import Visitor

from ..support import testbed
from ..support.commands import eventually
from ..support.namespace import job_flags

PAUSING = """
import os
def step(rank):
    secret = rank * 21
    if rank == 2:
        breakpoint()
    print("went on with", secret)
step(int(os.environ["RANK"]))
"""


def test_a_failed_job_is_kept_for_a_look_and_then_freed(ns, layout, tmp_path):
    flags = *job_flags(layout=layout), "--keep=10m", "--setup=export MINE=set-up", "--env=A=b"
    ended = ns.mpilaunch("run", *flags, "--", "sh", "-c", "echo $RANK >core$RANK; exit $((RANK / 3 * 7))")
    assert (ended.returncode, "`mpilaunch shell j --worker N` gets in" in ended.stderr) == (7, True)
    status = ns.status_json()
    assert (status["state"], bool(status["kept_until"]), ns.mpilaunch("wait", "j").returncode) == ("Failed", True, 7)
    script = "cat; echo $A $MINE $PWD $(cat core3) ${RANK-none}; echo oh >&2; exit 4"
    inside = ns.mpilaunch("exec", "j", "--worker=1", "--", "sh", "-c", script, input="typed\n")
    assert (inside.stdout, inside.stderr, inside.returncode) == (
        "typed\nb set-up /mpilaunch/work/code 3 none\n",
        "oh\n",
        4,
    )
    ns.mpilaunch("cp", "j:core[23]", cwd=tmp_path, check=True)
    assert (tmp_path / "core3").read_text() == "3\n"
    with ns.terminal("shell", "j", "--worker=1") as terminal:
        terminal.sendline("echo $MINE-$((6 * 7)); exit 5")
        terminal.expect("set-up-42")
        terminal.expect(pexpect.EOF)
        assert terminal.wait() == 5
    ns.mpilaunch("cancel", "j", check=True)
    ns.await_release()
    assert (ns.ending(), ns.status()["kept_until"]) == (("Failed", 7, "rank-failed"), None)
    late = ns.mpilaunch("exec", "j", "--", "true")
    assert (late.returncode, "has ended, and its pods are gone" in late.stderr) == (2, True)


@pytest.mark.thorough
def test_kept_pods_go_by_themselves_and_a_success_keeps_none(ns, layout):
    ns.apply(ns.render(*job_flags(layout=layout), "--keep=5s", "--", "false"))
    ns.await_job("Failed")
    ns.await_release()
    assert ns.ending() == ("Failed", 1, "rank-failed")
    ns.mpilaunch("run", *job_flags("fine", layout=layout), "--keep=1h", "--", "true", check=True)
    ns.await_release("fine")


def test_input_that_comes_after_a_commands_end_costs_neither_its_result_nor_what_it_left_running(ns, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", ns.env["KUBECONFIG"])
    ns.mpilaunch("run", "-d", *job_flags(layout="job", workers=1, slots=1), "--", "sleep", "600", check=True)
    visitor = Visitor(mpilaunch.attach("j")._job)
    pod = visitor.pod(0)

    def processes():
        return ns.execute(pod, "sh", "-c", "cat /proc/[0-9]*/cmdline; true").stdout

    with conversation(visitor.job.api, pod, "enter") as frames:
        frames.send({"kind": "execute", "command": ["sh", "-c", "sleep 777 >/dev/null 2>&1 &"], "stdin": True})
        while frames.receive()[0]["kind"] != "result":
            pass
        frames.send({"kind": "input"})
        assert "\0enter\0" in processes()  # Else the kubelet's write fails, and it drops the stream.
    eventually(lambda: "\0enter\0" not in processes(), "the visit's end", 30)
    assert "sleep\x00777" in processes()


@pytest.mark.thorough
def test_a_batch_job_lets_you_in(ns, tmp_path):
    (tmp_path / "job.sh").write_text("#!/bin/bash\n#SBATCH -N2\necho made >new; sleep 1000\n")
    number = ns.mpilaunch("sbatch", "--parsable", f"--image={testbed.image('mpi')}", "job.sh", cwd=tmp_path, check=True)
    number = number.stdout.strip()
    eventually(lambda: ns.mpilaunch("exec", number, "--", "test", "-s", "new").returncode == 0, "the script")
    said = ns.mpilaunch("exec", number, "--", "sh", "-c", "echo $SLURM_JOB_ID; srun hostname | wc -l", check=True)
    assert said.stdout.split() == [number, "2"]
    assert "[0-1]" in ns.mpilaunch("exec", number, "--all", "--", "ls", "job.sh", check=True).stdout
    assert ns.mpilaunch("exec", number, "--", "absent").returncode == 127
    ns.mpilaunch("cp", f"{number}:new", cwd=tmp_path, check=True)
    assert (tmp_path / "new").read_text() == "made\n"


def test_a_forwarded_port_outlasts_a_retry_on_a_new_pod(ns):
    server = "echo $MPILAUNCH_ATTEMPT >attempt; exec python -m http.server -b 127.0.0.1 6006"
    ns.mpilaunch("run", "-d", *job_flags(workers=1, slots=1), "--retries=1", "--grace=1", "--", "sh", "-c", server)
    forward = ns.start("forward", "j", ":6006")
    forward.await_text("leads to")
    address = re.search(r"http://\S+", forward.stdout)[0]

    def attempt():
        try:
            return (
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}/attempt", None, 60).read()
            )
        except OSError:
            return None

    assert eventually(attempt, "the server") == b"1\n"
    taken = ns.mpilaunch("forward", "j", f"{address.rpartition(':')[2]}:1")
    assert (taken.returncode, "address already in use" in taken.stderr) == (2, True)
    ns.delete_pod(ns.worker(0))
    eventually(lambda: attempt() == b"2\n", "the second attempt's server")
    ns.mpilaunch("cancel", "j", check=True)
    assert forward.wait() == 0


def test_a_breakpoint_gives_a_prompt_in_the_terminal_of_run(ns):
    with ns.terminal("run", *map(str, job_flags(code=None)), "--", "python", "-c", PAUSING) as terminal:
        terminal.expect_exact("(Pdb) ")
        terminal.sendline("p secret + 100")
        terminal.expect("142")
        terminal.sendline("!secret = 5")
        terminal.sendline("c")
        terminal.expect("went on with 5")
        terminal.expect("Succeeded")


@pytest.mark.thorough
def test_an_unattended_breakpoint_says_how_to_attach(ns):
    command = ns.start("run", *job_flags(code=None), "--", "python", "-c", PAUSING)
    command.await_text("rank 2 waits at breakpoint() in <string>:6; `mpilaunch debug j --worker 1` attaches")
    assert "42" in ns.mpilaunch("debug", "j", "--worker=1", input="p secret\n", check=True).stdout
    command.await_text("rank 2 waits", 2)
    assert ns.mpilaunch("debug", "j", "--rank=3").returncode == 2
    ns.mpilaunch("debug", "j", input="c\n", check=True)
    assert (command.wait(), "went on with 42" in command.stdout) == (0, True)
