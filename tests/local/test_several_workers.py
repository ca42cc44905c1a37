"""Launchers, stacks and other tools' files on two workers, which `run --local` would fold into one."""

import json
import re

import pytest

from mpilaunch import load_job
from mpilaunch.manifests.plan import plan_for
from mpilaunch.manifests.rendering import build_manifests
from mpilaunch.runtime.stacks.report import summary
from mpilaunch.runtime.wire.calling import ask

from ..support.commands import eventually
from ..support.kubeflow import kubeflows, pytorchjob, replica


def stacks_of(job):
    with job.conversation() as frames:
        return ask(frames, {"kind": "stacks"})["groups"]


@pytest.mark.parametrize("launcher", ["python", "torchrun"])
def test_ranks_form_one_world_and_their_stacks_put_the_odd_one_first(play, launcher):
    job = play(f"{launcher} faults.py block_in_c", slots=1, workers=3 if launcher == "python" else 2)
    last = len(job.pods) - 1
    job.await_text("ready", last + 1)
    expected = {
        1: "rank 0: all_reduce {0}; rank 1: block_in_c {0}, under `if dist.get_rank.*`",
        2: "rank 2: block_in_c {0}, under `if dist.get_rank.*`; ranks 0-1: all_reduce {0}",
    }
    pattern = expected[last].format(r"at faults.py:\d+")
    eventually(lambda: re.fullmatch(pattern, summary(stacks_of(job))), lambda: stacks_of(job), 30)
    assert any(group["kind"] == "launcher" for group in stacks_of(job)) == (launcher == "torchrun")
    assert job.record.state == "Running"


def test_a_rank_that_is_not_python_survives_stacks_and_then_counts_as_hung(play, tmp_path):
    talk = "until [ -e /shared/quiet ]; do echo ready; sleep 0.1; done; exec sleep 600"
    job = play(talk, hang_timeout=3, volumes=[f"host_path:{tmp_path}:/shared"])
    eventually(lambda: all(f"[{rank}] ready" in job.log for rank in range(4)), lambda: job.log)
    assert {group["where"].partition(":")[0] for group in stacks_of(job)} == {"no Python stack"}
    (tmp_path / "quiet").touch()
    assert job.ending() == ("Failed", 124, "hang")
    assert "ranks 0-3: no Python stack: it runs sleep" in job.wait().cause.message


def test_a_skypilot_task_has_its_files_separate_shells_and_background_processes(apply, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "one").write_text("folder ")
    (tmp_path / "key").write_text("file ")
    task = {
        "name": "j",
        "num_nodes": 2,
        "resources": {"image_id": "docker:unused"},
        "file_mounts": {"/data/in": "data", "~/.keys/key": "key"},
        "envs": {"PORT": 8765},
        "setup": "false\nexport LEAKED=yes\necho 'export KEPT=kept' >>~/.bashrc\ntouch /tmp/ready",
        "run": """cat /data/in/one ~/.keys/key /tmp/ready; echo "${LEAKED:-apart} $KEPT"
            head=$(echo "$SKYPILOT_NODE_IPS" | head -1)
            if [ $SKYPILOT_NODE_RANK = 0 ]; then python -m http.server -b $head $PORT >/dev/null 2>&1 & exit; fi
            sleep 2
            for n in $(seq 200); do (: </dev/tcp/$head/$PORT) 2>/dev/null && exit; sleep 0.2; done; exit 1""",
    }
    (tmp_path / "task.yaml").write_text(json.dumps(task))
    job = load_job(tmp_path / "task.yaml", layout="job")
    played = apply(build_manifests(job, plan_for(job)))
    assert (played.ending(), played.stdout) == (("Succeeded", 0, None), "folder file apart kept\n" * 2), played.log


@pytest.mark.parametrize(
    ("has_master", "places"), [(True, ["master-0", "worker-0", "worker-1"]), (False, ["worker-0", "worker-1"])]
)
def test_a_pytorchjobs_pods_have_the_operators_labels_and_port(apply, tmp_path, has_master, places):
    env = {"TYPE": kubeflows("replica-type"), "INDEX": kubeflows("replica-index"), "PLACE": "$(TYPE)-$(INDEX)"}
    command = ["sh", "-c", "echo $RANK $(PLACE) $TYPE-$INDEX $(MASTER_PORT) $PET_MASTER_PORT"]
    container = {"command": command, "env": env, "ports": [{"name": "pytorchjob-port", "containerPort": 24680}]}
    document = pytorchjob(replica(**container) if has_master else None, replica(replicas=2, **container))
    (tmp_path / "job.yaml").write_text(json.dumps(document))
    job = load_job(tmp_path / "job.yaml", layout="job")
    played = apply(build_manifests(job, plan_for(job)))
    assert played.ending() == ("Succeeded", 0, None), played.log
    assert sorted(played.stdout.splitlines()) == [f"{n} {each} {each} 24680 24680" for n, each in enumerate(places)]
