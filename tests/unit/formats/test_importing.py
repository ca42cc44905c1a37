import copy
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mpilaunch import InputError, Job, load_job, render
from mpilaunch.runtime.pod.imported import expand

from ...support.commands import EXAMPLES, environment, mpilaunch
from ...support.kubeflow import kubeflows, mpijob, pytorchjob, replica

MPIRUN = replica(command=["mpirun", "a.out"])
PYTHON = replica(command=["python", "t.py"])


@pytest.fixture
def convert(cli):
    def call(*documents, flags=()):
        Path("in.yaml").write_text("\n---\n".join(map(json.dumps, documents)))
        result = cli("convert", "in.yaml", *flags)
        result.keys = yaml.safe_load(result.out)
        return result

    return call


@pytest.mark.parametrize("name", ["mpijob", "pytorchjob", "skypilot", "trainjob", "jobset", "volcano"])
def test_what_convert_prints_renders_as_the_file_does(cli, name):
    original, flags = EXAMPLES / "imported" / f"{name}.yaml", ("--image=i", "--secret=keys")
    Path("job.yaml").write_text(cli("convert", original).out)
    Path(".mpilaunchignore").write_text("job.yaml")
    direct, converted = (cli("render", "-f", path, *flags) for path in (original, "job.yaml"))
    assert (direct.code, direct.out) == (0, converted.out)


def test_a_plain_mpirun_line_becomes_a_plain_job(cli):
    assert yaml.safe_load(cli("convert", EXAMPLES / "imported" / "mpijob.yaml").out) == {
        "name": "sixteen",
        "image": "my-team/train:1",
        "command": ["python", "meet.py"],
        "workers": 2,
        "slots": 8,
        "gpus": 8,
        "env": {"MASTER_PORT": "29500", "NCCL_DEBUG": "INFO"},
        "mpirun_args": ["-bind-to", "none", "-mca", "pml", "ob1"],
    }


@pytest.mark.parametrize(
    ("script", "is_plain"),
    [
        ("mpirun -np 4 \\\n -mca plm_rsh_args '-p 2222' a.out 'b c'", True),
        ("/opt/mpi/bin/mpirun a.out 'b c'", True),
        ("mpirun -np 3 a.out", False),
        ("mpirun --map-by node a.out", False),
        ("mpirun --hostfile /etc/mpi/hostfile a.out", False),
        ("mpirun a.out >log", False),
        ("horovodrun -np 4 a.out", False),
    ],
)
def test_any_other_launcher_runs_as_written(convert, script, is_plain):
    keys = convert(mpijob(replica(command=["bash", "-c"], args=[script]), replica(replicas=2))).keys
    assert keys.get("on_launcher", False) != is_plain
    assert keys["command"] in ([["a.out", "b c"]] if is_plain else [script, script.split()])
    assert "mpirun_args" not in keys


def test_pod_templates_and_the_run_policy_carry_over(convert, cli):
    pod = {
        "volumes": [{"name": "d", "persistentVolumeClaim": {"claimName": "data"}}, {"name": "e", "emptyDir": {}}],
        "nodeSelector": {"pool": "gpu"},
        "tolerations": [{"key": "gpu", "operator": "Exists"}],
        "runtimeClassName": "nvidia",
        "imagePullPolicy": "Always",
    }
    worker = replica(
        pod=pod,
        command=["/usr/sbin/sshd", "-De"],
        readinessProbe={"tcpSocket": {"port": 2222}},
        env={"A": "1.10", "B": "$(A)$$(A)", "TOKEN": {"secretKeyRef": {"name": "hf", "key": "token"}}},
        volumeMounts=[{"name": "d", "mountPath": "/data", "readOnly": True}, {"name": "e", "mountPath": "/dev/shm"}],
        resources={"requests": {"cpu": 2}, "limits": {"cpu": 4, "memory": "8Gi", "rdma/ib": 1}},
    )
    policy = {"backoffLimit": 3, "activeDeadlineSeconds": 60, "ttlSecondsAfterFinished": 0, "managedBy": "x"}
    other = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings"}}
    result = convert(other, mpijob(MPIRUN, worker, runPolicy=policy))
    keys = result.keys
    assert (keys["retries"], keys["time_limit"], keys["ttl"], keys["memory"]) == (3, "1m", "0s", "8Gi")
    assert (keys["env"], keys["secret_env"]) == ({"A": "1.10", "B": "1.10$(A)"}, {"TOKEN": "hf/token"})
    assert keys["volumes"] == [{"pvc": "data", "mount": "/data", "read_only": True}]
    for reported in (
        "command has no",
        "readinessProbe has no",
        "spec.imagePullPolicy",
        "managedBy",
        "ConfigMap settings",
    ):
        assert reported in result.err
    manifests = yaml.safe_load_all(cli("render", "-f", "in.yaml").out)
    spec = next(each for each in manifests if each["kind"] == "StatefulSet")["spec"]["template"]["spec"]
    assert all(spec[name] == pod[name] for name in ("nodeSelector", "tolerations", "runtimeClassName"))
    assert {"name": "e", "emptyDir": {}} in spec["volumes"]
    assert spec["containers"][0]["resources"] == {
        "requests": {"cpu": "2", "memory": "8Gi", "rdma/ib": "1"},
        "limits": {"cpu": "4", "memory": "8Gi", "rdma/ib": "1"},
    }


