"""A PyTorchJob. Its Master is worker 0, and the command runs once in each pod, with the operator's variables."""

from __future__ import annotations

import re

from ...spec.launchers import launcher_in
from ..draft import Draft
from ..fields import Field
from . import commands
from .pods import KUBEFLOWS, Replica
from .variables import field_of

_PLACE = ("MASTER_ADDR", "MASTER_PORT", "RANK", "WORLD_SIZE")
_TORCHRUN = ("MASTER_ADDR", "MASTER_PORT", "NNODES", "NODE_RANK", "NPROC_PER_NODE", "RDZV_ENDPOINT", "RDZV_ID")
_FROM_THE_OPERATOR = (*_PLACE, *(f"PET_{name}" for name in _TORCHRUN), "PYTHONUNBUFFERED", commands.FIRST_WORKER)
_READS_ITS_NAME = r"[(`]hostname *[|)`]|\$[{(]?HOSTNAME\b|\bmetadata\.name\b"


def read_pytorchjob(draft: Draft) -> None:
    spec = draft.root["spec"]
    roles = spec["pytorchReplicaSpecs"]
    counts = {role: roles[role]["replicas"].count(1) if roles[role] else 0 for role in ("Master", "Worker")}
    if counts["Master"] > 1 or not any(counts.values()):
        raise roles.refusal("a PyTorchJob has one Master, Workers, or both. Correct the replicas")
    replicas = [Replica(draft, roles[role], "pytorch", _labels(draft, role)) for role, count in counts.items() if count]
    first, usual = replicas[0], replicas[-1]
    draft.set("workers", roles, sum(counts.values()))
    host = commands.first_worker_pattern(draft, "master" if counts["Master"] else "worker")
    for each in replicas:
        commands.correct_master_address(draft, each.variables, host)
        _leave_to_the_operator(draft, each)
    per_pod = _take_the_index(usual, counts["Master"])
    _read_port(first, usual)
    usual.as_the_workers(keep_probes=True)
    elastic = _read_elastic_policy(draft, spec["elasticPolicy"])
    prepared = [
        each.variables.prepare(
            commands.with_our_first_worker(draft, each.command(), host), [*_FROM_THE_OPERATOR, *elastic, *per_pod]
        )
        for each in (usual, first)
    ]
    if first.uses_entrypoint != usual.uses_entrypoint:
        lacking = first if first.uses_entrypoint else usual
        raise lacking.container.refusal(
            "it has no `command`, and the other replica has. Add the image's ENTRYPOINT as one"
        )
    draft.keys.update({"entrypoint": True} if usual.uses_entrypoint else {})
    commands.set_commands(draft, "PyTorchJob", prepared)
    draft.keys["per_node"] = True
    draft.merge("imported", {"pod_env": per_pod})
    _read_processes(draft, spec["nprocPerNode"] or spec["elasticPolicy"]["nProcPerNode"])
    if first is not usual:
        _compare_master(draft, first, usual)
    has_our_names = not counts["Master"] and draft.chosen("name") == draft.name_as_written
    if not has_our_names and re.search(_READS_ITS_NAME, draft.whole_text):
        ours = "the Master is worker 0, and Workers count from 1" if counts["Master"] else "the job has another name"
        draft.notes.append(f"pods have other names than under the operator: {ours}. Take a pod's place from $RANK")


def _labels(draft: Draft, role: str) -> dict[str, str]:
    own = {"job-role": "master", "replica-index": "0"} if role == "Master" else {}
    return {"job-name": draft.name_as_written, "replica-type": role.lower(), **own}


def _take_the_index(worker: Replica, masters: int) -> dict[str, str]:
    """Returns the variables that each pod must work out."""
    label, variables = KUBEFLOWS + "replica-index", worker.variables
    if all(field_of(entry) != label for entry in variables.late.values()):
        return {}
    return variables.take_what_differs_by_pod({label: f"$(MPILAUNCH_POD_INDEX-{masters})"})


def _read_port(first: Replica, usual: Replica) -> None:
    for port in first.container["ports"].each():
        if port["name"].text() == "pytorchjob-port" and port["containerPort"]:
            for each in (first, usual):
                each.variables.forget("MASTER_PORT")
                each.variables.known["MASTER_PORT"] = port["containerPort"].text()


