"""A Volcano Job. Each task is a role, and the plugins say what its pods get."""

from __future__ import annotations

import json

from ...runtime.pod.imported import VOLCANO_FOLDER
from ..draft import Draft
from ..fields import Field
from .pods import merged
from .roles import INDEX, Role, pods_of_the_only_role, read_roles

_PLUGINS = ("svc", "env", "ssh", "pytorch", "mpi", "tensorflow", "ray")
_TENSORFLOW_ROLES = ("ps", "worker", "chief", "evaluator")
_HOST_FILES = {
    "volumes": [{"name": "volcano-hosts", "emptyDir": {}}],
    "containers": [{"volumeMounts": [{"name": "volcano-hosts", "mountPath": VOLCANO_FOLDER}]}],
}


def read_volcano_job(draft: Draft) -> None:
    spec = draft.root["spec"]
    tasks = [each for each in spec["tasks"].each() if each["replicas"].count(0)]
    if not tasks:
        raise spec["tasks"].refusal("there is no task with replicas. Add one")
    roles = [_role(draft, task, spec["tasks"].each().index(task), len(tasks) == 1) for task in tasks]
    plugins = {name: _arguments(spec["plugins"][name]) for name in spec["plugins"].names() if name in _PLUGINS}
    _apply_plugins(draft, plugins, roles)
    _read_policies(draft, spec, roles)
    _read_scheduling(draft, spec, sum(role.pods for role in roles))
    _read_volumes(draft, spec["volumes"], roles)
    read_roles(draft, "Volcano", roles)


def _role(draft: Draft, task: Field, position: int, is_alone: bool) -> Role:
    job, name, pod = draft.name_as_written, task["name"].text() or f"default{position}", task["template"]["spec"]
    pods = pods_of_the_only_role(draft, task["replicas"].count(0)) if is_alone else task["replicas"].count(0)
    own = f"{job}-{name}-{INDEX}"
    role = Role(name, task, pods, f"{pod['hostname'].text() or own}.{pod['subdomain'].text() or job}")
    marks = {"job-name": job, "task-spec": name, "task-index": INDEX}
    role.pod_fields = {"metadata.name": own, **{f"volcano.sh/{key}": text for key, text in marks.items()}}
    task["template"]["metadata"]["name"].take()
    draft.pass_over(task["dependsOn"], "all commands start together, once every pod is up")
    return role


def _arguments(plugin: Field) -> dict[str, str]:
    plugin.take()
    return dict(word.lstrip("-").partition("=")[::2] for word in plugin.words())


def _hosts(role: Role | None) -> list[str]:
    return [role.host.replace(INDEX, str(index)) for index in range(min(role.pods, 1 << 12))] if role else []


def _apply_plugins(draft: Draft, plugins: dict[str, dict[str, str]], roles: list[Role]) -> None:
    def named(plugin: str, part: str) -> Role | None:
        return next((role for role in roles if role.name == plugins[plugin].get(part, part)), None)

    shared: dict[str, str] = {}
    for role in roles if plugins.keys() - {"env", "ssh"} else ():
        stem = f"VC_{role.name.upper().replace('-', '_')}"
        shared |= {f"{stem}_HOSTS": ",".join(_hosts(role)), f"{stem}_NUM": str(role.pods)}
        role.patch = {"spec": _HOST_FILES}
    shared |= dict.fromkeys(("VC_TASK_INDEX", "VK_TASK_INDEX"), INDEX) if "env" in plugins else {}
    if "pytorch" in plugins and (master := named("pytorch", "master")):
        worker = named("pytorch", "worker")
        shared |= {"MASTER_ADDR": _hosts(master)[0], "MASTER_PORT": plugins["pytorch"].get("port", "23456")}
        shared["WORLD_SIZE"] = str(master.pods + (worker.pods if worker else 0))
        master.variables["RANK"] = "0"
        for role in filter(None, [worker]):
            role.variables["RANK"] = f"{INDEX[:-1]}+1)"
    if "mpi" in plugins and (master := named("mpi", "master")):
        master.variables["MPI_HOST"] = ",".join(_hosts(named("mpi", "worker")))
    if "tensorflow" in plugins and sum(role.pods for role in roles) > 1:
        parts = {part: found for part in _TENSORFLOW_ROLES if (found := named("tensorflow", part))}
        port = plugins["tensorflow"].get("port", "2222")
        cluster = json.dumps({part: [f"{host}:{port}" for host in _hosts(role)] for part, role in parts.items()})
        for part, role in parts.items():
            role.variables["TF_CONFIG"] = f'{{"cluster": {cluster}, "task": {{"type": "{part}", "index": {INDEX}}}}}'
    if "ray" in plugins and (head := named("ray", "head")):
        _start_ray(draft, plugins["ray"], head, named("ray", "worker"))
    ssh = plugins.get("ssh", {})
    for role in roles:
        role.variables = {**shared, **role.variables}
        if plugins.keys() & {"ssh", "mpi"}:
            role.imported = {"ssh_folder": ssh.get("ssh-key-file-path", "/root/.ssh"), "ssh_port": ssh.get("ssh-port")}
    if ssh.keys() & {"ssh-private-key", "ssh-public-key"}:
        draft.notes.append("the ssh plugin's own keys have no effect: the pods get the job's")


