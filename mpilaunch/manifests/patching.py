"""Merges a user's patch into a pod template, as kubectl's strategic merge would for the lists that matter."""

from __future__ import annotations

from typing import Any

from ..errors import InputError

# Items of these lists are matched by this field. Any other list is replaced.
_MERGE_KEYS = {
    "containers": "name",
    "initContainers": "name",
    "volumes": "name",
    "env": "name",
    "imagePullSecrets": "name",
    "volumeMounts": "mountPath",
    "ports": "containerPort",
}


def patch_pod(template: dict[str, Any], patch: dict[str, Any], key: str) -> dict[str, Any]:
    main = template["spec"]["containers"][0]
    patched: dict[str, Any] = _merge(template, patch, key, main["name"])
    if not patched["spec"].get("containers"):
        raise InputError(f"{key}.spec.containers: the pod needs its container. Remove this line.")
    patched_main, *sidecars = patched["spec"]["containers"]
    if patched_main.get("command") != main["command"] or "args" in patched_main:
        raise InputError(f"{key}: the container's command is mpilaunch's own. Use the job's `command` or `setup`.")
    for sidecar in sidecars:
        if "image" not in sidecar:
            raise InputError(
                f"{key}: the container {sidecar['name']!r} has no image. "
                f"To change the job's own container, call it {main['name']!r} or leave the name out."
            )
    if sidecars:
        # Kubernetes ends a native sidecar with the main container; an ordinary one would keep the Job alive.
        patched["spec"]["containers"] = [patched_main]
        native = [{**sidecar, "restartPolicy": "Always"} for sidecar in sidecars]
        patched["spec"]["initContainers"] = [*patched["spec"].get("initContainers", []), *native]
    return patched


def _merge(base: Any, patch: Any, path: str, main: str) -> Any:
    field = path.rpartition(".")[2]
    if base is not None and isinstance(base, dict | list) and not isinstance(patch, type(base)):
        raise InputError(f"{path}: expected a {'mapping' if isinstance(base, dict) else 'list'} here, as in a pod.")
    if isinstance(patch, dict):
        merged = dict(base) if isinstance(base, dict) else {}
        for name, value in patch.items():
            if value is None:
                merged.pop(name, None)
            else:
                merged[name] = _merge(merged.get(name), value, f"{path}.{name}", main)
        return merged
    if field in _MERGE_KEYS and isinstance(patch, list):
        return _merge_items(base or [], patch, path, main)
    return patch


def _merge_items(base: list[Any], patch: list[Any], path: str, main: str) -> list[Any]:
    field = path.rpartition(".")[2]
    merge_key = _MERGE_KEYS[field]
    items = {item[merge_key]: item for item in base}
    for index, item in enumerate(patch):
        identity = item.get(merge_key, main if field == "containers" else None) if isinstance(item, dict) else None
        if not isinstance(identity, str | int):
            raise InputError(f"{path}[{index}]: each item here is a mapping with a `{merge_key}`. Add one.")
        # These hold one of several kinds of source, so merging two would give an invalid mix.
        previous = None if field in ("env", "volumes") else items.get(identity)
        items[identity] = _merge(previous, item, f"{path}[{index}]", main)
    return list(items.values())