def _leave_to_the_operator(draft: Draft, replica: Replica) -> None:
    for name in ("RANK", "WORLD_SIZE", "MASTER_ADDR"):
        if replica.variables.forget(name):
            draft.notes.append(f"{name} in env has no effect: each pod gets its own value, as from the operator")


def _read_processes(draft: Draft, field: Field) -> None:
    is_launched = launcher_in(draft.keys["command"]) is not None
    if field.text() not in ("", "auto", "gpu", "cpu"):
        draft.set("slots", field, field.count(1))
        draft.merge("imported", {"counts_processes": True})
        if not is_launched and field.count(1) > 1:
            draft.notes.append("WORLD_SIZE counts nprocPerNode, so the command must start that many in each pod")
    elif field and not draft.chosen("gpus") and not draft.chosen("slots"):
        draft.notes.append(f"nprocPerNode: {field.text()} would count the node's CPUs, so it is 1; --slots sets it")


def _read_elastic_policy(draft: Draft, policy: Field) -> list[str]:
    """Returns the variables that it sets."""
    if policy.value is None:
        return []
    size = draft.keys["workers"]
    least, most = policy["minReplicas"].count(size), policy["maxReplicas"].count(size)
    if 0 < least < most and str(draft.chosen("workers")).isdecimal() and least <= int(draft.chosen("workers")):
        draft.set("min_workers", policy["minReplicas"] or policy["maxReplicas"], least)
    if most > size:
        draft.notes.append(f"elasticPolicy: the job grows beyond {size} workers only with `mpilaunch scale`")
    env = {"PET_RDZV_BACKEND": policy["rdzvBackend"].text() or "c10d"}
    if policy["rdzvHost"] and env["PET_RDZV_BACKEND"] != "c10d":
        env["PET_RDZV_ENDPOINT"] = f"{policy['rdzvHost'].text()}:{policy['rdzvPort'].count(23456)}"
    settings = [f"{each['key'].text()}={each['value'].text()}" for each in policy["rdzvConf"].each()]
    optional = {"MAX_RESTARTS": policy["maxRestarts"].text(), "RDZV_ID": policy["rdzvId"].text()}
    optional |= {"RDZV_CONF": ",".join(settings), "STANDALONE": "1" * (policy["standalone"].take() is True)}
    env |= {f"PET_{name}": value for name, value in optional.items() if value}
    draft.merge("env", env)
    return list(env)


def _compare_master(draft: Draft, master: Replica, worker: Replica) -> None:
    """All pods come from one template. The Master keeps its own command and plain variables."""

    def gpus(replica: Replica) -> list[str]:
        amounts = {
            **replica.container["resources"]["requests"].texts(),
            **replica.container["resources"]["limits"].texts(),
        }
        return [count for name, count in amounts.items() if name.endswith("/gpu") and count != "0"]

    if master.container["image"].text() != worker.container["image"].text() and "image" not in draft.overrides.values:
        raise master.container["image"].refusal("all pods have one image here. Use the Worker's, or give --image")
    if gpus(master) != gpus(worker) and "gpus" not in draft.overrides.values:
        raise master.container["resources"].refusal("all pods have the same GPUs here. Match them, or give --gpus")
    ours, theirs = master.variables, worker.variables
    draft.merge("imported", {"master_env": {k: v for k, v in ours.known.items() if theirs.known.get(k) != v}})
    if theirs.known.keys() - ours.known.keys() or (ours.late, ours.secrets) != (theirs.late, theirs.secrets):
        draft.notes.append("the Master also gets the Worker's variables, and of its own only those with plain values")
    pairs = [(master.container, worker.container), (master.spec, worker.spec)]
    pairs += [(master.field["template"]["metadata"], worker.field["template"]["metadata"])]
    for own, usual in pairs:
        for name in dict.fromkeys([*own.names(), *usual.names()]):
            differs = own[name].value != usual[name].value
            if differs and name not in ("name", "image", "command", "args", "env", "containers", "restartPolicy"):
                draft.notes.append(f"{own[name].name} has no effect: every pod has the Worker's")
            if name != "containers":
                own[name].take()
    if master.sidecars != worker.sidecars:
        draft.notes.append("the Master's other containers have no effect: every pod has the Worker's")
