"""A replica's pod template: what has a key goes there, and the rest of what Kubernetes knows into a patch."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ...runtime.model.podstate import QUEUE_LABEL
from ..draft import Draft
from ..fields import Field
from .variables import Variables, field_of

KUBEFLOWS = "training.kubeflow.org/"
_POD_FIELDS = (
    "affinity dnsConfig dnsPolicy hostAliases hostIPC hostPID hostUsers imagePullSecrets initContainers nodeName "
    "nodeSelector os overhead preemptionPolicy priorityClassName readinessGates resourceClaims resources "
    "runtimeClassName schedulerName schedulingGates securityContext shareProcessNamespace tolerations "
    "topologySpreadConstraints volumes"
)
_CONTAINER_FIELDS = "envFrom imagePullPolicy lifecycle ports securityContext volumeDevices volumeMounts"
_PROBES = ("readinessProbe", "livenessProbe", "startupProbe")
_FOR_EVERY_POD = {"nodeSelector": "node_selector", "tolerations": "tolerations"}
_OF_AN_OPERATOR = r"[\w.]*(kubeflow\.org|jobset\.sigs\.k8s\.io)/|(replica-(index|type)|job-role)$"
_A_LABEL = r"[a-z0-9]([-.a-z0-9]{0,61}[a-z0-9])?"
_SOURCES = {"persistentVolumeClaim": "claimName", "hostPath": "path", "configMap": "name", "secret": "secretName"}
_KINDS = dict(zip(_SOURCES, ("pvc", "host_path", "config_map", "secret"), strict=True))


class Replica:
    def __init__(self, draft: Draft, field: Field, main_name: str = "", labels: Mapping[str, str] = {}) -> None:
        """`labels` are Kubeflow's for all of these pods, without their prefix."""
        self._labels = {KUBEFLOWS + key: value for key, value in labels.items()}
        self.field = field
        self.spec = field["template"]["spec"]
        containers = self.spec["containers"].each()
        if not containers:
            raise self.spec["containers"].refusal("the pod has no container. Add one")
        named = [each for each in containers if each["name"].text() == main_name]
        # A network's daemon may be listed before the program.
        with_devices = [each for each in containers if "/" in "".join(each["resources"]["limits"].names())]
        self.container = [*named, *with_devices, *containers][0]
        self.variables = Variables(self.container, draft.overrides.values.get("env", {}), self._labels)
        self._draft = draft
        self.sidecars = [each.take() for each in containers if each is not self.container]
        for policy in (field["restartPolicy"], self.spec["restartPolicy"]):
            if policy.text() != "Never" and draft.chosen("retries") is None:
                draft.pass_over(policy, "a failure restarts the whole job, and only if it has retries")

    @property
    def uses_entrypoint(self) -> bool:
        return not self.container["command"].words() and not self._draft.given_command

    def command(self) -> list[str]:
        """In Kubernetes' notation. A command on our own command line takes the place of the container's."""
        command, arguments = self.container["command"].words(), self.container["args"].words()
        given = self._draft.given_command
        if given:
            return given if command else [*given, *arguments]
        if not command and self._draft.overrides.values.get("entrypoint") is False:
            raise self.container.refusal("it has no command. Give one after `--`, or drop --no-entrypoint")
        return [*command, *arguments]

    def as_the_workers(self, launcher: Replica | None = None, keep_probes: bool = False) -> None:
        draft, spec, container = self._draft, self.spec, self.container
        draft.set("image", container["image"])
        draft.set("workdir", container["workingDir"])
        draft.set("grace", spec["terminationGracePeriodSeconds"])
        draft.set("time_limit", spec["activeDeadlineSeconds"])
        draft.set("host_network", spec["hostNetwork"])
        draft.set("service_account", spec["serviceAccountName"] or spec["serviceAccount"])
        draft.merge("env", self.variables.known)
        draft.merge("secret_env", self.variables.secrets)
        patch = self.patch(list(self.variables.late.values()), keep_probes)
        pod, main = patch["spec"], patch["spec"]["containers"][0]
        main["resources"] = self._lift_resources(container["resources"])
        draft.set("image_pull_policy", container["imagePullPolicy"], main.pop("imagePullPolicy", None))
        for name, key in {"priorityClassName": "priority_class", "schedulerName": "scheduler"}.items():
            draft.set(key, spec[name], pod.pop(name, None))
        secrets = [each["name"].text() for each in spec["imagePullSecrets"].each()]
        draft.set("image_pull_secrets", spec["imagePullSecrets"], pod.pop("imagePullSecrets", None) and secrets)
        for name, key in _FOR_EVERY_POD.items():
            if not launcher or not launcher.spec[name] or launcher.spec[name].value == spec[name].value:
                value = pod.pop(name, None)
                draft.set(key, spec[name], spec[name].texts() if name == "nodeSelector" else value)
        if not draft.keys.get("on_launcher") and not self.sidecars and not spec["initContainers"]:
            self._lift_volumes(pod, main)
        draft.merge("worker_patch", tidy(patch))

    def patch(self, env: list[dict[str, Any]], keep_probes: bool = False) -> dict[str, Any]:
        metadata, container = self.field["template"]["metadata"], self.container
        main = {name: container[name].take() for name in _CONTAINER_FIELDS.split()}
        for name in _PROBES:
            if keep_probes and name != "readinessProbe":
                main[name] = container[name].take()
            else:
                self._draft.pass_over(container[name], "mpilaunch watches its pods itself")
        labels = self._draft.without_our_labels(metadata["labels"].texts())
        self._draft.set("queue", metadata["labels"][QUEUE_LABEL], labels.pop(QUEUE_LABEL, None))
        # Selectors and other containers look for it.
        name = self._labels.get(KUBEFLOWS + "job-name", "")
        if KUBEFLOWS + "job-name" in self._draft.whole_text and re.fullmatch(_A_LABEL, name):
            labels[KUBEFLOWS + "job-name"] = name
        for entry in env:
            key = field_of(entry)
            if re.match(_OF_AN_OPERATOR, key) and key not in {**labels, **metadata["annotations"].texts()}:
                self._draft.notes.append(f"{entry['name']} will be empty: only the operator gives a pod {key}")
        pod = {name: self.spec[name].take() for name in _POD_FIELDS.split()}
        return {
            "metadata": {"labels": labels, "annotations": metadata["annotations"].texts()},
            "spec": {**pod, "containers": [{**main, "env": env}, *self.sidecars]},
        }

    def _lift_resources(self, resources: Field) -> dict[str, Any]:
        """Returns what no key can say, such as a request below its limit."""
        draft, requests, limits = self._draft, resources["requests"].texts(), resources["limits"].texts()
        for name in list({**requests, **limits}):
            key = {"cpu": "cpus", "memory": "memory", "nvidia.com/gpu": "gpus"}.get(name)
            amount = limits.get(name) or requests[name]
            is_exact = name in limits and requests.get(name, amount) == amount
            if is_exact or "/" in name or key in draft.overrides.values:
                requests.pop(name, None), limits.pop(name, None)
                if key:
                    draft.set(key, resources, amount)
                else:
                    draft.merge("resources", {name: amount})
        # Without the request, Kubernetes would take the limit for it.
        return {"requests": requests, "limits": limits, "claims": resources["claims"].take()}

    def _lift_volumes(self, pod: dict[str, Any], main: dict[str, Any]) -> None:
        mounts, lifted = self.container["volumeMounts"].each(), []
        for volume in self.spec["volumes"].each():
            own = [mount for mount in mounts if mount["name"].text() == volume["name"].text()]
            kind = next((kind for kind, key in _SOURCES.items() if volume[kind].names() == [key]), None)
            is_plain = all(set(mount.names()) <= {"name", "mountPath", "readOnly"} for mount in own)
            if kind and own and is_plain and all(re.fullmatch("/[^:]+", mount["mountPath"].text()) for mount in own):
                source = f"{_KINDS[kind]}:{volume[kind][_SOURCES[kind]].text()}"
                lifted += [f"{source}:{m['mountPath'].text()}" + ":ro" * (m["readOnly"].value is True) for m in own]
                pod["volumes"] = [each for each in pod["volumes"] if each is not volume.value]
                main["volumeMounts"] = [each for each in main["volumeMounts"] if each not in [m.value for m in own]]
        self._draft.set("volumes", self.spec["volumes"], lifted)


