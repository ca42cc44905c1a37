"""Renders a Job into Kubernetes objects, in the order in which they must be created."""

from __future__ import annotations

import base64
import functools
import json
import math
from pathlib import Path
from typing import Any

import jinja2
import yaml

from ..errors import InputError
from ..runtime.config import BUNDLE, REPLACED_EXIT_CODES, TOOLKIT
from ..runtime.podstate import JOB_LABEL, ROLE_LABEL, SHAPE_ANNOTATION
from ..spec.job import Job
from ..spec.yamltext import SafeLoader
from .bundle import runtime_config, runtime_zip
from .code import pack_code
from .keys import generate_keys
from .patching import patch_pod
from .plan import Plan, plan_for
from .pods import PodValues, launcher_values, object_labels, staging_values, worker_values
from .yamlout import dump, to_json

Manifest = dict[str, Any]

MAX_OBJECT_BYTES = 256 << 10

# Pods that are lost before the ranks start use up no attempt, but the Job counts them.
_SPARE_REPLACEMENTS = 3
_POOL_REPLACEMENTS = 10


def render(job: Job, *, bastion: bool = False) -> str:
    """The job's manifests as YAML, for `kubectl apply -f -`. They hold new keys unless `job.secret` is set.

    With `bastion` they are those of a pool of the job's shape, and its command is not used.
    """
    if job.output and not bastion:
        raise InputError("output: only `mpilaunch run` can bring files back. Have a rendered job write to a volume.")
    return dump(build_manifests(job, plan_for(job, bastion)))


def render_keys(name: str, namespace: str | None) -> str:
    labels = {"app.kubernetes.io/managed-by": "mpilaunch"}
    return dump(
        [_fill("secret", secret_name=name, namespace=namespace, labels=labels, annotations={}, keys=generate_keys())]
    )


def build_manifests(job: Job, plan: Plan) -> list[Manifest]:
    if not job.image:
        raise InputError("image: it is required. Set it in the job file or with --image, or run with --local.")
    name, layout = plan.name, plan.layout
    fill, pod = functools.partial(_fill_for, job, plan), functools.partial(_pod_template, job, plan)
    launcher = (
        {ROLE_LABEL: "launcher"} if layout == "statefulset" else {"batch.kubernetes.io/job-completion-index": "0"}
    )
    manifests = [
        fill("launcher-service", launcher_selector={JOB_LABEL: name, **launcher}),
        fill("headless-service"),
        fill("config", settings=runtime_config(job, plan).to_json(), runtime=runtime_zip()),
    ]
    if not job.secret:
        manifests.append(fill("secret", secret_name=f"{name}-keys", keys=generate_keys()))
    if job.code and plan.code == "embedded":
        manifests.append(fill("code", archive=pack_code(job.code)))
    if job.network_policy:
        manifests.append(fill("network-policy"))
    if job.gang:
        manifests.append(fill(f"podgroup-{job.gang}", members=job.workers + (layout == "statefulset")))
    workers = pod(worker_values(job, plan), job.worker_patch)
    if layout == "job":
        manifests.append(fill("indexed-job", template=workers, **_job_values(job, plan)))
    else:
        manifests.append(fill("record", labels={**object_labels(job, name), ROLE_LABEL: "record"}))
        for role in ("launcher", "worker"):
            account = job.service_account if role == "worker" else None
            manifests += [] if account else [fill("service-account", role=role)]
            manifests += [fill(f"{role}-role"), fill("role-binding", role=role, account=account or f"{name}-{role}")]
        template = pod(launcher_values(job, plan), job.launcher_patch)
        manifests.append(fill("launcher-job", template=template, **_job_values(job, plan)))
        manifests.append(fill("workers", template=workers))
    for manifest in manifests:
        _check_size(manifest)
    return manifests


def build_staging_pod(job: Job, plan: Plan) -> Manifest:
    template = _pod_template(job, plan, staging_values(job, plan), {})
    return _fill_for(job, plan, "staging-pod", template=template)


def _pod_template(job: Job, plan: Plan, values: PodValues, patch: dict[str, Any]) -> Manifest:
    tolerations = [toleration.model_dump(exclude_none=True) for toleration in job.tolerations]
    stop_time = math.ceil(job.grace) + 15
    template = _fill_for(
        job, plan, "pod", pod=values, tolerations=tolerations, stop_time=stop_time, bundle=BUNDLE, toolkit=TOOLKIT
    )
    return patch_pod(template, patch, f"{values.role}_patch")


def _fill_for(job: Job, plan: Plan, template_name: str, /, **values: Any) -> Manifest:
    shared = {
        "job": job,
        "name": plan.name,
        "namespace": job.namespace,
        "labels": object_labels(job, plan.name),
        "annotations": job.annotations,
        "selector": {JOB_LABEL: plan.name},
        "worker_selector": {JOB_LABEL: plan.name, ROLE_LABEL: "worker"},
        "control_port": plan.control_port,
    }
    return _fill(template_name, **{**shared, **values})


def _job_values(job: Job, plan: Plan) -> dict[str, Any]:
    shape = {
        "version": 1,
        "layout": plan.layout,
        "workers": job.workers,
        "slots": job.ranks_per_worker,
        "start_timeout": job.start_timeout,
        "gang": job.gang,
        "pool": plan.pool,
        "control_port": plan.control_port,
    }
    queue = {"kueue.x-k8s.io/queue-name": job.queue} if job.queue and job.gang != "volcano" else {}
    # The supervisor enforces the limit. This catches a job whose every pod was lost, and the deadline with them.
    backstop = job.time_limit and not job.gang and math.ceil(job.time_limit + job.start_timeout + job.grace + 60)
    return {
        "labels": {**object_labels(job, plan.name), **queue},
        "annotations": {**job.annotations, SHAPE_ANNOTATION: json.dumps(shape)},
        "replacements": _POOL_REPLACEMENTS if plan.pool else job.retries + _SPARE_REPLACEMENTS,
        "final_unless": [0, *REPLACED_EXIT_CODES],
        "ttl": None if job.ttl is None else math.ceil(job.ttl),
        "backstop": backstop or None,
    }


def _check_size(manifest: Manifest) -> None:
    size = len(json.dumps(manifest, separators=(",", ":")))
    if size > MAX_OBJECT_BYTES - 1024:
        raise InputError(
            f"the {manifest['kind']} {manifest['metadata']['name']} would take {size >> 10} KiB, and `kubectl apply` "
            "allows 256. Move long text out of command, setup, env and annotations into a file, and ship that."
        )


@functools.cache
def _templates() -> jinja2.Environment:
    # The first is where the wheel puts them, the second where a checkout has them.
    places = [Path(__file__).with_name("templates"), Path(__file__).parents[2] / "templates"]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(places), undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(json=to_json, base64=lambda data: base64.b64encode(data).decode())
    return environment


def _fill(template_name: str, /, **values: Any) -> Manifest:
    manifest: Manifest = yaml.load(_templates().get_template(f"{template_name}.yaml.j2").render(values), SafeLoader)
    return manifest
