"""What ranks find when they start, and that real programs give the right answers."""

import json
import re

import pytest
import yaml

from ..support import testbed
from ..support.commands import AWKWARD_TEXTS, BIN, EXAMPLES, probes, run
from ..support.namespace import job_flags
from ..support.sampling import thorough
from ..support.weights import assert_same_weights


@pytest.mark.thorough
def test_ddp_across_two_nodes_learns_the_weights_of_one_process(ns, on_testbed, tmp_path):
    flags = [*job_flags(image="torch", code=EXAMPLES / "ddp"), *ns.shared_volume()]
    job = ns.start("run", *flags, "--", "python", "train.py", "--save", "/shared/weights.pt")
    assert {ns.worker(0)["spec"]["nodeName"], ns.worker(1)["spec"]["nodeName"]} == {"node1", "node2"}
    assert job.wait() == 0, job.stderr
    assert job.stdout.startswith("world size 4, backend gloo\n")
    assert float(re.findall(r"accuracy (\S+)", job.stdout)[-1]) > 0.85
    run(BIN / "python", EXAMPLES / "ddp" / "train.py", "--save", tmp_path / "alone.pt", check=True)
    assert_same_weights(ns.volume / "weights.pt", tmp_path / "alone.pt")


def test_ranks_get_torchruns_variables_their_own_pod_and_the_users_text(ns, layout, mpi):
    env = [f"--env=TEXT_{index}={text}" for index, text in enumerate(AWKWARD_TEXTS)]
    flags = [*job_flags(image=mpi, layout=layout, workers=3), *env, "--cpus=4", "--setup", "export MINE=$(hostname)"]
    result = ns.mpilaunch("run", *flags, "--env=odd.name=1", "--", "python", "probe.py", *AWKWARD_TEXTS, check=True)
    assert f"with {testbed.MPIS[mpi]}" in result.stderr
    ranks = probes(result.stdout)
    assert len(ranks) == 6
    for number, rank in enumerate(ranks):
        host = f"j-worker-{number // 2}" if layout == "statefulset" else f"j-{number // 2}"
        expected = {
            "RANK": number,
            "PMI_RANK" if mpi == "mpich" else "OMPI_COMM_WORLD_RANK": number,
            "LOCAL_RANK": number % 2,
            "GROUP_RANK": number // 2,
            "WORLD_SIZE": 6,
            "LOCAL_WORLD_SIZE": 2,
            "GROUP_WORLD_SIZE": 3,
            "MASTER_ADDR": ranks[0]["env"]["MPILAUNCH_POD_IP"],
            "MASTER_PORT": ranks[0]["env"]["MASTER_PORT"],
            "TORCHELASTIC_RUN_ID": "j",
            "TORCHELASTIC_RESTART_COUNT": 0,
            "OMP_NUM_THREADS": 2,
            "NCCL_SOCKET_IFNAME": "eth0",
            "GLOO_SOCKET_IFNAME": "eth0",
            "TP_SOCKET_IFNAME": "eth0",
            "PYTHONUNBUFFERED": 1,
            "HOSTNAME": host,
            "MINE": host,
            "odd.name": 1,
            "PATH": "/opt/venv/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
            **{f"TEXT_{index}": text for index, text in enumerate(AWKWARD_TEXTS)},
        }
        assert {name: rank["env"].get(name) for name in expected} == {
            name: str(value) for name, value in expected.items()
        }
        assert (rank["host"], rank["argv"]) == (host, AWKWARD_TEXTS)
        assert rank["cpus"] == ranks[0]["cpus"]
        assert not {"J_LAUNCHER_PORT", "TMPDIR", "SSH_CLIENT"} & rank["env"].keys()


def test_the_users_values_win(ns):
    ours = {"OMP_NUM_THREADS": "7", "NCCL_SOCKET_IFNAME": "^lo", "MASTER_PORT": "1234", "LD_LIBRARY_PATH": "/mine"}
    flags = [*job_flags(slots=1), *(f"--env={name}={value}" for name, value in ours.items())]
    flags += [
        "--env=OMPI_MCA_btl_tcp_if_exclude=lo",
        "--env=MPILAUNCH_OWN_CORES=1",
        "--mpirun-args",
        "--bind-to hwthread -x EXTRA=1",
        "--workdir=/etc",
    ]
    result = ns.mpilaunch("run", *flags, "--", "sh", "-c", 'python "$MPILAUNCH_CODE/probe.py"', check=True)
    ranks = probes(result.stdout)
    assert [len(rank["cpus"]) for rank in ranks] == [1, 1]
    assert ranks[1]["env"].items() >= {**ours, "EXTRA": "1"}.items()
    assert "OMPI_MCA_btl_tcp_if_include" not in ranks[1]["env"]
    assert ranks[1]["cwd"] == "/etc"


def test_compiled_and_mpi4py_programs_form_one_world(ns, mpi):
    ring = ns.start("run", "-f", EXAMPLES / "c" / "job.yaml", "--image", testbed.image(mpi))
    pi = ns.start("run", "-f", EXAMPLES / "mpi4py" / "job.yaml", "--image", testbed.image(mpi), "--layout=job")
    assert (ring.wait(), ring.stdout) == (0, "the token went around 4 ranks and came back as 6\n"), ring.stderr
    assert (pi.wait(), pi.stdout) == (0, "pi is 3.141592654, from 4 ranks on 2 hosts\n"), pi.stderr


