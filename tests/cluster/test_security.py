"""Only a job's own pods get in, its keys stay put, and its tokens can do little."""

import base64
import json
import re

from ..support.namespace import job_flags

SSH = "ssh -F /dev/null -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
# The real agent's code, with whatever job's settings and keys its pod has.
DIAL = """
import asyncio, sys
from pathlib import Path
sys.path.insert(0, "/mpilaunch/bundle/runtime.zip")
from mpilaunch.runtime.model import config
from mpilaunch.runtime.wire import dialer
paths = config.Paths(Path("/mpilaunch"))
key = config.channel_key((paths.keys / "token").read_bytes(), config.JobConfig.read(paths.config), sys.argv[2])
print("admitted" if asyncio.run(dialer.Dialer(sys.argv[1], 7171, key).dial_until(0)) else "refused")
"""


def test_strangers_are_refused_and_disturb_nothing(ns):
    steady = ["python", "steady.py", "--until=/tmp/go"]
    job, other = ns.start("run", *job_flags(), *steady), ns.start("run", *job_flags("other", workers=1), *steady)
    job.await_text("ready", 4)
    other.await_text("ready", 2)
    ours, theirs, launcher = ns.worker(0), ns.worker(0, "other"), ns.launcher()["status"]["podIP"]
    assert ns.execute(ours, "python", "-c", DIAL, launcher, ns.name).stdout == "admitted\n"
    assert ns.execute(theirs, "python", "-c", DIAL, launcher, ns.name).stdout == "refused\n"
    assert ns.execute(theirs, "python", "/mpilaunch/work/code/stranger.py", launcher).stdout.split() == ["refused"] * 4

    port = re.search(r"Port (\d+)", ns.execute(ours, "cat", "/mpilaunch/work/run/sshd_config").stdout)[1]

    def log_in(pod, with_key=True):
        key = "install -m 600 /mpilaunch/keys/client_key /tmp/key; " + SSH + " -i /tmp/key" if with_key else SSH
        return ns.execute(pod, "sh", "-c", f"{key} -p {port} {ours['status']['podIP']} hostname", check=False)

    assert log_in(ns.worker(1)).stdout == "j-worker-0\n"
    assert "Permission denied (publickey)" in log_in(theirs).stderr
    assert "Permission denied (publickey)" in log_in(theirs, with_key=False).stderr

    # The launcher's own ssh refuses a host that shows another job's key.
    their_port = re.search(r"Port (\d+)", ns.execute(theirs, "cat", "/mpilaunch/work/run/sshd_config").stdout)[1]
    command = f"/mpilaunch/work/run/step-*/ssh -p {their_port} {theirs['status']['podIP']} true"
    assert "Host key verification failed" in ns.execute(ns.launcher(), "sh", "-c", command, check=False).stderr

    for ordinal in (0, 1):
        ns.execute(ns.worker(ordinal), "touch", "/tmp/go")
    assert (job.wait(), ns.status()["attempt"]) == (0, 1)


def test_no_key_is_in_logs_arguments_configmaps_or_environments(ns):
    job = ns.start("run", *job_flags(), "python", "steady.py")
    job.await_text("ready", 4)
    seen = job.stdout + job.stderr + json.dumps(ns.get("configmaps,pods,jobs,statefulsets,events"))
    for pod in (ns.launcher(), ns.worker(0)):
        seen += ns.kubectl("logs", pod["metadata"]["name"]).stdout
        seen += ns.execute(
            pod, "sh", "-c", "cat /proc/[0-9]*/cmdline /proc/[0-9]*/environ; true", errors="replace"
        ).stdout
    assert "OMPI_COMM_WORLD_RANK=1" in seen
    (secret,) = (each["data"] for each in ns.get("secrets", "-l", "mpilaunch/job=j")["items"])
    for name in ("client_key", "host_key", "token"):
        lines = base64.b64decode(secret[name]).decode().splitlines()
        assert secret[name] not in seen
        assert lines[len(lines) // 2] not in seen


def test_the_jobs_tokens_can_do_only_what_they_must(ns):
    ns.mpilaunch("run", "--detach", *job_flags(workers=1), "true", check=True)

    def rights(account):
        listing = ns.kubectl(
            "auth", "can-i", "--list", "--no-headers", f"--as=system:serviceaccount:{ns.name}:{account}"
        )
        return {" ".join(row.split()) for row in listing.stdout.splitlines()}

    assert rights("j-worker") - rights("default") == {"statefulsets.apps/scale [] [j-worker] [patch]"}
    assert rights("j-launcher") - rights("default") == {
        "statefulsets.apps/scale [] [j-worker] [get patch]",
        "configmaps [] [j-record] [get patch]",
        "pods [] [] [get list watch]",
    }


def test_pods_of_the_job_layout_have_no_token(ns):
    ns.mpilaunch("run", *job_flags(layout="job"), "test", "!", "-e", "/var/run/secrets/kubernetes.io", check=True)
    assert not [name for name in ns.objects() if name.startswith(("Role", "ServiceAccount"))]