@pytest.mark.parametrize(
    ("documents", "words"),
    [
        ([mpijob(MPIRUN, replica(), mpiImplementation="Cray")], "Write OpenMPI, MPICH or Intel"),
        ([mpijob(MPIRUN, replica(), runPolicy={"suspend": True})], "nothing would resume"),
        ([pytorchjob(PYTHON, replica(args=["--epochs=1"]))], "Add the image's ENTRYPOINT"),
        ([pytorchjob(replica("other", command=["x"]), PYTHON)], "one image"),
        ([pytorchjob(None, PYTHON)] * 2, "Choose one with --name"),
        ([{**pytorchjob(None, PYTHON), "apiVersion": "kubeflow.org/v9"}], "only kubeflow.org/v1"),
        ([{"run": "x", "envs": {"TOKEN": None}}], "--env TOKEN=VALUE"),
        ([{"run": "x", "file_mounts": {"/d": "s3://bucket"}}], "no volume is known for s3://bucket"),
        ([{"run": "x", "file_mounts": {"/d": "absent"}}], "not a file or a folder"),
        ([{"run": "x", "resources": {"accelerators": "A10:0.5"}}], "whole GPUs"),
        ([{"name": "pipeline"}, {"run": "x"}], "a pipeline"),
    ],
)
def test_what_cannot_run_is_refused_with_the_remedy(convert, documents, words):
    result = convert(*documents)
    assert (result.code, result.out) == (2, "")
    assert words in result.err


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (pytorchjob(None, replica(args=["--epochs=1"])), {"command": ["--epochs=1"], "per_node": True}),
        (pytorchjob(replica(), replica()), {"command": [], "per_node": True}),
        (mpijob(replica(args=["mpirun", "pi"]), replica(), mpiImplementation="Intel"), {"command": ["pi"]}),
        (mpijob(replica(args=["-np", "2", "pi"]), replica()), {"command": ["-np", "2", "pi"], "on_launcher": True}),
    ],
)
def test_a_container_with_no_command_uses_its_entrypoint(convert, document, expected):
    keys = convert(document).keys
    assert {key: keys[key] for key in keys.keys() & {"command", "per_node", "on_launcher"}} == expected
    assert "mpilaunch-entrypoint" in render(Job(**keys))


@pytest.mark.parametrize("is_its_own", [False, True])
def test_a_variable_from_a_label_that_only_the_operator_sets_gets_a_note(convert, is_its_own):
    label = "training.kubeflow.org/replica-index"
    worker = replica(command=["t"], env={"INDEX": {"fieldRef": {"fieldPath": f"metadata.labels['{label}']"}}})
    worker["template"]["metadata"] = {"labels": {label: "0"} if is_its_own else {}}
    result = convert(mpijob(MPIRUN, worker))
    assert (result.code, "INDEX will be empty" in result.err) == (0, not is_its_own)


