"""TrainJobs, JobSets and Volcano Jobs, and SkyPilot's buckets. local/test_operators.py runs them."""

import json
from pathlib import Path

import pytest

from mpilaunch.cluster import loading

from ...support.operators import jobset, pod, replicated, task, training_runtime, trainjob, volcano_job
from .test_importing import convert  # noqa: F401

# ruff: noqa: F811

TRAINER = {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}
ONE, TWO = replicated("a", pod("x")), replicated("b", pod("y", "other"), pods=2)


@pytest.mark.parametrize(
    ("document", "flags", "message"),
    [
        (jobset(), [], "no job with replicas"),
        (jobset(ONE, ONE), [], "two roles are called a"),
        (jobset(ONE, TWO), ["--workers=3"], "--workers has no place"),
        (jobset(ONE, TWO), ["--", "--lr=1"], "the command has no place"),
        (jobset(ONE, successPolicy={"targetReplicatedJobs": ["c"]}), [], "there is no job 'c'"),
        (jobset({**ONE, "dependsOn": [{"name": "b", "status": "Complete"}]}, TWO), [], "b, which is no earlier role"),
        (jobset({"name": "a", "template": {"spec": {"completions": 9}}}), [], "all pods run at once"),
        (jobset(ONE, suspend=True), [], "nothing would resume"),
        (volcano_job(), [], "no task with replicas"),
        (trainjob("torch-distributed", initializer={"model": {"storageUri": "hf://m"}}), [], "no job 'model-init"),
        (trainjob("torchtune", trainer={"command": ["tune", "run"]}), [], "the whole `tune run` command"),
        ({"apiVersion": "batch/v1", "kind": "Job"}, [], "Apply it with kubectl"),
    ],
)
def test_what_cannot_be_honoured_is_refused(convert, document, flags, message):
    result = convert(document, flags=flags)
    assert (result.code, message in result.err) == (2, True), result.err


def test_a_jobsets_policies_and_what_has_no_effect(convert):
    wait = {"name": "wait", "image": "busybox", "command": ["sh", "-c", "until nslookup j-a-0-0.j; do sleep 1; done"]}
    later = replicated("results", pod("y", "other", initContainers=[wait, {"name": "kept", "image": "i"}]))
    policies = {"successPolicy": {"targetReplicatedJobs": ["results"]}, "ttlSecondsAfterFinished": 60, "novel": 1}
    result = convert(jobset(ONE, later, failurePolicy={"maxRestarts": 2, "rules": [{"action": "X"}]}, **policies))
    first, second = result.keys["groups"].values()
    assert (list(result.keys["groups"]), result.keys["retries"], result.keys["ttl"]) == (["a", "results-1"], 2, "1m")
    assert (first["service"], first["image"], "service" in second, second["image"]) == (True, "i", False, "other")
    assert [each["name"] for each in second["worker_patch"]["spec"]["initContainers"]] == ["kept"]
    assert all(words in result.err for words in ("container wait is left out", "rules has no effect", "spec.novel"))
    assert "image" not in convert(jobset(ONE, TWO), flags=["--image=z"]).keys["groups"]["b"]


@pytest.mark.parametrize("version", ["podSpecOverrides", "podTemplateOverrides", "runtimePatches"])
def test_each_version_of_a_trainjobs_changes_is_laid_over_its_runtime(convert, version):
    env = [{"name": "KEPT", "value": "1"}, {"name": "SET", "valueFrom": {"fieldRef": {"fieldPath": "spec.nodeName"}}}]
    node = replicated("node", pod("x", name="node", env=env), labels=TRAINER, replicas=0)
    mount, volume = {"name": "d", "mountPath": "/d"}, {"name": "d", "persistentVolumeClaim": {"claimName": "c"}}
    change = {"volumes": [volume], "containers": [{"name": "node", "volumeMounts": [mount]}]}
    jobs = [{"name": "node", "template": {"spec": {"template": {"spec": change}}}}]
    given = {
        "podSpecOverrides": {"targetJobs": [{"name": "node"}], **change},
        "podTemplateOverrides": {"targetJobs": [{"name": "node"}], "spec": change},
        "runtimePatches": {"manager": "m", "trainingRuntimeSpec": {"template": {"spec": {"replicatedJobs": jobs}}}},
    }
    trainer = {"env": [{"name": "SET", "value": "2"}], "resourcesPerNode": {"limits": {"nvidia.com/gpu": 4}}}
    job = trainjob("mine", trainer=trainer, **{version: [given[version]]})
    result = convert(job, training_runtime("mine", {"numNodes": 3, "torch": {}}, node))
    assert [result.keys[key] for key in ("workers", "gpus", "volumes")] == [3, 4, [{"mount": "/d", "pvc": "c"}]]
    assert (result.keys["env"]["KEPT"], result.keys["env"]["SET"], result.err) == ("1", "2", "")


