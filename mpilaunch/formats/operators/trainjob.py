"""A TrainJob: its runtime's JobSet, with the job's own changes and the variables of the runtime's framework."""

from __future__ import annotations

import math
import re
from typing import Any

from ...spec.quantities import parse_cpus
from ..draft import Draft
from ..fields import Field
from . import commands
from .jobset import roles_of
from .mpijob import read_launcher_and_workers
from .pods import Replica, merged
from .roles import INDEX, Role, pods_of_the_only_role, read_roles

RUNTIME_KINDS = ("ClusterTrainingRuntime", "TrainingRuntime")
_STEP = "trainer.kubeflow.org/trainjob-ancestor-step"
_PORT = "29500"
_FIRST, _PODS, _SLOTS = f"$({commands.FIRST_WORKER})", "$(MPILAUNCH_PODS)", "$(MPILAUNCH_SLOTS)"
_VARIABLES = {
    "torch": {
        "PET_NNODES": _PODS,
        "PET_NPROC_PER_NODE": _SLOTS,
        "PET_NODE_RANK": INDEX,
        "PET_MASTER_ADDR": _FIRST,
        "PET_MASTER_PORT": _PORT,
    },
    "jax": {"JAX_NUM_PROCESSES": _PODS, "JAX_PROCESS_ID": INDEX, "JAX_COORDINATOR_ADDRESS": f"{_FIRST}:{_PORT}"},
    "xgboost": {
        "DMLC_TRACKER_URI": _FIRST,
        "DMLC_TRACKER_PORT": _PORT,
        "DMLC_TASK_ID": INDEX,
        "DMLC_NUM_WORKER": "$(MPILAUNCH_ALL_SLOTS)",
    },
}
# The framework of each stock runtime, by a word of its name.
_STOCK = {"mpi|deepspeed|mlx": "mpi", "jax": "jax", "xgboost": "xgboost", "flux": "flux", "": "torch"}
_STOCK_TORCH_IMAGE = "pytorch/pytorch:2.13.0-cuda13.0-cudnn9-runtime"


def read_trainjob(draft: Draft) -> None:
    spec, trainer = draft.root["spec"], draft.root["spec"]["trainer"]
    runtime = _runtime(draft, spec["runtimeRef"])
    policy, jobset = runtime["mlPolicy"], runtime["template"]["spec"]
    framework = next((name for name in ("mpi", "flux", *_VARIABLES) if policy[name].value is not None), "")
    jobs = {each["name"].text(): each for each in jobset["replicatedJobs"].each()}
    steps = {name: job["template"]["metadata"]["labels"][_STEP].text() for name, job in jobs.items()}
    main = next((name for name in jobs if steps[name] == "trainer"), "launcher" if framework == "mpi" else "node")
    nodes = pods_of_the_only_role(draft, trainer["numNodes"].count(policy["numNodes"].count(1)))
    if trainer["command"].words() == ["tune", "run"] and not draft.given_command:
        raise trainer["command"].refusal("the operator would choose the recipe. Write the whole `tune run` command")
    draft.merge("labels", draft.without_our_labels(spec["labels"].texts()))
    draft.merge("annotations", spec["annotations"].texts())
    spec["managedBy"].take()
    for kind, gang in {"volcano": "volcano", "coscheduling": "coscheduling"}.items():
        draft.keys.update({"gang": gang} if runtime["podGroupPolicy"][kind].value is not None else {})
    is_stock_mpi = framework == "mpi" and jobs.keys() == {"launcher", "node"}
    roles = {role.name: role for role in roles_of(draft, jobset, {} if is_stock_mpi else {main: nodes})}
    if trainer and main not in roles:
        raise trainer.refusal(f"its runtime has no job with the label {_STEP}: trainer. Add that")
    changes = _changes(draft, spec, main, is_stock_mpi, list(roles))
    for name, role in roles.items():
        template = role.source["template"].take()
        for change in changes[name]:
            template = merged(template, change)
        role.source = draft.made_up(f"{name} of the runtime", {"template": template})
        role.is_an_aside = name.endswith("-initializer")
        role.main_container = "node" if name in (main, "node") else name
    asked = trainer["numProcPerNode"] or policy[framework or "torch"]["numProcPerNode"]
    if is_stock_mpi:
        return _read_mpi(draft, policy["mpi"], roles, nodes, asked)
    for role in roles.values() if framework == "mpi" else ():
        policy["mpi"]["mpiImplementation"].take()
        role.imported = {"ssh_folder": policy["mpi"]["sshAuthMountPath"].text() or "/root/.ssh"}
    if main in roles:
        _equip(draft, roles[main], framework, asked)
    draft.forget("workers")
    read_roles(draft, "TrainJob", list(roles.values()))
    if framework == "flux":
        draft.notes.append("Flux is not started: mpirun starts the command on every slot")
        for key in ("per_node", "torch_env", "imported"):
            draft.keys.pop(key, None)


