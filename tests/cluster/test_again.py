"""Running a job again and again: `rerun`, `sweep`, runs that are detached on a pool, and the tokens that they take."""

import json
import os

import pytest

from ..support import testbed
from ..support.commands import eventually, run
from ..support.namespace import job_flags

TOKEN, OTHER = "hf_do-not-show-this", "from the file, in quotes"


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    (folder / "job.yaml").write_text(f"image: {testbed.image('mpi')}\ncode: .\ncommand: sh train.sh\n")
    (folder / "train.sh").write_text('echo "old $* ${#TOKEN} ${#OTHER} $TOKEN"\n')
    return folder


def test_a_job_runs_again_as_it_was_and_its_tokens_show_nowhere(ns, project):
    for words in (["init"], ["add", "."], ["-c", "user.name=a", "-c", "user.email=a@b", "commit", "-m", "first"]):
        run("git", *words, cwd=project, check=True)
    (project / "tokens.env").write_text(f'OTHER="{OTHER}"\n')
    flags = "-f", "job.yaml", "--name=j", "--secret-env=TOKEN", "--env-file=tokens.env"
    first = ns.mpilaunch("run", *flags, "--", "--lr", "3", env={**ns.env, "TOKEN": TOKEN}, cwd=project, check=True)
    assert first.stdout == f"old --lr 3 {len(TOKEN)} {len(OTHER)} ***\n"
    status, commit = ns.status_json(), run("git", "rev-parse", "HEAD", cwd=project).stdout.strip()
    assert (status["command"], status["commit"], status["dirty"]) == ("sh train.sh --lr 3", commit, True)
    assert status["image_digest"].startswith("sha256:")
    everything = ns.kubectl("get", "pods,jobs,statefulsets,configmaps,events", "-o", "json").stdout
    assert not [value for value in (TOKEN, OTHER) if value in everything + first.stderr]

    (project / "train.sh").write_text("echo new; ls\n")
    again = ns.mpilaunch("rerun", "j", "--slots=2", "--", "--seed", "1", cwd=project, check=True)
    assert again.stdout == f"old --lr 3 --seed 1 {len(TOKEN)} {len(OTHER)} ***\n" * 2
    listed = json.loads(ns.mpilaunch("ls", "-o", "json").stdout)
    assert [(each["commit"], each["dirty"]) for each in listed] == [(commit, True)] * 2
    deleted = ns.mpilaunch("delete", "j", "absent", listed[1]["name"])
    assert (deleted.returncode, deleted.stderr.count("is deleted")) == (2, 2)
    misspelt = ns.mpilaunch("run", "-f", "job.yaml", "--secret-env=TOKEN=hff/token", cwd=project)
    assert (misspelt.returncode, "has no Secret 'hff'" in misspelt.stderr) == (2, True)


@pytest.mark.thorough
def test_large_code_runs_again_only_while_its_files_are_unchanged(ns, project):
    (project / "data").write_bytes(os.urandom(400_000))
    (project / "train.sh").write_text("ls\n")
    ns.mpilaunch("run", "-f", "job.yaml", "--name=j", cwd=project, check=True)
    (project / "later").touch()
    assert ns.mpilaunch("rerun", "j", check=True).stdout.split() == ["data", "job.yaml", "train.sh"]
    (project / "train.sh").write_text("echo new\n")
    refused = ns.mpilaunch("rerun", "j", cwd=project)
    assert (refused.returncode, "the code of j is gone" in refused.stderr) == (2, True)
    assert ns.mpilaunch("rerun", "j", "--code=.", cwd=project, check=True).stdout == "new\n"


@pytest.mark.thorough
def test_a_batch_job_runs_again_with_its_variables(ns, project):
    (project / "job.sh").write_text("#!/bin/bash\necho $MINE $1 $SLURM_JOB_ID\n")
    flags = "--parsable", f"--image={testbed.image('mpi')}", "--export=MINE=kept"
    number = ns.mpilaunch("sbatch", *flags, "job.sh", "one", cwd=project, check=True).stdout.strip()
    said = ns.mpilaunch("rerun", number, check=True).stdout.split()
    assert (said[:2], said[2] != number) == (["kept", "one"], True)


