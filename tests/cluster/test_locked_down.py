"""Clusters with narrow roles, admission control, queues and special networks."""

import json
import time

import pytest
import yaml

from ..support import testbed
from ..support.commands import EXAMPLES, ROOT, eventually, probes
from ..support.namespace import job_flags
from ..support.sampling import thorough

CRDS = ROOT.parent / "shared" / "crds"


def restrict(ns):
    ns.kubectl("label", "namespace", ns.name, "pod-security.kubernetes.io/enforce=restricted")


def test_a_user_with_only_the_edit_role_gets_the_job_layout(ns):
    env = ns.as_user("edit")
    job = ns.start("run", *job_flags(), "python", "steady.py", env=env)
    job.await_text("ready", 4)
    assert "using the job layout, since you may not create Roles" in job.stderr
    ns.mpilaunch("cancel", "j", env=env, check=True)
    assert job.wait() == 130
    ns.mpilaunch("delete", "j", env=env, check=True)
    insisting = ns.mpilaunch("run", *job_flags(layout="statefulset"), "true", env=env)
    assert (insisting.returncode, "Use --layout job" in insisting.stderr, ns.objects()) == (125, True, [])


def test_a_queued_job_is_one_workload_and_its_time_in_the_queue_does_not_count(ns):
    """Kueue is not installed, so the test suspends and admits the Job as Kueue does."""
    flags = [*job_flags(), "--queue=team", "--start-timeout=20s", "python", "steady.py", "--until=/tmp/go"]
    manifests = list(yaml.safe_load_all(ns.render(*flags)))
    (job,) = [each for each in manifests if "template" in each.get("spec", {})]
    assert job["metadata"]["labels"]["kueue.x-k8s.io/queue-name"] == "team"
    job["spec"]["suspend"] = True
    ns.apply(yaml.safe_dump_all(manifests))
    waiter = ns.start("wait", "j")
    waiter.await_text("held in a queue")
    time.sleep(24)

    def suspend(value):
        ns.kubectl("patch", "job", "j", "-p", json.dumps({"spec": {"suspend": value}}))

    suspend(False)
    ns.await_log("ready", 4)
    ns.delete_pod(ns.worker(1))  # A busy Job controller takes seconds from one pod to the next.
    ns.await_log("stopping the ranks")
    time.sleep(4)
    suspend(True)  # Preempted: it goes back to the queue, and has not failed.
    eventually(lambda: not ns.active_pods(), "the pods to go")
    assert ns.ending() == ("Pending", None, None), ns.get("job", "j")["status"]
    suspend(False)
    ns.await_log("ready", 4)
    for ordinal in (0, 1):
        ns.execute(ns.worker(ordinal), "touch", "/tmp/go")
    assert waiter.wait() == 0, waiter.stderr


@pytest.mark.thorough
def test_a_queued_job_that_loses_its_first_pod_otherwise_still_fails(ns):
    job = ns.start("run", *job_flags(), "--queue=team", "python", "steady.py")
    job.await_text("ready", 4)
    ns.delete_pod(ns.launcher())
    assert job.wait() == 125
    ns.await_release()


def test_run_says_that_a_queue_chose_the_layout(ns):
    result = ns.mpilaunch("run", *job_flags(slots=1), "--queue=team", "hostname", check=True)
    assert ("using the job layout" in result.stderr, sorted(result.stdout.split())) == (True, ["j-0", "j-1"])


@pytest.mark.thorough
def test_workers_held_at_a_scheduling_gate_do_not_time_out(ns):
    gated = "spec: {schedulingGates: [{name: test/queue}]}"
    job = ns.start("run", *job_flags(workers=1), "--start-timeout=15s", "--worker-patch", gated, "true")
    ns.await_log("held in a queue")
    time.sleep(17)
    ns.kubectl("patch", "pod", "j-worker-0", "--type=merge", "-p", '{"spec": {"schedulingGates": []}}')
    assert job.wait() == 0, job.stderr


