"""Roles whose commands run once in each pod, as written, with the operator's variables and host names."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

from ...runtime.pod.imported import POD_FACTS, expand
from ...spec.fields import room_beside, slug
from ...spec.groups import KEYS_OF_A_GROUP, MAX_GROUP_NAME_LENGTH, TAKEN_NAMES
from ..draft import Draft
from ..fields import Field
from . import commands
from .pods import Replica, merged

INDEX, JOB_INDEX = "$(MPILAUNCH_POD_INDEX)", "$(MPILAUNCH_JOB_INDEX)"
_WAITS = re.compile(r"\b(until|while|nslookup|ping|nc|getent)\b")


@dataclass
class Role:
    """Its texts are in Kubernetes' notation, and may have the facts of runtime/pod/imported.py."""

    name: str
    source: Field  # It has the pod's `template`.
    pods: int
    host: str
    pods_per_job: int = 0  # If it has several Jobs.
    main_container: str = ""
    variables: dict[str, str] = field(default_factory=dict)
    pod_fields: dict[str, str] = field(default_factory=dict)  # What a fieldRef gives, by the key of a label or path.
    patch: dict[str, Any] = field(default_factory=dict)
    keys: dict[str, Any] = field(default_factory=dict)
    imported: dict[str, Any] = field(default_factory=dict)
    is_service: bool = False
    is_an_aside: bool = False  # Such as an initializer, for which --image and --gpus are not meant.
    after: list[str] = field(default_factory=list)


def pods_of_the_only_role(draft: Draft, written: int) -> int:
    given = draft.overrides.values.get("workers")
    return draft.overrides.applied_to({"command": "true"}).workers if given else written


def read_roles(draft: Draft, origin: str, roles: list[Role]) -> None:
    """One role is a plain job, and several are groups."""
    if len(roles) == 1:
        return _read_role(draft, origin, roles[0], {})
    for key in draft.overrides.values.keys() & {"command", "workers"} | ({"command"} if draft.arguments else set()):
        problem = f"its roles each have their own, so {draft.overrides.name_of(key)} has no place"
        raise draft.root["spec"].refusal(f"{problem}. Edit the file, or what `convert` makes of it")
    names = _group_names(roles)
    groups = {}
    for role in roles:
        own = draft.for_a_part()
        _read_role(own, origin, role, names)
        groups[names[role.name]] = {**({"service": True} if role.is_service else {}), **_lifted(draft, own, role)}
    for key, value in list(groups[names[roles[0].name]].items()):
        if key not in ("service", "workers", "imported") and all(own.get(key) == value for own in groups.values()):
            draft.keys[key] = value
            groups = {name: {each: own[each] for each in own if each != key} for name, own in groups.items()}
    draft.keys["groups"] = groups
    if len(name := draft.keys.get("name", "")) > room_beside(groups) and "name" not in draft.overrides.values:
        draft.keys["name"] = slug(name, room_beside(groups))
        draft.notes.append(f"the job is called {draft.keys['name']}, to fit a host name")


def _group_names(roles: list[Role]) -> dict[str, str]:
    names: dict[str, str] = {}
    for number, role in enumerate(roles):
        name = slug(role.name, MAX_GROUP_NAME_LENGTH)
        is_taken = name in (*TAKEN_NAMES, *names.values())
        if role.name in names:
            raise role.source.refusal(f"two roles are called {role.name}. Rename one")
        names[role.name] = f"{slug(name, MAX_GROUP_NAME_LENGTH - 3)}-{number}" if is_taken else name
    return names


def _lifted(draft: Draft, own: Draft, role: Role) -> dict[str, Any]:
    """Moves to the job what a group cannot have, and leaves out what a flag gives."""
    kept: dict[str, Any] = {"gpus": 0} if role.is_an_aside and "gpus" in draft.overrides.values else {}
    for key, value in own.keys.items():
        flag = None if role.is_an_aside and key in ("image", "gpus") else draft.overrides.values.get(key)
        if key not in KEYS_OF_A_GROUP:
            if str(draft.keys.setdefault(key, value)) != str(value) and flag is None:
                draft.notes.append(f"all groups have one {key}, {draft.keys[key]}, so {role.name}'s has no effect")
        elif isinstance(flag, dict) and isinstance(value, dict):
            kept[key] = {name: each for name, each in value.items() if name not in flag or key == "worker_patch"}
        elif flag is None and value not in (None, {}) and (value != [] or key == "command"):
            kept[key] = value
    return kept


def _read_role(draft: Draft, origin: str, role: Role, groups: dict[str, str]) -> None:
    replica = Replica(draft, role.source, role.main_container)
    per_pod = replica.variables.take_what_differs_by_pod(role.pod_fields)
    for name, text in role.variables.items():  # The operator's come last, and so win.
        replica.variables.forget(name)
        per_pod.pop(name, None)
        is_fixed = not re.search(r"\$\(", text)
        (replica.variables.known if is_fixed else per_pod)[name] = expand(text, lambda _: None) if is_fixed else text
    replica.as_the_workers(keep_probes=True)
    draft.keys.update({"entrypoint": True} if replica.uses_entrypoint else {})
    commands.set_commands(draft, origin, [replica.variables.prepare(replica.command(), per_pod)])
    draft.keys.update(workers=role.pods, per_node=True, torch_env=False, **role.keys)
    for name in role.after:
        if name not in list(groups)[: list(groups).index(role.name) if groups else 0]:
            raise role.source.refusal(f"it waits for {name}, which is no earlier role. Correct the name or the order")
    after = [groups[name] for name in role.after]
    if after:
        draft.notes.append(f"{role.name} holds its nodes from the start, also while it waits for {', '.join(after)}")
    own = {"host": role.host, "pods_per_job": role.pods_per_job, "pod_env": per_pod, "after": after, **role.imported}
    own["has_long_hostname"] = replica.spec["setHostnameAsFQDN"].take() is True
    draft.merge("imported", {"origin": origin, **{key: value for key, value in own.items() if value}})
    _finish_the_patch(draft, role, [*role.variables, *per_pod])


def _finish_the_patch(draft: Draft, role: Role, variables: list[str]) -> None:
    # Selectors and other containers find the operator's labels, where those are the same in every pod.
    fixed = {key: text for key, text in role.pod_fields.items() if "/" in key and "$(" not in text}
    marks = {key: text for key, text in fixed.items() if key in draft.whole_text}
    labels = {key: text for key, text in marks.items() if len(text) < 64}
    patch = merged(draft.keys.get("worker_patch", {}), role.patch)
    patch = merged(patch, {"metadata": {"labels": labels, "annotations": marks}} if marks else {})
    stem = role.host.partition("-")[0]
    theirs = re.compile("|".join(map(re.escape, [*variables, *POD_FACTS, "/etc/volcano", "completion-index"])))
    pod = patch.get("spec", {})
    first = pod.get("initContainers") if isinstance(pod.get("initContainers"), list) else []
    for container in (each for each in [*first, *pod.get("containers", [])[1:]] if isinstance(each, dict)):
        text, name = json.dumps([container.get(key) for key in ("command", "args", "env")]), container.get("name")
        names_a_pod = re.search(rf"\b{re.escape(stem)}[-\w]*-\d+\.\w", text)
        if container in first and not container.get("restartPolicy") and _WAITS.search(text):
            if names_a_pod or theirs.search(text):
                first.remove(container)
                draft.notes.append(f"the init container {name} is left out: it waits for pods that start with its own")
        elif names_a_pod or theirs.search(text):
            draft.notes.append(f"the container {name} gets neither the operator's variables nor its host names")
    draft.keys.update({"worker_patch": patch} if patch else {})
