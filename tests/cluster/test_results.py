"""Results wait for their owner, with no GPU held."""

import json
import signal

import pytest

import mpilaunch

from ..support import testbed
from ..support.commands import eventually
from ..support.namespace import job_flags
from ..support.sampling import thorough
from ..support.trees import texts_in

WRITE = "mkdir -p runs/a; echo $RANK >runs/a/$RANK; echo w >w$RANK.pt; ln -s ../../../x runs/a/out; touch stray"
WRITTEN = {"runs/a/0": "0\n", "runs/a/1": "1\n", "w0.pt": "w\n", "w1.pt": "w\n"}
OUTPUT = "--output=runs/a", "--output=*.pt"


@pytest.fixture
def here(tmp_path):
    (tmp_path / "here").mkdir()
    return tmp_path / "here"


def roles_running(ns):
    return {pod["metadata"]["labels"]["mpilaunch/role"] for pod in ns.active_pods()}


@pytest.mark.parametrize("exit_code", [thorough(0), 3])
def test_output_comes_back_from_every_worker(ns, layout, here, exit_code):
    script = f"{WRITE}; sleep 1; exit {exit_code}"
    result = ns.mpilaunch("run", *job_flags(layout=layout, slots=1), *OUTPUT, "sh", "-c", script, cwd=here)
    assert (result.returncode, texts_in(here)) == (exit_code, WRITTEN), result.stderr
    ns.await_release()
    again = ns.mpilaunch("wait", "j", cwd=ns.folder)
    assert (again.returncode, "fetched already, to " in again.stderr) == (exit_code, True), again.stderr


def test_a_closed_terminal_frees_the_workers_and_loses_nothing(ns, layout, here):
    script = f"echo ready; sleep 2; {WRITE}"
    job = ns.start("run", *job_flags(layout=layout, slots=1), *OUTPUT, "sh", "-c", script, cwd=here)
    job.await_text("ready", 2)
    job.process.send_signal(signal.SIGHUP)
    eventually(lambda: roles_running(ns) == {"results" if layout == "job" else "launcher"}, "the workers to go")
    assert "waiting until 20" in ns.mpilaunch("status", "j").stdout
    ns.mpilaunch("cp", "j:runs/a/1", ns.folder / "one", check=True)
    assert (texts_in(ns.folder / "one"), ns.status()["results"]["state"]) == ({"1": "1\n"}, "waiting")
    both = [ns.start("wait", "j", cwd=here) for _ in range(2)]
    assert ([each.wait() for each in both], texts_in(here)) == ([0, 0], WRITTEN), both[0].stderr + both[1].stderr
    ns.await_release()
    assert ns.status()["results"]["state"] == "fetched"


def test_on_a_staging_volume_a_rendered_jobs_results_need_no_pod(ns, on_testbed, layout, here):
    ns.shared_volume()
    flags = *job_flags(layout=layout, slots=1), f"--staging=host_path:{ns.volume}", "--user=4321"
    ns.apply(ns.render(*flags, *OUTPUT, "sh", "-c", WRITE))
    ns.await_job("complete")
    ns.await_release()
    assert "waiting on the staging volume" in ns.mpilaunch("status", "j").stdout
    ns.mpilaunch("wait", "j", cwd=here, check=True)
    assert texts_in(here) == WRITTEN
    ns.await_release()
    assert not [path for path in ns.volume.rglob("*") if path.is_file()]


@pytest.mark.thorough
def test_submit_and_wait_from_python(ns, here, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", ns.env["KUBECONFIG"])
    job = mpilaunch.Job(image=testbed.image("mpi"), command="mkdir /tmp/out; echo x >/tmp/out/a", output="/tmp/out")
    handle = mpilaunch.submit(job)
    assert (handle.wait(folder=None).results.state, texts_in(here)) == ("waiting", {})
    assert (handle.wait(folder=here).results.state, texts_in(here)) == ("fetched", {"out/a": "x\n"})


@pytest.mark.thorough
def test_what_ranks_wrote_elsewhere_is_kept_when_the_output_is_misspelt(ns, layout, here):
    flags = *job_flags(layout=layout, slots=1), "--output=reslts"
    result = ns.mpilaunch("run", *flags, "sh", "-c", "mkdir results; echo x >results/a", cwd=here, check=True)
    assert ("They wrote results/a" in result.stderr, texts_in(here)) == (True, {})
    ns.mpilaunch("cp", "j:", cwd=here, check=True)
    assert texts_in(here) == {"results/a": "x\n"}
    ns.await_release()


@pytest.mark.thorough
def test_a_running_job_gives_its_files_and_the_last_ones_replace_them(ns, layout, here):
    script = "echo early >ckpt; echo ready; until [ -e /tmp/go ]; do sleep 0.1; done; echo late >ckpt"
    ns.mpilaunch("run", "-d", *job_flags(layout=layout, workers=1, slots=1), "--output=ckpt", "sh", "-c", script)
    ns.await_log("ready")
    ns.mpilaunch("cp", "j:ckpt", here, check=True)
    assert texts_in(here) == {"ckpt": "early\n"}
    ns.execute(ns.worker(0), "touch", "/tmp/go")
    assert (ns.mpilaunch("wait", "j", cwd=here).returncode, texts_in(here)) == (0, {"ckpt": "late\n"})


@pytest.mark.thorough
def test_results_that_have_expired_or_cannot_be_written_give_125(ns, layout, here):
    flags = *job_flags(layout=layout, slots=1), *OUTPUT, "--output-ttl=15s"
    (here / "w0.pt").symlink_to("/proc/nowhere/w0.pt")
    result = ns.mpilaunch("run", *flags, "sh", "-c", WRITE, cwd=here)
    assert (result.returncode, texts_in(here).keys()) == (125, WRITTEN.keys() - {"w0.pt"}), result.stderr
    ns.await_release()
    late = ns.mpilaunch("wait", "j", cwd=here)
    assert (late.returncode, json.loads(ns.mpilaunch("status", "j", "-o", "json").stdout)["results"]["state"]) == (
        125,
        "gone",
    )


@pytest.mark.thorough
def test_a_job_that_never_starts_leaves_no_keeper(ns):
    flags = *job_flags(layout="job"), "--output=a", "--gpus=500", "--queue=nobody"
    ns.mpilaunch("run", "-d", *flags, "true", check=True)
    ns.mpilaunch("cancel", "j", check=True)
    ns.await_release()