@pytest.mark.parametrize(("gang", "members"), [("volcano", 3), thorough("coscheduling", 2)])
def test_podgroups_are_valid_and_pods_join_them(ns, gang, members):
    schema = CRDS / f"{gang}-podgroups.yaml"
    if not schema.exists():
        pytest.skip(f"the PodGroup schemas are not at {CRDS}")
    ns.kubectl("apply", "-f", schema)
    crd = yaml.safe_load(schema.read_text())["metadata"]["name"]
    eventually(lambda: ns.kubectl("get", crd, check=False).returncode == 0, "the CRD")
    flags = [
        *job_flags(layout="statefulset" if members == 3 else "job"),
        f"--gang={gang}",
        "--scheduler=default-scheduler",
    ]
    ns.mpilaunch("run", *flags, *(["--queue=gpus"] if gang == "volcano" else []), "true", check=True)
    assert ns.get(crd, "j")["spec"]["minMember"] == members
    metadata = ns.launcher()["metadata"]
    assert "j" in (
        metadata["annotations"].get("scheduling.k8s.io/group-name"),
        metadata["labels"].get("scheduling.x-k8s.io/pod-group"),
    )
    ns.mpilaunch("delete", "j", check=True)
    assert ns.get(crd)["items"] == []


def test_any_user_id_runs_mpi_under_restricted_pod_security(ns, layout, mpi):
    restrict(ns)
    script = "python -c 'from mpi4py import MPI; MPI.COMM_WORLD.Barrier()'"
    script += " && touch ~/a /tmp/b c && ! touch /etc/d 2>&- && grep CapEff /proc/self/status && id -u"
    result = ns.mpilaunch(
        "run", *job_flags(layout=layout, image=mpi, slots=1), "--user=1000710000", "sh", "-c", script, check=True
    )
    assert sorted(result.stdout.splitlines()) == ["1000710000"] * 2 + ["CapEff:\t0000000000000000"] * 2


def test_the_cluster_may_assign_the_user(ns):
    restrict(ns)
    # As OpenShift's admission does. 65534 is `nobody`, whose shell refuses every login.
    assigned = "spec: {securityContext: {runAsUser: 65534}}"
    flags = [*job_flags(slots=1), "--user=auto", "--worker-patch", assigned, "--launcher-patch", assigned]
    assert ns.mpilaunch("run", *flags, "id", "-u", check=True).stdout.split() == ["65534"] * 2


def test_a_restricted_namespace_names_the_flag(ns, layout):
    restrict(ns)
    result = ns.mpilaunch("run", *job_flags(layout=layout), "true")
    assert (result.returncode, "--user" in result.stderr, ns.objects()) == (125, True, [])
    ns.apply(ns.render(*job_flags(layout=layout), "true"))
    waited = ns.mpilaunch("wait", "j")
    assert (waited.returncode, "--user" in waited.stderr) == (125, True)
    assert ns.ending() == ("Failed", 125, "admission-refused")


def test_a_quota_that_holds_only_some_workers_is_reported_at_once(ns, layout):
    ns.kubectl("create", "quota", "small", "--hard=limits.cpu=5,limits.memory=10Gi")
    eventually(lambda: ns.get("quota", "small")["status"].get("used"), "the quota")
    result = ns.mpilaunch("run", *job_flags(layout=layout), "--cpus=3", "--memory=1Gi", "true")
    assert (result.returncode, "exceeded quota: small" in result.stderr) == (125, True), result.stderr
    ns.await_release()
    assert ns.ending() == ("Failed", 125, "admission-refused")