def merged(base: Any, over: Any) -> Any:
    """As a strategic merge: the items of a list are matched by their mount path or their name."""
    if isinstance(base, dict) and isinstance(over, dict):
        return {**base, **{key: merged(base.get(key), value) for key, value in over.items()}}
    if not isinstance(base, list) or not isinstance(over, list) or not all(map(_is_named, [*base, *over])):
        return over
    items = {_identity(each): each for each in base}
    for each in over:
        items[_identity(each)] = (
            each if each.keys() & {"value", "valueFrom"} else merged(items.get(_identity(each)), each)
        )
    return list(items.values())


def _is_named(item: object) -> bool:
    """Or the job's own container, which in a patch has no name."""
    return isinstance(item, dict) and (
        "name" in item or item.keys() <= {*_CONTAINER_FIELDS.split(), *_PROBES, "env", "resources"}
    )


def _identity(item: dict[str, Any]) -> str:
    return str(item.get("mountPath") or item.get("name"))


def tidy(patch: dict[str, Any]) -> dict[str, Any]:
    """Without what we left empty. The user's own values, such as `emptyDir: {}`, are deeper than this goes."""

    def filled(mapping: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in mapping.items() if value not in (None, [], {})}

    main, *sidecars = patch["spec"]["containers"]
    main = filled({**main, "resources": filled(main.get("resources") or {})})
    spec = filled({**patch["spec"], "containers": [*([main] if main else []), *sidecars]})
    return filled({"metadata": filled(patch["metadata"]), "spec": spec})
