"""Ids, dependencies and arrays, which go on with no client attached."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from mpilaunch.runtime.model.podstate import QUEUE_LABEL

from ..support import testbed
from ..support.commands import eventually
from ..support.slurm import SlurmUser

UNTIL_GO = "until [ -e go ]; do sleep 0.2; done"


def test_dependencies_hold_no_pod_and_are_met_or_cancel_the_job(ns):
    user = SlurmUser(ns, "python")
    user.share_folder()
    first = user.submit(f"{UNTIL_GO}; echo first >>order; exit 3", "-J", "same")
    waiting = {kind: user.submit("true", f"--dependency={kind}:{first}") for kind in ("afterok", "afternotok")}
    namesake = user.submit("echo namesake >>order", "-J", "same", "-d", "singleton")
    chained = user.submit("true", f"--dependency=afterany:{waiting['afterok']}")
    unwanted = user.submit("true", "--begin=now+1hour")
    user.await_states({first: "RUNNING 0:0"})
    assert {
        pod["metadata"]["labels"]["mpilaunch/job"] for pod in ns.get("pods", "-l", "mpilaunch/role=worker")["items"]
    } == {f"slurm-{first}"}
    assert user.type("squeue", "-h", "-t", "PD", "-o", "%R").stdout == "(Dependency)\n" * 4 + "(BeginTime)\n"
    account = f"--as=system:serviceaccount:{ns.name}:slurm-{chained}-gate"
    for verb, thing, answer in [
        ("patch", f"job/slurm-{chained}", "yes"),
        ("patch", f"job/slurm-{first}", "no"),
        ("create", "jobs", "no"),
    ]:
        assert ns.kubectl("auth", "can-i", verb, thing, account, check=False).stdout.strip() == answer

    user.type("scancel", unwanted, check=True)
    (user.folder / "go").touch()
    ns.kubectl("wait", "--for=condition=Complete", f"job/slurm-{chained}", f"job/slurm-{namesake}", "--timeout=150s")
    done = dict.fromkeys((waiting["afternotok"], namesake, chained), "COMPLETED 0:0")
    user.await_states({first: "FAILED 3:0", **dict.fromkeys((waiting["afterok"], unwanted), "CANCELLED 1:0"), **done})
    assert (user.folder / "order").read_text() == "first\nnamesake\n"
    assert ns.ending(f"slurm-{waiting['afterok']}") == ("Cancelled", 130, "dependency-failed")
    eventually(
        lambda: all(pod["status"]["phase"] in ("Succeeded", "Failed") for pod in ns.get("pods")["items"]), "gates"
    )


@pytest.mark.thorough
def test_an_array_gets_large_code_from_its_gate_and_an_element_can_be_cancelled(ns):
    user = SlurmUser(ns, "python")
    (user.folder / "large").write_bytes(os.urandom(1 << 20))
    script = f"cd /shared; {UNTIL_GO}; echo $SLURM_ARRAY_TASK_ID $(wc -c <$SLURM_SUBMIT_DIR/large)"
    job = user.submit(script, "--array=1-4%1", *ns.shared_volume())
    user.await_states({f"{job}_1": "RUNNING 0:0"})
    assert user.type("squeue", "-h", "-o", "%i %t").stdout == f"{job}_[2-4%1] PD\n{job}_1 R\n"
    user.type("scancel", f"{job}_[2-3]", check=True)
    (ns.volume / "go").touch()
    assert user.type("wait", f"{job}_4").returncode == 0
    assert user.type("logs", job).stdout == f"1 {1 << 20}\n4 {1 << 20}\n"
    user.type("delete", job, check=True)
    eventually(lambda: not ns.get("all,secrets,configmaps,roles", "-l", "mpilaunch/job")["items"], "its objects to go")


def test_ids_differ_when_submitted_at_once_and_a_queue_gets_a_job_only_from_its_gate(ns):
    user = SlurmUser(ns, "python")
    arguments = ["sbatch", "--image", testbed.image("python"), "--array=0-2", "--node-selector=no=node", "--wrap=true"]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: user.type(*arguments, check=True), range(3)))
    assert len(set(user.type("sacct", "-nP", "-o", "jobidraw").stdout.split())) == 9
    user.type("scancel", "--me", check=True)
    assert set(user.states().values()) == {"CANCELLED 1:0"}

    job = user.submit("true", "--queue=research", "--begin=now+3")
    eventually(lambda: ns.get("job", f"slurm-{job}")["metadata"]["labels"][QUEUE_LABEL] == "research", "its release")
    assert ns.get("job", f"slurm-{job}")["spec"]["suspend"]


def test_what_cannot_work_is_refused_and_leaves_nothing(ns):
    user = SlurmUser(ns, "python", env=ns.as_user("edit"))
    for option, words in [("--array=1-3%1", "may not create Roles"), ("--dependency=afterok:77", "there is no job 77")]:
        result = user.sbatch("true", option, check=False)
        assert (result.returncode, result.stdout, words in result.stderr) == (1, "", True)
    assert not ns.get("all,secrets,configmaps", "-l", "mpilaunch/job")["items"]