def test_two_jobs_share_the_nodes_network(ns, layout):
    script = (
        "from mpi4py import MPI; import os, time; print(MPI.COMM_WORLD.allreduce(1), os.environ['MPILAUNCH_POD_IP'])"
    )
    script += "\nwhile not os.path.exists('/tmp/go'): time.sleep(0.1)"
    names = [f"{layout}-a", f"{layout}-b"]
    jobs = [
        ns.start("run", *job_flags(name, layout=layout, slots=1), "--host-network", "python", "-c", script)
        for name in names
    ]
    for job in jobs:
        job.await_text("\n2 ")
    for name, job in zip(names, jobs, strict=True):
        workers = [ns.worker(ordinal, name) for ordinal in (0, 1)]
        for worker in workers:
            ns.execute(worker, "touch", "/tmp/go")
        assert job.wait() == 0, job.stderr
        assert sorted(job.stdout.splitlines()) == sorted(f"2 {worker['status']['hostIP']}" for worker in workers)


def test_rdma_workers_may_pin_memory_and_mpi_is_not_forced_onto_tcp(ns):
    flags = [*job_flags(workers=1, slots=1), "--rdma", "--network=ib-0", "--network=ib-1"]
    result = ns.mpilaunch("run", *flags, "sh", "-c", "grep CapEff /proc/self/status >&2; python probe.py", check=True)
    (rank,) = probes(result.stdout)
    assert int(result.stderr.split("CapEff:")[1].split()[0], 16) & 1 << 14  # CAP_IPC_LOCK
    assert rank["memlock"][0] == rank["memlock"][1]
    assert (
        not {
            "OMPI_MCA_btl",
            "OMPI_MCA_pml",
            "OMPI_MCA_mtl",
            "UCX_TLS",
            "UCX_NET_DEVICES",
            "FI_PROVIDER",
            "NCCL_IB_DISABLE",
        }
        & rank["env"].keys()
    )
    assert (
        ns.get("statefulset", "j-worker")["spec"]["template"]["metadata"]["annotations"]["k8s.v1.cni.cncf.io/networks"]
        == "ib-0,ib-1"
    )


def test_workers_have_names_under_another_cluster_domain(ns, on_testbed):
    lookup = "until getent hosts j-worker-1.j; do sleep 1; done"
    result = ns.mpilaunch("run", *job_flags(slots=1), "sh", "-c", lookup, check=True)
    assert result.stdout.count(f"j-worker-1.j.{ns.name}.svc.cluster.test") == 2


def test_a_sidecar_does_not_keep_a_finished_job_alive(ns, layout):
    sidecar = {
        "name": "agent",
        "image": testbed.image("mpi"),
        "command": ["sh", "-c", "trap exit TERM; sleep 1000 & wait"],
    }
    patch = json.dumps({"spec": {"containers": [sidecar]}})
    patches = ["--worker-patch", patch, *(["--launcher-patch", patch] if layout == "statefulset" else [])]
    ns.apply(ns.render(*job_flags(layout=layout), *patches, "true"))
    ns.await_job("complete")
    ns.await_release()


@pytest.mark.parametrize("example", sorted((EXAMPLES / "clusters").iterdir()), ids=lambda path: path.stem)
def test_the_api_server_accepts_the_examples_for_real_clusters(ns, example):
    manifests = ns.render("-f", example, "--network-policy", "--volume=nfs:files.example:/export:/files")
    workers = list(yaml.safe_load_all(manifests))[-1]["spec"]["template"]
    del workers["spec"]["serviceAccountName"]
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {**workers["metadata"], "name": "p"}, "spec": workers["spec"]}
    created = ns.kubectl(
        "create", "--dry-run=server", "--validate=strict", "-f", "-", input=f"{manifests}---\n{json.dumps(pod)}"
    )
    assert "pod/p created" in created.stdout
    main = workers["spec"]["containers"][0]
    if example.stem == "dra":
        assert (main["resources"]["claims"], "NVIDIA_VISIBLE_DEVICES" in str(main)) == ([{"name": "gpus"}], False)
    else:
        assert "IPC_LOCK" in main["securityContext"]["capabilities"]["add"]