@pytest.mark.thorough
def test_the_shim_alone_joins_ranks_across_pods(ns):
    # Without our hints either, it has to find rank 0 through mpi4py, as under someone else's mpirun.
    command = ["env", "-u", "MPILAUNCH_MASTER_ADDR", "-u", "MPILAUNCH_MASTER_PORT", "python", "all_reduce.py"]
    result = ns.mpilaunch("run", *job_flags(image="torch"), "--no-torch-env", "--", *command, check=True)
    assert sorted(result.stdout.splitlines()) == [f"had_rank=False group={group} total=10" for group in (0, 0, 1, 1)]


def test_the_shim_needs_neither_the_package_nor_mpi4py_in_a_pod(ns):
    result = ns.mpilaunch(
        "run", *job_flags(image="mpich"), "--no-torch-env", "python", "probe.py", "--init", check=True
    )
    ranks = probes(result.stdout)
    assert [(rank["had_rank"], rank["imported"]) for rank in ranks] == [(False, [])] * 4
    assert [rank["world"]["group_rank"] for rank in ranks] == [0, 0, 1, 1]
    assert {rank["world"]["master_addr"] for rank in ranks} == {ranks[0]["env"]["MPILAUNCH_POD_IP"]}


def test_secrets_volumes_scheduling_and_patches_reach_the_pods(ns, on_testbed, tmp_path):
    ns.kubectl("create", "secret", "generic", "hub", "--from-literal=token=s3cret $(X)", "--from-literal=WHOLE=all")
    ns.kubectl("create", "configmap", "settings", "--from-literal=a.txt=from a ConfigMap")
    ns.kubectl("create", "serviceaccount", "trainer")
    ns.shared_volume()
    (ns.volume / "data").write_text("from a claim")
    storage = {"accessModes": ["ReadWriteMany"], "storageClassName": ns.name}
    volume = {**storage, "capacity": {"storage": "1Gi"}, "hostPath": {"path": str(ns.volume)}}
    claim = {**storage, "volumeName": ns.name, "resources": {"requests": {"storage": "1Gi"}}}
    ns.apply({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": ns.name}, "spec": volume})
    ns.apply({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}, "spec": claim})
    shm = "df --output=fstype,size /dev/shm | tail -1 | xargs"
    job = {
        "name": "j",
        "image": testbed.image("mpi"),
        "command": f'echo "$HF|$WHOLE|$PATCHED|$(cat /c/a.txt /s/token /d/data /again)|$({shm})"; ! touch /d/x',
        "shm": "256Mi",
        "secret_env": {"HF": "hub/token"},
        "env_from_secrets": ["hub"],
        "volumes": [
            "config_map:settings:/c",
            "secret:hub:/s",
            "pvc:data:/d:ro",
            {"pvc": "data", "mount": "/again", "sub_path": "data"},
        ],
        "service_account": "trainer",
        "node_selector": {"kubernetes.io/hostname": "node2"},
        "tolerations": ["spare:NoSchedule"],
        "worker_patch": {"spec": {"containers": [{"env": [{"name": "PATCHED", "value": "yes"}]}]}},
    }
    (tmp_path / "job.yaml").write_text(yaml.safe_dump(job))
    result = ns.mpilaunch("run", "-f", tmp_path / "job.yaml", check=True)
    assert result.stdout == "s3cret $(X)|all|yes|from a ConfigMaps3cret $(X)from a claimfrom a claim|tmpfs 262144\n"
    assert ns.launcher()["spec"]["nodeName"] == "node2"
    ns.kubectl("delete", "persistentvolume", ns.name, "--wait=false")


def test_gpus_give_the_slots_and_the_launcher_takes_none(ns, on_testbed):
    result = ns.mpilaunch(
        "run", "--name=j", "--image", testbed.image("mpi"), "--gpus=3", "printenv", "LOCAL_RANK", check=True
    )
    assert sorted(result.stdout.split()) == ["0", "1", "2"]
    assert "gpu" not in json.dumps(ns.launcher()["spec"]["containers"][0]["resources"])


def test_an_image_without_mpi_runs_programs_that_need_none(ns, layout):
    result = ns.mpilaunch("run", *job_flags(image="python", layout=layout), "python3", "probe.py", check=True)
    assert "without mpirun" in result.stderr
    seen = [(rank["env"]["RANK"], rank["env"]["FROM_THE_IMAGE"]) for rank in probes(result.stdout)]
    assert seen == [(str(rank), "yes, it is") for rank in range(4)]


@pytest.mark.parametrize(
    "sabotage",
    ["echo nonsense | tee /etc/ssh/sshd_config /etc/ssh/ssh_config; rm -rf /run/sshd", thorough("passwd -l root")],
)
def test_the_images_own_ssh_setup_does_not_matter(ns, sabotage):
    result = ns.mpilaunch("run", *job_flags(layout="job", slots=1), "--setup", sabotage, "hostname", check=True)
    assert sorted(result.stdout.split()) == ["j-0", "j-1"]


def test_timings_add_up_and_show_a_slow_setup(ns):
    result = ns.mpilaunch("run", *job_flags(), "--timings", "--setup=sleep 2", "true", check=True)
    line = re.search(r"the start took (\S+) s: (.*)", result.stderr)
    stages = {stage: float(seconds) for stage, seconds in re.findall(r"(\w+) (\S+) s", line[2])}
    assert list(stages) == ["submitting", "scheduling", "image", "rendezvous", "setup", "ranks"]
    assert stages["setup"] >= 2
    assert sum(stages.values()) == pytest.approx(float(line[1]), abs=0.05)
