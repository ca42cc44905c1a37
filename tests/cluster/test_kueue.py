"""Under a real Kueue, which the testbed does not install."""

import pytest

from ..support.commands import eventually
from ..support.namespace import job_flags
from ..support.slurm import SlurmUser
from ..support.trees import make_large_tree
from .test_groups import job_file, rack  # noqa: F401

VERSION = "kueue.x-k8s.io/v1beta2"
LINUX = {"kubernetes.io/os": "linux"}


@pytest.fixture
def make_queue(ns):
    """A LocalQueue with room for two GPUs."""
    if "mjob.kb.io" not in ns.kubectl("get", "mutatingwebhookconfigurations", "-o", "json").stdout:
        pytest.skip("no Kueue runs in this cluster")

    def apply(kind, name, spec):
        ns.apply({"apiVersion": VERSION, "kind": kind, "metadata": {"name": name}, "spec": spec})

    def make(name, levels=(), **policy):
        quotas = {"cpu": 100, "memory": "100Gi", "nvidia.com/gpu": 2}
        flavor = {"name": ns.name, "resources": [{"name": key, "nominalQuota": value} for key, value in quotas.items()]}
        groups = [{"coveredResources": list(quotas), "flavors": [flavor]}]
        if levels:
            apply("Topology", ns.name, {"levels": [{"nodeLabel": each} for each in levels]})
        apply("ResourceFlavor", ns.name, {"topologyName": ns.name, "nodeLabels": LINUX} if levels else {})
        apply("ClusterQueue", ns.name, {"namespaceSelector": {}, "resourceGroups": groups, **policy})
        apply("LocalQueue", name, {"clusterQueue": ns.name})
        ns.kubectl("wait", "--for=condition=Active", f"localqueue/{name}", "--timeout=60s")

    yield make
    ns.kubectl("delete", "clusterqueue,resourceflavor,topology", ns.name, "--wait=false", "--ignore-not-found")


def workloads(ns):
    return [each["metadata"]["ownerReferences"][0]["name"] for each in ns.api.list("Workload")["items"]]


def test_a_default_queue_gets_the_job_as_one_workload(ns, make_queue):
    make_queue("default")
    env = ns.as_user("edit")
    result = ns.mpilaunch("run", *job_flags(slots=1), "--gpus=1", "hostname", env=env, check=True)
    assert ("default queue" in result.stderr, sorted(result.stdout.split())) == (True, ["j-0", "j-1"])
    assert workloads(ns) == ["j"]
    assert "queue: default" in ns.mpilaunch("doctor", env=env).stdout
    split = ns.mpilaunch("run", *job_flags("k", layout="statefulset"), "true")
    assert (split.returncode, "--layout job" in split.stderr, ns.objects("k")) == (2, True, [])


def test_under_a_default_queue_code_goes_in_and_results_come_back(ns, make_queue, tmp_path):
    make_queue("default")
    ns.shared_volume()
    for name, more in {"a": [], "b": [f"--staging=host_path:{ns.volume}"]}.items():
        flags = *job_flags(name, slots=1, code=make_large_tree(tmp_path / name)), f"--output={name}.txt", *more
        ns.mpilaunch("run", *flags, "sh", "-c", f"echo 42 >{name}.txt", cwd=tmp_path / name, check=True)
        assert {path.read_text() for path in tmp_path.rglob(f"{name}.txt")} == {"42\n"}


@pytest.mark.thorough
@pytest.mark.parametrize("queue", ["default", "team"])
def test_a_dependant_has_no_pod_until_its_parent_has_ended(ns, make_queue, queue):
    make_queue(queue)
    user = SlurmUser(ns, "python")
    user.share_folder()
    flags = [] if queue == "default" else [f"--queue={queue}"]
    first = user.submit("until [ -e go ]; do sleep 0.2; done; echo first >>order", *flags)
    second = user.submit("echo second >>order", f"--dependency=afterok:{first}", *flags)
    never = user.submit("echo never >>order", f"--dependency=afternotok:{first}", *flags)
    user.await_states({first: "RUNNING 0:0"})
    assert user.type("squeue", "-h", "-t", "PD", "-o", "%R").stdout == "(Dependency)\n" * 2
    assert {pod["metadata"]["labels"]["mpilaunch/role"] for pod in ns.pods(f"slurm-{second}")} <= {"gate"}
    (user.folder / "go").touch()
    user.await_states({second: "COMPLETED 0:0", never: "CANCELLED 1:0"})
    ns.await_job("Failed", f"slurm-{never}")
    assert (user.folder / "order").read_text() == "first\nsecond\n"


def test_a_waiting_job_gives_kueues_reason_and_when_cancelled_leaves_the_queue(ns, make_queue):
    make_queue("team", queueingStrategy="StrictFIFO")
    mistyped = ns.start("run", *job_flags("mistyped"), "--queue=taem", "true")
    large = ns.start("run", *job_flags("large"), "--queue=team", "--gpus=2", "true")
    mistyped.await_text("LocalQueue taem doesn't exist")
    large.await_text("insufficient quota for nvidia.com/gpu")
    behind = ns.start("run", *job_flags(workers=1, slots=1), "--queue=team", "--gpus=1", "true")
    behind.await_text("held in a queue")
    for name in ("large", "mistyped"):
        ns.mpilaunch("cancel", name, check=True)
    assert [each.wait() for each in (behind, large, mistyped)] == [0, 130, 130]
    ns.await_job("Failed", "large")
    assert not ns.pods("large")


def test_after_a_preemption_the_job_goes_on_and_says_what_was_lost(ns, make_queue, request):
    make_queue("team", preemption={"withinClusterQueue": "LowerPriority"})
    ns.kubectl("create", "priorityclass", ns.name, "--value=1000")
    request.addfinalizer(lambda: ns.kubectl("delete", "priorityclass", ns.name))
    flags = "--queue=team", "--gpus=1", *ns.shared_volume()
    job = ns.start("run", *job_flags(slots=1), *flags, "python", "steady.py", "--until=/shared/go")
    job.await_text("ready", 2)
    urgent = *job_flags("urgent", slots=1), *flags, f"--priority-class={ns.name}"
    ns.mpilaunch("run", *urgent, "true", check=True)
    job.await_text("ready", 4)
    (ns.volume / "go").touch()
    assert job.wait() == 0, job.stderr
    eventually(lambda: "the queue took the job's pods away once" in ns.mpilaunch("logs", "j").stderr, "the gap")


def test_groups_are_one_workload_in_one_rack_or_are_refused(ns, make_queue, rack):  # noqa: F811
    make_queue("default", levels=[rack, "kubernetes.io/hostname"])
    say = "echo $MPILAUNCH_GROUP $OWN $MPILAUNCH_NODE"
    groups = {"a": {"workers": 2, "command": say, "env": {"OWN": "1"}}, "b": {"command": say, "env": {"OWN": "2"}}}
    result = ns.mpilaunch("run", *job_file(ns, groups, cpus=1, topology=f"{rack}:required"), check=True)
    lines = sorted(line.split() for line in result.stdout.splitlines())
    assert ([line[:2] for line in lines], len({line[2] for line in lines})) == ([["a", "1"], ["a", "1"], ["b", "2"]], 1)
    (workload,) = ns.api.list("Workload")["items"]
    assert [(each["count"], each["topologyRequest"]["required"]) for each in workload["spec"]["podSets"]] == [(3, rack)]
    groups["b"]["gpus"] = 1
    refused = ns.mpilaunch("run", *job_file(ns, groups, name="k"))
    assert (refused.returncode, "differ in gpus" in refused.stderr, ns.objects("k")) == (2, True, [])