def test_an_mpijobs_pods_know_the_name_and_the_roles_that_the_operator_gives_them(convert):
    env = {"JOB": kubeflows("job-name"), "ROLE": kubeflows("job-role"), "BOTH": "$(JOB)/$(ROLE)"}
    keys = convert(
        mpijob(replica(command=["./run", "$(BOTH)"], env=env), replica(env=env)), flags=["--name=other"]
    ).keys
    assert (keys["command"], keys["env"]["BOTH"]) == (["./run", "j/launcher"], "j/worker")
    assert keys["worker_patch"]["metadata"]["labels"] == {"training.kubeflow.org/job-name": "j"}


@pytest.mark.parametrize(
    ("has_master", "flags", "script", "is_noted"),
    [
        (True, [], "t ${HOSTNAME##*-}", True),
        (False, ["--name=other"], "t $(hostname | cut -d- -f3)", True),
        (False, [], "t $(hostname | cut -d- -f3)", False),
        (True, [], "t $(hostname -i)", False),
    ],
)
def test_a_pytorchjob_that_reads_a_pods_name_is_told_if_ours_differs(convert, has_master, flags, script, is_noted):
    role = replica(command=["sh", "-c", script])
    result = convert(pytorchjob(role if has_master else None, role), flags=flags)
    assert (result.code, "pods have other names" in result.err) == (0, is_noted)


def test_a_given_entrypoint_gets_the_files_arguments(convert):
    job = pytorchjob(None, replica(args=["--epochs=$(N)"], env={"N": "1"}))
    keys = convert(job, flags=["--env=N=2", "--", "python", "$(N)$$"]).keys
    assert keys["command"] == ["python", "$(N)$$", "--epochs=2"]


@pytest.mark.parametrize("accelerators", ["L4:2", {"L4": 2}, {"L4:2": None, "T4:1": None}, ["L4:2", "T4:1"]])
def test_skypilots_resources(convert, accelerators):
    resources = {"accelerators": accelerators, "cpus": "8+", "memory": "64+", "cloud": "aws"}
    result = convert({"run": "x", "resources": resources})
    assert (result.keys["gpus"], result.keys["cpus"], result.keys["memory"]) == (2, 8, "64Gi")
    assert "resources.cloud" in result.err


@pytest.mark.parametrize(
    ("text", "expanded"),
    [("$(A)-$(B)", "$(A)1-$(B)"), ("$$(A)", "$(A)"), ("$$$(A)", "$$(A)1"), ("$A $( $", "$A $( $"), ("$()", "$()")],
)
def test_expansion_is_kubernetes(text, expanded):
    assert expand(text, {"A": "$(A)1"}.get) == expanded


def places_in(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [place for key, child in children for place in [(*path, key), *places_in(child, (*path, key))]]


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(sorted((EXAMPLES / "imported").glob("*.yaml"))), st.data())
def test_a_wrong_value_anywhere_is_an_input_error_at_worst(tmp_path, monkeypatch, example, data):
    monkeypatch.chdir(tmp_path)
    content = copy.deepcopy(yaml.safe_load(example.read_text()))
    *above, key = data.draw(st.sampled_from(places_in(content)))
    parent = content
    for step in above:
        parent = parent[step]
    parent[key] = data.draw(st.sampled_from([None, "", "x y", -1, 0, True, [], [None], [[1]], {}, {"a": {"b": 1}}]))
    Path("in.yaml").write_text(json.dumps(content))
    try:
        outcome = render(load_job("in.yaml", image="i"))
    except InputError as error:
        outcome = str(error)
    assert "kind: Job" in outcome or outcome.endswith((".", "?"))


def test_text_as_people_save_it(tmp_path):
    (tmp_path / "task.yaml").write_text("name: Cafe\u0301 é\nrun: echo é\n", "utf-8")
    (tmp_path / "old.sbatch").write_bytes(b"#!/bin/sh\r#SBATCH -N2\rtrue\r")
    ascii_only = environment(LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0")
    keys = yaml.safe_load(mpilaunch("convert", tmp_path / "task.yaml", env=ascii_only, check=True).stdout)
    assert (keys["name"], keys["command"]) == ("cafe-e", ["echo", "é"])
    assert "CR alone" in mpilaunch("convert", tmp_path / "old.sbatch").stderr
