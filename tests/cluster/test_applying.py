"""Rendered manifests, with kubectl and GitOps tools, and no client."""

import json

import pytest
import yaml

from ..support import testbed
from ..support.commands import eventually
from ..support.namespace import job_flags
from ..support.sampling import thorough


@pytest.mark.parametrize(("command", "condition"), [("exit 0", "complete"), thorough("exit 3", "failed")])
def test_an_applied_job_runs_finishes_and_releases_its_workers(ns, layout, command, condition):
    ns.apply(ns.render(*job_flags(layout=layout), "sh", "-c", f"echo hello from $RANK; {command}"))
    ns.await_job(condition)
    ns.await_release()
    assert (
        "hello from"
        in ns.kubectl("logs", "job/j" if layout == "statefulset" else ns.launcher()["metadata"]["name"]).stdout
    )
    assert "ttlSecondsAfterFinished" not in ns.get("job", "j")["spec"]
    assert ns.status()["exit_code"] == int(command[-1])


def test_applying_again_disturbs_nothing_and_starts_nothing(ns, layout):
    flags = [*job_flags(layout=layout), "python", "steady.py", "--until", "/tmp/go"]
    manifests = ns.render(*flags)
    ns.apply(manifests)
    ns.await_log("ready", 4)
    pods = {pod["metadata"]["uid"] for pod in ns.pods()}
    ns.apply(manifests)
    workers = "job/j" if layout == "job" else "statefulset/j-worker"
    before = ns.get(workers)["spec"]["template"]
    changed = ns.kubectl("apply", "-f", "-", input=ns.render(*flags, "--changed"), check=False)
    assert ("immutable" in changed.stderr, ns.get(workers)["spec"]["template"]) == (True, before)
    for ordinal in (0, 1):
        ns.execute(ns.worker(ordinal), "touch", "/tmp/go")
    assert {pod["metadata"]["uid"] for pod in ns.pods()} <= pods
    ns.await_job("complete")
    ns.await_release()

    ns.apply(manifests)
    if layout == "statefulset":
        assert ns.get("statefulset", "j-worker")["spec"]["replicas"] == 2
    ns.await_release()
    assert {pod["metadata"]["uid"] for pod in ns.get("pods", "-l", "batch.kubernetes.io/job-name=j")["items"]} <= pods
    assert (ns.ending(), ns.status()["attempt"]) == (("Succeeded", 0, None), 1)


@pytest.mark.thorough
def test_deleting_the_job_and_applying_again_runs_it_anew(ns):
    manifests = ns.render(*job_flags(), "hostname")
    for _ in range(2):
        ns.apply(manifests)
        ns.await_job("complete")
        assert ns.mpilaunch("logs", "j").stdout.count("j-worker") == 4
        ns.await_release()
        ns.kubectl("delete", "job", "j")


def test_kustomize_may_change_the_namespace_the_image_and_the_instance_label(ns, layout, tmp_path):
    ns.apply(ns.mpilaunch("keys", "keys", check=True).stdout)
    flags = [*job_flags(layout=layout), "--image=placeholder:0", "-n", "elsewhere", "--secret=keys", "hostname"]
    (tmp_path / "job.yaml").write_text(ns.render(*flags))
    name, tag = testbed.image("mpi").split(":")
    kustomization = {
        "resources": ["job.yaml"],
        "namespace": ns.name,
        "images": [{"name": "placeholder", "newName": name, "newTag": tag}],
        "labels": [{"pairs": {"app.kubernetes.io/instance": "my-app"}, "includeTemplates": True}],
    }
    (tmp_path / "kustomization.yaml").write_text(json.dumps(kustomization))
    ns.kubectl("apply", "--server-side", "-k", tmp_path)
    ns.await_job("complete")
    ns.await_release()
    assert ns.mpilaunch("logs", "j").stdout.count("\n") == 4
    ns.mpilaunch("delete", "j", check=True)
    assert ns.objects("my-app") == []


def test_code_up_to_the_limit_can_be_applied(ns, tmp_path):
    import random

    from mpilaunch.manifests.code import MAX_ARCHIVE_BYTES

    (tmp_path / "code").mkdir()
    (tmp_path / "code" / "noise").write_bytes(random.Random(0).randbytes(MAX_ARCHIVE_BYTES - 1000))
    manifests = ns.render(*job_flags(code=tmp_path / "code", workers=1, slots=1), "stat", "-c%s", "noise")
    ns.apply(manifests)
    assert ns.mpilaunch("logs", "-f", "j").stdout == f"{MAX_ARCHIVE_BYTES - 1000}\n"


def test_a_job_from_run_expires_with_every_object(ns, layout):
    assert ns.mpilaunch("run", *job_flags(layout=layout), "--ttl=3s", "--network-policy", "false").returncode == 1
    eventually(lambda: not ns.objects(), lambda: f"the expiry of {ns.objects()}", pause=1)


def test_every_object_has_the_labels_of_the_contract(ns):
    manifests = ns.render(*job_flags(), "--label=team=a", "true")
    for manifest in yaml.safe_load_all(manifests):
        wanted = {"app.kubernetes.io/managed-by": "mpilaunch", "app.kubernetes.io/instance": "j", "team": "a"}
        assert manifest["metadata"]["labels"].items() >= wanted.items()
    ns.apply(manifests)
    roles = [pod["metadata"]["labels"]["app.kubernetes.io/component"] for pod in (ns.worker(1), ns.launcher())]
    assert roles == ["worker", "launcher"]


@pytest.mark.parametrize("broken", ["Service", "beacon"])
def test_workers_find_the_launcher_by_its_service_or_its_beacon(ns, broken):
    held = json.dumps({"spec": {"schedulingGates": [{"name": "test/placing"}]}})
    objects = list(yaml.safe_load_all(ns.render(*job_flags(), f"--launcher-patch={held}", "true")))
    launchers = {each["kind"]: each for each in objects if each["metadata"]["name"] == "j-launcher"}
    if broken == "Service":
        launchers["Service"]["spec"]["selector"] = {"matches": "nothing"}
    else:
        launchers["Role"]["rules"][-1]["verbs"].remove("watch")
    ns.apply({"apiVersion": "v1", "kind": "List", "items": objects})
    # The beacon shines only in the launcher's first seconds.
    ns.kubectl("wait", "statefulset/j-worker", "--for=jsonpath={.status.readyReplicas}=2", "--timeout=180s")
    (launcher,) = eventually(lambda: ns.get("pods", "-l", "mpilaunch/role=launcher")["items"], "the launcher")
    ns.place(launcher["metadata"]["name"], "node1")
    ns.await_job("Complete")
    assert ns.ending() == ("Succeeded", 0, None)
