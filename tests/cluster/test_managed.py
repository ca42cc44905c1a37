"""What managed clusters add: logins that expire, proxies, narrow roles, quotas, policies and slow nodes."""

import json
import re
import time
from pathlib import Path

import pytest
import yaml

from ..support import testbed
from ..support.commands import ROOT, eventually
from ..support.namespace import job_flags


def with_user(ns, label, **user):
    """The environment of a kubeconfig whose user has these keys too."""
    env = ns.env_with(label)
    path = Path(env["KUBECONFIG"])
    config = json.loads(path.read_text())
    config["users"][0]["user"].update(user)
    path.write_text(json.dumps(config))
    return env


def with_rules(ns, rules):
    ns.apply(
        {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "few"}, "rules": rules}
    )
    ns.kubectl("create", "rolebinding", "few", "--role=few", "--user=few")
    return with_user(ns, "few", **{"as": "few"})


def documented_roles():
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "clusters.md").read_text(), re.DOTALL)
    return [each["rules"] for each in map(yaml.safe_load, blocks) if "rules" in each]


def doctor(ns, env=None):
    result = ns.mpilaunch("doctor", "-o", "json", env=env)
    return result.returncode, json.loads(result.stdout)


def test_as_is_honoured_for_requests_and_for_streams(ns):
    ns.mpilaunch("up", *job_flags(workers=1), check=True)
    refused = ns.mpilaunch("ls", env=with_user(ns, "nobody", **{"as": "nobody"}))
    assert (refused.returncode, 'User "nobody" cannot list' in refused.stderr) == (125, True)
    ns.kubectl("create", "rolebinding", "team", "--clusterrole=view", "--group=team")
    viewer = with_user(ns, "viewer", **{"as": "nobody", "as-groups": ["other", "team"]})
    ns.mpilaunch("ls", env=viewer, check=True)
    assert "pods/exec" in ns.mpilaunch("exec", "j", "--", "true", env=viewer).stderr


def test_a_run_outlives_its_login_and_fetches_its_results(ns, on_testbed):
    token = ns.folder / "token"

    def log_in():
        ns.kubectl("create", "serviceaccount", "me")
        token.write_text(ns.kubectl("create", "token", "me", "--duration=10m").stdout)

    log_in()
    ns.kubectl("create", "rolebinding", "me", "--clusterrole=admin", f"--serviceaccount={ns.name}:me")
    script = "echo first; until [ -e /shared/go ]; do sleep 0.2; done; echo second; echo 42 >result; exit 3"
    flags = *job_flags(workers=1, slots=1), *ns.shared_volume(), "--output=result"
    job = ns.start("run", *flags, "sh", "-c", script, env=with_user(ns, "me", tokenFile=str(token)), cwd=ns.folder)
    job.await_text("first")
    ns.kubectl("delete", "serviceaccount", "me")
    job.await_text("log in to the cluster again")  # Once the proxy has dropped its quiet streams.
    (ns.volume / "go").touch()
    log_in()
    assert (job.wait(), job.stdout) == (3, "first\nsecond\n"), job.stderr
    assert [path.read_text() for path in ns.folder.rglob("result")] == ["42\n"]


@pytest.mark.thorough
def test_quiet_streams_outlast_the_proxys_patience(ns, on_testbed):
    ns.mpilaunch("up", *job_flags(workers=1, slots=1), check=True)
    quiet = "--", "sh", "-c", "sleep 45; echo awake"
    commands = [ns.start("exec", "j", *quiet), ns.start("run", "--pool=j", *quiet)]
    with ns.terminal("shell", "j", *quiet) as shell:
        shell.expect("awake")
    assert [(each.wait(), each.stdout) for each in commands] == [(0, "awake\n")] * 2


@pytest.mark.thorough
def test_twenty_jobs_at_once_under_a_quota(ns):
    ns.kubectl("create", "quota", "counts", "--hard=secrets=200,configmaps=200,services=200,count/jobs.batch=200")
    eventually(lambda: ns.api.get("ResourceQuota", "counts")["status"].get("used"), "the quota's count")
    flags = "--node-selector=no=where", "true"
    commands = [ns.start("run", "-d", *job_flags(f"j{n}", layout="job", workers=1), *flags) for n in range(20)]
    assert [each.stderr for each in commands if each.wait()] == []


def test_the_smallest_role_runs_a_job_and_doctor_says_what_it_lacks(ns):
    least, _ = documented_roles()
    # This is enough for kubectl, but not for a websocket.
    env = with_rules(ns, [*least, {"apiGroups": [""], "resources": ["pods/exec"], "verbs": ["create"]}])
    code, report = doctor(ns, env)
    assert (code, report["findings"]["GPUs and RDMA"]) == (0, ["not known: you may not list nodes"])
    assert any(line.startswith("you may not get pods/exec: ") for line in report["findings"]["Rights"])
    assert ns.mpilaunch("run", *job_flags("a", slots=1), "echo", "hi", env=env, check=True).stdout == "hi\nhi\n"
    job = ns.start("run", *job_flags(slots=1), "python", "steady.py", env=env)
    job.await_text("ready", 2)
    assert "to get and to create pods/exec" in ns.mpilaunch("stacks", "j", env=env).stderr
    assert "the log goes with them" in ns.mpilaunch("cancel", "j", env=env, check=True).stderr
    assert job.wait() == 130
    ns.mpilaunch("delete", "j", env=env, check=True)
    eventually(lambda: not ns.objects(), ns.objects)