@pytest.mark.thorough
def test_rendered_manifests_that_name_a_missing_secret_do_not_wait_out_their_timeout(ns):
    ns.apply(ns.render(*job_flags(), "--secret-env=TOKEN=hff/token", "--", "true"))
    ended = ns.mpilaunch("wait", "j")
    assert (ended.returncode, 'secret "hff" not found' in ended.stderr) == (125, True)
    ns.await_release()


def test_a_sweep_runs_its_jobs_in_turn_and_keeps_their_results_apart(ns, on_testbed, project):
    alone = "mkdir /shared/turn && sleep 1 && rmdir /shared/turn"
    (project / "train.sh").write_text(f'{alone} && echo "$@" >out && [ "$2" != bad ]\n')
    flags = "-f", "job.yaml", "--name=s", "--output=out", *ns.shared_volume()
    ended = ns.mpilaunch("sweep", *flags, "--over=lr=a b,bad,3", "--at-once=1", cwd=project)
    assert [line.split("  ")[0] for line in ended.stdout.splitlines()] == ["NAME", "s-0", "s-1", "s-2"], ended.stderr
    results = {path.parent.name: path.read_text() for path in project.glob("s/*/out")}
    assert (ended.returncode, results) == (
        1,
        {"0-lr=a_b": "--lr a b\n", "1-lr=bad": "--lr bad\n", "2-lr=3": "--lr 3\n"},
    )
    states = [(each["values"]["lr"], each["state"]) for each in ns.status_json("s")]
    assert states == [("a b", "Succeeded"), ("bad", "Failed"), ("3", "Succeeded")]


@pytest.mark.thorough
def test_a_sweep_with_large_code_is_cancelled_deleted_and_submitted_again(ns, project):
    (project / "data").write_bytes(os.urandom(400_000))
    (project / "train.sh").write_text("echo began $2; sleep 1000\n")
    flags = "sweep", "-f", "job.yaml", "--name=s", "--over=n=0,1,2,3", "--at-once=2", "--retries=1", "--output=out"
    assert ns.mpilaunch(*flags, "-d", cwd=project, check=True).stdout == "s\n"
    eventually(lambda: ns.mpilaunch("logs", "s").stdout == "began 0\nbegan 1\n", "two of them")
    assert (ns.pods("s-2"), ns.mpilaunch(*flags, "-d", cwd=project).returncode) == ([], 2)
    ns.mpilaunch("cancel", "s", check=True)
    assert ([each["state"] for each in ns.status_json("s")], ns.pods("s-3")) == (["Cancelled"] * 4, [])
    ns.mpilaunch("delete", "s", check=True)
    attached = ns.start(*flags, cwd=project)
    attached.await_text("Running", 2)
    attached.interrupt()
    assert (attached.wait(), [each["state"] for each in ns.status_json("s")]) == (130, ["Cancelled"] * 4)


def test_a_run_on_a_pool_is_detached_listed_and_fetched(ns, project):
    ns.mpilaunch("up", "-f", "job.yaml", "--name=dev", cwd=project, check=True)
    (project / "train.sh").write_text('seq 5; echo "$1 ${#TOKEN} $TOKEN" | tee out; [ $1 != --long ] || sleep 1000\n')
    flags, env = ("run", "-f", "job.yaml", "--pool=dev", "--name=r", "-d"), {**ns.env, "TOKEN": TOKEN}
    first = ns.mpilaunch(*flags, "--secret-env=TOKEN", "--output=out", "--", "--a", env=env, cwd=project, check=True)
    assert (first.stdout, "image" in first.stderr) == ("r\n", False)
    assert ns.mpilaunch(*flags, "--", "--long", cwd=project, check=True).stdout == "r-2\n"
    eventually(lambda: ns.mpilaunch("logs", "r-2", "--tail=2", "--rank=0").stdout == "5\n--long 0 \n", "the second")
    assert ns.mpilaunch("logs", "-f", "r", "--rank=0").stdout.endswith(f"5\n--a {len(TOKEN)} ***\n")
    ns.mpilaunch("wait", "r", cwd=project, check=True)
    assert (project / "out").read_text() == f"--a {len(TOKEN)} {TOKEN}\n"
    ns.mpilaunch("cancel", "dev/r-2", check=True)
    listed = [
        (each["name"], each["state"], each["on_pool"])
        for each in json.loads(ns.mpilaunch("ls", "-o", "json", check=True).stdout)
    ]
    assert listed == [("dev", "Running", None), ("r", "Succeeded", "dev"), ("r-2", "Cancelled", "dev")]