def _runtime(draft: Draft, reference: Field) -> Field:
    name, kind = reference["name"].text(), reference["kind"].text() or RUNTIME_KINDS[0]
    reference["apiGroup"].take()
    if not name or kind not in RUNTIME_KINDS:
        raise reference.refusal(f"it needs a name, and {' or '.join(RUNTIME_KINDS)} as its kind. Correct it")
    for other in draft.others:
        if (other["kind"].text(), other["metadata"]["name"].text()) == (kind, name):
            draft.also_read(other["spec"])
            draft.others.remove(other)
            return other["spec"]
    found = draft.ask_the_cluster(kind, name)
    if found:
        draft.notes.append(f"the runtime {name} is read from the cluster")
        return draft.made_up(f"the runtime {name}", found.get("spec"))
    framework = next(each for words, each in _STOCK.items() if re.search(words, name))
    where = (
        "neither in this file nor in the cluster" if found == {} else "not in this file, and the cluster did not say"
    )
    draft.notes.append(f"the runtime {name} is {where}, so a stock one for {framework} stands in")
    container = {"name": "node", **({"image": _STOCK_TORCH_IMAGE} if name == "torch-distributed" else {})}
    pod = {"spec": {"template": {"spec": {"containers": [container]}}}}
    jobs = [{"name": each, "template": pod} for each in (["launcher", "node"] if framework == "mpi" else ["node"])]
    policy = {framework: {"runLauncherAsNode": True} if framework == "mpi" else {}}
    return draft.made_up(f"the runtime {name}", {"mlPolicy": policy, "template": {"spec": {"replicatedJobs": jobs}}})


def _changes(draft: Draft, spec: Field, main: str, is_mpi: bool, roles: list[str]) -> dict[str, list[Any]]:
    """To each role's pod template, in the order in which they apply."""
    changes: dict[str, list[Any]] = {name: [] for name in roles}

    def add(role: Field | str, change: Any, source: Field) -> None:
        if (name := role if isinstance(role, str) else role.text()) not in changes:
            raise source.refusal(f"its runtime has no job {name!r}. Put the runtime into this file, or remove this")
        changes[name].append(change)

    for each in (*spec["podSpecOverrides"].each(), *spec["podTemplateOverrides"].each()):
        own = {key: each[key].take() for key in each.names() if key != "targetJobs"}
        for target in each["targetJobs"].each():
            add(target["name"], own if "podTemplateOverrides" in each.path else {"spec": own}, target)
    for patch in spec["runtimePatches"].each():
        patch["manager"].take(), patch["time"].take()
        template = patch["trainingRuntimeSpec"]["template"]
        draft.merge("labels", draft.without_our_labels(template["metadata"]["labels"].texts()))
        draft.merge("annotations", template["metadata"]["annotations"].texts())
        for job in template["spec"]["replicatedJobs"].each():
            add(job["name"], job["template"]["spec"]["template"].take() or {}, job)
    trainer = spec["trainer"]
    shared = {"env": trainer["env"].take(), "resources": trainer["resourcesPerNode"].take()}
    own = {key: trainer[key].words() for key in ("command", "args")} | {"image": trainer["image"].text()}
    if trainer:
        add(main, _to_container("node", {**shared, **own}), trainer)
    if is_mpi:  # The ranks run there.
        add("node", _to_container("node", {**shared, "image": own["image"]}), trainer)
    for part in ("dataset", "model"):
        if given := spec["initializer"][part]:
            uri = [{"name": "STORAGE_URI", "value": given["storageUri"].text()}] if given["storageUri"] else []
            secrets = [{"secretRef": given["secretRef"].take()}] if given["secretRef"] else []
            own = {"env": [*uri, *(each.take() for each in given["env"].each())], "envFrom": secrets}
            add(f"{part}-initializer", _to_container(f"{part}-initializer", own), given)
    return changes


def _to_container(name: str, keys: dict[str, Any]) -> dict[str, Any]:
    return {"spec": {"containers": [{"name": name, **{key: value for key, value in keys.items() if value}}]}}


def _equip(draft: Draft, role: Role, framework: str, asked: Field) -> None:
    role.variables |= _VARIABLES.get(framework, {})
    resources = Replica(draft.for_a_part(), role.source, "node").container["resources"]
    amounts = {**resources["limits"].texts(), **resources["requests"].texts()}
    gpus = next((int(count) for name, count in amounts.items() if "gpu" in name and count.isdecimal()), 0)
    if asked.text().isdecimal():
        role.keys["slots"] = asked.count(1)
    elif framework == "torch" and not draft.chosen("gpus") and (not gpus or asked.text() == "cpu"):
        try:
            role.keys["slots"] = math.ceil(parse_cpus(draft.chosen("cpus") or amounts.get("cpu", 1)))
        except ValueError as error:
            raise resources.refusal(str(error)) from None


def _read_mpi(draft: Draft, policy: Field, roles: dict[str, Role], nodes: int, asked: Field) -> None:
    """The launcher is ours, so with `runLauncherAsNode` its share goes to a worker: there are `numNodes` either way."""
    launcher, worker = (Replica(draft, roles[name].source, "node") for name in ("launcher", "node"))
    draft.keys["workers"] = nodes
    policy["runLauncherAsNode"].take(), policy["mpiImplementation"].take()
    draft.pass_over(policy["sshAuthMountPath"], "mpilaunch brings its own keys")
    limits = {**worker.container["resources"]["limits"].texts(), **worker.container["resources"]["requests"].texts()}
    gpus = str(draft.chosen("gpus") or next((count for name, count in limits.items() if "gpu" in name), 1))
    is_told = asked.path[1:3] == ("spec", "trainer") or asked.count(1) > 1
    draft.keys["slots"] = asked.count(1) if is_told else max(1, int(gpus)) if gpus.isdecimal() else 1
    launcher.container["resources"].take()
    read_launcher_and_workers(draft, launcher, worker, "node-0", passes_on_everything=False)