def test_flags_are_for_the_trainer_and_not_for_its_initializer(convert):
    fetch = replicated("model-initializer", pod("x", "fetcher", "model-initializer"))
    runtime = training_runtime("mine", {"torch": {}}, fetch, replicated("node", pod("y", name="node"), labels=TRAINER))
    keys = convert(trainjob("mine"), runtime, flags=["--image=z", "--gpus=2", "--workers=3"]).keys
    sizes = [[{**keys, **own}[key] for key in ("image", "gpus", "workers")] for own in keys["groups"].values()]
    assert sizes == [["fetcher", 0, 1], ["z", 2, 3]]


def test_a_stock_runtime_stands_in_and_says_so(convert):
    trainer = {"image": "i", "numNodes": 2, "resourcesPerNode": {"limits": {"nvidia.com/gpu": 4}}}
    mpi = convert(trainjob("deepspeed-distributed", trainer={**trainer, "command": ["mpirun", "a.out"]}))
    assert [mpi.keys[key] for key in ("workers", "slots", "command")] == [2, 4, ["a.out"]]
    assert "a stock one for mpi stands in" in mpi.err
    jax = convert(trainjob("jax-distributed", trainer={**trainer, "command": ["x"]}), flags=["--workers=5"]).keys
    assert (jax["workers"], "JAX_PROCESS_ID" in jax["imported"]["pod_env"]) == (5, True)


@pytest.mark.parametrize(("answer", "expected"), [(None, ("volcano", "q")), ({}, (None, None))])
def test_a_volcano_job_keeps_its_gang_unless_the_cluster_has_no_volcano(convert, monkeypatch, answer, expected):
    monkeypatch.setattr("mpilaunch.cli.jobflags.asking", lambda context: lambda *_: answer)
    policies = [{"event": "PodEvicted", "action": "RestartJob"}, {"exitCode": 3, "action": "RestartJob"}]
    result = convert(volcano_job(task("w", pod("x"), 2), queue="q", policies=policies, maxRetry=5))
    assert (result.keys.get("gang"), result.keys.get("queue")) == expected
    assert (result.keys["recoveries"], "retries" in result.keys, "policies[1] has no" in result.err) == (5, False, True)


def test_with_no_cluster_a_file_is_still_read():
    assert loading.asking(None)("volcano", None, None) is None


def test_buckets_become_the_sites_volumes(convert, monkeypatch):
    buckets = {"s3://data": "pvc:data", "s3://data/hot": "nfs:fast:/hot", "out": {"pvc": "all", "sub_path": "out"}}
    Path("profile.yaml").write_text(json.dumps({"buckets": buckets}))
    monkeypatch.setenv("MPILAUNCH_PROFILE", "profile.yaml")
    mounts = {
        "/copy": "s3://data/sets/one/",
        "/hot": {"source": "s3://data/hot", "mode": "MOUNT_CACHED"},
        "~/out": {"name": "$OUT", "store": "gcs"},
        "/given/": {"source": "gs://elsewhere"},
    }
    document = {"run": "x", "envs": {"OUT": "out"}, "file_mounts": mounts, "volumes": {"/v": "data"}}
    result = convert(document, flags=["--volume=pvc:mine:/given"])
    assert result.keys["volumes"] == [
        {"mount": "/given", "pvc": "mine"},
        {"mount": "/copy", "pvc": "data", "sub_path": "sets/one", "read_only": True},
        {"mount": "/hot", "nfs": "fast:/hot"},
        {"mount": "/mnt/bucket-3", "pvc": "all", "sub_path": "out"},
        {"mount": "/v", "pvc": "data"},
    ]
    assert "ln -sfn /mnt/bucket-3 ~/out" in result.keys["setup"]
    assert "buckets: {s3://database: pvc:CLAIM}" in convert({"run": "x", "file_mounts": {"/d": "s3://database"}}).err