def _start_ray(draft: Draft, given: dict[str, str], head: Role, worker: Role | None) -> None:
    """This plugin writes the commands itself."""
    port = given.get("port", "6379")
    ports = (
        f"--dashboard-port={given.get('dashboardPort', 8265)}",
        f"--ray-client-server-port={given.get('clientPort', 10001)}",
    )
    start = ["ray", "start", "--block"]
    head.keys = {"command": [*start, "--head", "--dashboard-host=0.0.0.0", f"--port={port}", *ports]}
    for role in filter(None, [head, worker]):
        role.keys = {"command": [*start, f"--address={_hosts(head)[0]}:{port}"], **role.keys, "entrypoint": False}
    draft.notes.append("the ray plugin's Service is not made: reach the head with `mpilaunch forward`")


def _read_policies(draft: Draft, spec: Field, roles: list[Role]) -> None:
    deciding: dict[str, None] = {}
    for owner, policies in [(roles, spec["policies"]), *(([role], role.source["policies"]) for role in roles)]:
        for policy in policies.each():
            events, action = {policy["event"].text(), *policy["events"].words()} - {""}, policy["action"].text()
            if action == "CompleteJob" and events == {"TaskCompleted"}:
                deciding |= dict.fromkeys(role.name for role in owner)
            elif action.startswith("Restart") and events and not policy["exitCode"]:
                key = "retries" if events & {"PodFailed", "TaskFailed", "*"} else "recoveries"
                draft.keys[key] = min(spec["maxRetry"].count(0) or 3, 1000)
            elif action not in ("AbortJob", "TerminateJob") or policy["exitCode"]:
                draft.pass_over(policy, "any pod's failure fails the attempt")
    spec["maxRetry"].take()
    for role in roles:
        role.is_service = bool(deciding) and role.name not in deciding
    if len(deciding) > 1:
        draft.notes.append(f"the job completes when all of {', '.join(deciding)} have, and not with the first")
    if len(roles) > 1 and not deciding:
        draft.notes.append("no task has the policy TaskCompleted: CompleteJob, so the job runs until all have ended")


def _read_scheduling(draft: Draft, spec: Field, pods: int) -> None:
    draft.set("priority_class", spec["priorityClassName"])
    if spec["minAvailable"].count(pods) < pods:
        draft.pass_over(spec["minAvailable"], "a job starts only with all of its workers")
    draft.set("scheduler", spec["schedulerName"])
    draft.keys.setdefault("scheduler", "volcano")
    if draft.keys["scheduler"] == "volcano" and draft.ask_the_cluster("volcano", None) == {}:
        draft.notes.append("this cluster has no Volcano, so the job gets no gang and no Volcano queue")
        spec["queue"].take()
        del draft.keys["scheduler"]
    elif draft.keys["scheduler"] == "volcano" and "queue" not in draft.keys:
        draft.set("queue", spec["queue"])
        draft.keys["gang"] = "volcano"


def _read_volumes(draft: Draft, volumes: Field, roles: list[Role]) -> None:
    for number, volume in enumerate(volumes.each()):
        name, claim = f"volcano-{number}", volume["volumeClaimName"].text()
        if not claim:
            claim = f"{draft.name_as_written}-volume-{number}"
            volume["volumeClaim"].take()
            draft.notes.append(f"no claim is made here: create {claim} with kubectl first")
        mount = {"name": name, "mountPath": volume["mountPath"].text()}
        source = {"name": name, "persistentVolumeClaim": {"claimName": claim}}
        for role in roles:
            role.patch = merged(role.patch, {"spec": {"volumes": [source], "containers": [{"volumeMounts": [mount]}]}})
