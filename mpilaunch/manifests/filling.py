"""Fills the templates in."""

from __future__ import annotations

import base64
import functools
import math
from pathlib import Path
from typing import Any

import jinja2
import yaml

from ..runtime.model.config import BUNDLE, ENTRYPOINT_CONTAINER, TOOLKIT
from ..runtime.model.podstate import JOB_LABEL, ROLE_LABEL
from ..spec.job import Job
from ..spec.yamltext import SafeLoader
from . import cache
from .patching import patch_pod
from .plan import Plan
from .pods import PodValues, object_labels
from .yamlout import to_json

Manifest = dict[str, Any]

_OF_THE_SAME_CONTAINER = ("image", "imagePullPolicy", "securityContext")
_SYNTAX: dict[str, Any] = {"trim_blocks": True, "lstrip_blocks": True}


def pod_template(job: Job, plan: Plan, values: PodValues, patch: dict[str, Any]) -> Manifest:
    tolerations = [toleration.model_dump(exclude_none=True) for toleration in job.tolerations]
    if values.role != "worker":
        # Kubernetes adds these to a pod that asks for the resource. The others must fit on the same nodes.
        own = {each.get("key") for each in tolerations}
        keys = [name for name in job._extended_resources if name not in own]
        tolerations += [{"key": key, "operator": "Exists", "effect": "NoSchedule"} for key in keys]
    stop_time = math.ceil(job.grace) + 15
    template = fill_for(
        job, plan, "pod", pod=values, tolerations=tolerations, stop_time=stop_time, bundle=BUNDLE, toolkit=TOOLKIT
    )
    patched = patch_pod(template, patch, f"{values.role}_patch")
    if values.entrypoint_probe:
        spec = patched["spec"]
        # As the patched container: only a process of the same user and rights may be looked at.
        alike = {key: value for key, value in spec["containers"][0].items() if key in _OF_THE_SAME_CONTAINER}
        spec["initContainers"].append({"name": ENTRYPOINT_CONTAINER, **alike, **values.entrypoint_probe})
        spec.update({} if spec.get("hostPID") else {"shareProcessNamespace": True})
    return patched


def fill_for(job: Job, plan: Plan, template_name: str, /, **values: Any) -> Manifest:
    shared = {
        "job": job,
        "name": plan.name,
        "namespace": job.namespace,
        "labels": object_labels(job, plan),
        "annotations": job.annotations,
        "selector": {JOB_LABEL: plan.name},
        "worker_selector": {JOB_LABEL: plan.name, ROLE_LABEL: "worker"},
        "control_port": plan.control_port,
    }
    return fill(template_name, **{**shared, **values})


def fill(template_name: str, /, **values: Any) -> Manifest:
    manifest: Manifest = yaml.load(_templates().get_template(f"{template_name}.yaml.j2").render(values), SafeLoader)
    return manifest


class _CompiledTemplates(jinja2.BytecodeCache):
    """Jinja itself checks them against the template's text and Python's version."""

    _made_from = f"{jinja2.__version__} {_SYNTAX}".encode()

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(cache.recall(f"template-{bucket.key}", self._made_from) or b"")

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        cache.remember(f"template-{bucket.key}", self._made_from, bucket.bytecode_to_string())


@functools.cache
def _templates() -> jinja2.Environment:
    # The first is where the wheel puts them, the second where a checkout has them.
    places = [Path(__file__).with_name("templates"), Path(__file__).parents[2] / "templates"]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(places),
        undefined=jinja2.StrictUndefined,
        bytecode_cache=_CompiledTemplates(),
        **_SYNTAX,
    )
    environment.filters.update(json=to_json, base64=lambda data: base64.b64encode(data).decode())
    return environment