def test_the_full_role_lacks_nothing(ns):
    env = with_rules(ns, [rule for rules in documented_roles() for rule in rules])
    assert doctor(ns, env)[1]["findings"]["Rights"] == ["you have all that mpilaunch uses"]
    ns.mpilaunch("run", *job_flags(layout="statefulset", workers=1, slots=1), "true", env=env, check=True)


def test_doctor_finds_what_the_profile_needs_and_leaves_nothing(ns, on_testbed):
    ns.kubectl("label", "namespace", ns.name, "pod-security.kubernetes.io/enforce=restricted")
    ns.kubectl("create", "quota", "team", "--hard=requests.nvidia.com/gpu=8")
    ns.api.patch("ServiceAccount", "default", {"imagePullSecrets": [{"name": "registry"}]})
    eventually(lambda: ns.api.get("ResourceQuota", "team")["status"].get("used"), "the quota's count")
    code, report = doctor(ns)
    assert (code, report["profile"]) == (0, {"user": 1000, "image_pull_secrets": ["registry"]})
    assert report["findings"]["Quotas"] == ["team: requests.nvidia.com/gpu 0 of 8 in use"]
    assert any(testbed.GPU_TAINT in line.partition("tainted")[2] for line in report["findings"]["GPUs and RDMA"])
    assert not ns.objects("mpilaunch-doctor")
    (ns.folder / "profile.yaml").write_text(ns.mpilaunch("doctor").stdout.partition("profile.yaml:\n")[2])
    env = {**ns.env, "MPILAUNCH_PROFILE": str(ns.folder / "profile.yaml")}
    assert doctor(ns, env)[1]["profile"] == {}
    ns.mpilaunch("run", *job_flags(workers=1, slots=1), "true", env=env, check=True)
    assert doctor(ns, with_user(ns, "nobody", **{"as": "nobody"}))[0] == 1


def test_every_pod_gets_the_default_accounts_pull_secrets_and_workers_its_identity(ns):
    identity = {"annotations": {"iam.gke.io/gcp-service-account": "trainer"}}
    ns.api.patch("ServiceAccount", "default", {"metadata": identity, "imagePullSecrets": [{"name": "registry"}]})
    ns.mpilaunch("run", "-d", *job_flags(), "--node-selector=no=where", "true", check=True)
    eventually(lambda: len(ns.pods()) == 3, "the pods")
    assert [pod["spec"]["imagePullSecrets"] for pod in ns.pods()] == [[{"name": "registry"}]] * 3
    assert sorted(pod["spec"]["serviceAccountName"] for pod in ns.pods()) == ["default", "default", "j-launcher"]


@pytest.mark.thorough
def test_a_policy_against_bare_pods_does_not_stop_a_job(ns, request):
    pods = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
    here = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": ns.name}}}
    specs = {
        "ValidatingAdmissionPolicy": {
            "matchConstraints": {"resourceRules": [pods], **here},
            "validations": [{"expression": "has(object.metadata.ownerReferences)"}],
        },
        "ValidatingAdmissionPolicyBinding": {"policyName": ns.name, "validationActions": ["Deny"]},
    }
    for kind, spec in specs.items():
        version = "admissionregistration.k8s.io/v1"
        ns.apply({"apiVersion": version, "kind": kind, "metadata": {"name": ns.name}, "spec": spec})
        request.addfinalizer(lambda kind=kind: ns.kubectl("delete", kind, ns.name))
    eventually(lambda: ns.kubectl("run", "bare", "--image=x", "--dry-run=server", check=False).returncode, "the policy")
    ns.shared_volume()
    ns.mpilaunch("run", *job_flags(slots=1), f"--staging=host_path:{ns.volume}", "true", check=True)


@pytest.mark.thorough
def test_a_late_node_and_a_slow_start_each_have_the_start_timeout(ns, layout):
    wait = "case $(hostname) in *1) sleep 25;; esac"
    slow = {"name": "slow", "image": testbed.image("mpi"), "command": ["sh", "-c", wait]}
    # The second worker fits on no node until the placeholder has gone.
    apart = {"labelSelector": {"matchLabels": {"takes": "a-node"}}, "topologyKey": "kubernetes.io/hostname"}
    affinity = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [apart]}}
    patch = {"metadata": {"labels": {"takes": "a-node"}}, "spec": {"initContainers": [slow], "affinity": affinity}}
    ns.kubectl("run", "placeholder", "--labels=takes=a-node", f"--image={slow['image']}", "--", "sleep", "600")
    flags = *job_flags(layout=layout, slots=1), "--start-timeout=45s", "--worker-patch", json.dumps(patch)
    job = ns.start("run", *flags, "true")
    ns.launcher()
    time.sleep(28)
    ns.kubectl("delete", "pod", "placeholder", "--grace-period=0", "--force")
    assert job.wait() == 0, job.stderr


@pytest.mark.thorough
def test_a_job_whose_pods_were_removed_says_so(ns):
    ns.apply(ns.render(*job_flags(layout="job", workers=1, slots=1), "false"))
    ns.await_job("Failed")
    ns.kubectl("delete", "pods", "--all")
    assert "pods have been removed" in ns.status()["cause"]["message"]
    assert "the log with it" in ns.mpilaunch("logs", "j").stderr
