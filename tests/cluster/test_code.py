"""Code that is too large for the manifests."""

import json
import os

import pytest

from ..support import testbed
from ..support.commands import eventually
from ..support.namespace import job_flags
from ..support.sampling import thorough
from ..support.trees import describe_tree, make_large_tree


@pytest.fixture
def code(tmp_path):
    return make_large_tree(tmp_path / "code")


# The first attempt spoils its working tree, which must not spread to a new pod.
SPOIL_THEN_DESCRIBE = """
if [ $TORCHELASTIC_RESTART_COUNT = 0 ]; then rm private; touch /tmp/spoilt; echo ready; exec sleep 1000; fi
[ -e /tmp/spoilt ] || python -B describe.py
"""


def test_every_worker_gets_all_of_it_after_a_detached_run(ns, layout, code):
    submitted = ns.mpilaunch(
        "run", "-d", *job_flags(layout=layout, workers=4, slots=1, code=code), "python", "-B", "describe.py", check=True
    )
    assert "sending the code: 3.2 MB of 3.2 MB" in submitted.stderr
    assert not [name for name in ns.objects() if name.endswith("-code")]
    expected = describe_tree(code)
    code.rename(code.with_name("moved"))
    assert [json.loads(line) for line in ns.mpilaunch("logs", "-f", "j").stdout.splitlines()] == [expected] * 4


def test_a_retry_gets_the_code_from_the_pods_that_are_left(ns, layout, code):
    job = ns.start("run", *job_flags(layout=layout, slots=1, code=code), "--retries=1", "sh", "-c", SPOIL_THEN_DESCRIBE)
    job.await_text("ready", 2)
    ns.delete_pod(ns.launcher())
    if layout == "statefulset":
        ns.delete_pod(ns.worker(0))
    assert job.wait() == 0, job.stderr
    assert json.loads(job.stdout.splitlines()[-1]) == describe_tree(code)


@pytest.mark.thorough
def test_a_job_that_loses_every_copy_fails_clearly(ns, layout, code):
    job = ns.start(
        "run", *job_flags(layout=layout, workers=1, slots=1, code=code), "--retries=1", "sh", "-c", SPOIL_THEN_DESCRIBE
    )
    job.await_text("ready")
    ns.kubectl("delete", "pods", "--all", "--wait=false")
    assert job.wait() == 125
    assert ns.ending() == ("Failed", 125, "code-lost")
    ns.await_release()


def test_an_upload_that_is_interrupted_leaves_nothing(ns, code):
    job = ns.start("run", *job_flags(code=code), "--node-selector=no=where", "true")
    job.await_text("the code is uploaded when the job starts")
    job.interrupt()
    assert job.wait() == 130
    eventually(lambda: not ns.objects(), "every object to go")


def test_with_a_staging_volume_a_queued_job_starts_unattended(ns, on_testbed, layout, code):
    ns.shared_volume()
    (ns.folder / "profile.yaml").write_text(f"staging: host_path:{ns.volume}")
    env = {**ns.env, "MPILAUNCH_PROFILE": str(ns.folder / "profile.yaml")}
    flags = [*job_flags(layout=layout, slots=1, code=code), *ns.placement_flags(layout), "--user=4321"]
    ns.mpilaunch("run", "--detach", *flags, "python", "-B", "describe.py", env=env, check=True)
    eventually(
        lambda: [pod["status"]["phase"] for pod in ns.pods()] == ["Pending"] * (2 + (layout == "statefulset")),
        "the queue",
    )
    for pod in ns.pods():
        ns.place(pod["metadata"]["name"], "node1")
    ns.await_job("complete")
    assert [json.loads(line) for line in ns.mpilaunch("logs", "j").stdout.splitlines()] == [describe_tree(code)] * 2
    assert not [path for path in ns.volume.rglob("*") if path.is_file()]


@pytest.mark.parametrize("taker", ["staging", thorough("gate")])
def test_an_interrupted_upload_leaves_nothing_on_the_staging_volume(ns, on_testbed, code, taker):
    def files():
        return [name for _, _, names in os.walk(ns.volume) for name in names]

    ns.shared_volume()
    (ns.folder / "profile.yaml").write_text(f"staging: host_path:{ns.volume}")
    with open(code / "endless", "wb") as sparse:
        sparse.truncate(1 << 36)
    command = {
        "staging": ["run", *job_flags(code=code), "true"],
        "gate": ["sbatch", "--image", testbed.image("mpi"), "--array=0-1", "--wrap=true"],
    }[taker]
    upload = ns.start(*command, env={**ns.env, "MPILAUNCH_PROFILE": str(ns.folder / "profile.yaml")}, cwd=code)
    upload.await_text("sending the code")
    assert files()
    upload.interrupt()
    assert upload.wait() == 130
    eventually(lambda: not ns.get("pods")["items"], "the pod to go")
    assert not files()
