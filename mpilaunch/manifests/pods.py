"""Works out, from a Job, the values that the pod template shows for each role."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any

from ..runtime.model.config import ENTRYPOINT_GATE, NO_ARGUMENTS, POD_ROOT, TOOLKIT
from ..runtime.model.podstate import (
    GROUP_LABEL,
    JOB_LABEL,
    OFFSET_LABEL,
    QUEUE_LABEL,
    ROLE_LABEL,
    STAMP_LABEL,
    SUBMISSION_LABEL,
    SWEEP_LABEL,
    TIME_LIMIT_ANNOTATION,
)
from ..runtime.session.anympirun import FINDING_THE_WORKERS
from ..runtime.session.path import MANIFEST_VARIABLES, REPLACED_VARIABLES
from ..spec.job import RDMA_RESOURCES, Job
from ..spec.quantities import format_cpus
from .groups import WorkerSet
from .plan import Plan, is_held_by_its_user, submitter_of
from .storage import has_its_own_hosts_file, storage_for

# `submit` writes the launcher Service's address here, which spares the workers a DNS look-up.
LAUNCHER_IP_ANNOTATION = "mpilaunch/launcher-ip"

_ISTIO = {"sidecar.istio.io/inject": "false"}
_NOT_AMBIENT = {"istio.io/dataplane-mode": "none"}
_STAYS_PUT = {"cluster-autoscaler.kubernetes.io/safe-to-evict": "false", "karpenter.sh/do-not-disrupt": "true"}
_LEAVE_US_ALONE = {**_ISTIO, "linkerd.io/inject": "disabled", **_STAYS_PUT}
# CUDA images ask for every GPU of the node.
_NO_GPUS = {"NVIDIA_VISIBLE_DEVICES": "void"}
_JOB_UID = "metadata.labels['batch.kubernetes.io/controller-uid']"
_GANG_SCHEDULERS = {"volcano": "volcano", "coscheduling": "scheduler-plugins-scheduler"}


@dataclass(frozen=True)
class PodValues:
    role: str
    verb: str
    labels: dict[str, str]
    annotations: dict[str, str]
    scheduler: str | None
    python: str
    preparations: list[str]  # What an init container does first.
    preparation_env: list[dict[str, Any]]
    working_directory: str | None
    env: list[dict[str, Any]]
    env_from_secrets: list[str]
    resources: dict[str, dict[str, str]]
    volumes: list[dict[str, Any]]
    mounts: list[dict[str, Any]]
    restart_policy: str = "Never"
    service_account: str | None = None
    mount_token: bool = False
    host_network: bool = False
    pod_fields: dict[str, str] = field(default_factory=dict)  # Variable to field of the downward API.
    capabilities: list[str] = field(default_factory=list)
    entrypoint_probe: dict[str, Any] | None = None
    together: dict[str, Any] | None = None  # A term of pod affinity.
    must_be_together: bool = False


def object_labels(job: Job, plan: Plan) -> dict[str, str]:
    ours = {"app.kubernetes.io/managed-by": "mpilaunch", "app.kubernetes.io/instance": plan.name, JOB_LABEL: plan.name}
    submission = {SUBMISSION_LABEL: str(plan.slurm_id)} if plan.slurm_id else {}
    submission |= {SWEEP_LABEL: plan.family or plan.name} if plan.sweep else {}
    # Kueue would let the job go before its gate does.
    theirs = {
        key: value
        for key, value in job.labels.items()
        if not ((plan.gated or is_held_by_its_user(job)) and key == QUEUE_LABEL)
    }
    return {**theirs, **ours, **submission}


def worker_values(workers: WorkerSet, plan: Plan) -> PodValues:
    job = workers.job
    amounts = {"cpu": job.cpus and format_cpus(job.cpus), "memory": job.memory, job.gpu_resource: job.gpus}
    requests = {**{key: str(amount) for key, amount in amounts.items() if amount}, **job.resources}
    has_whole_node = job.sbatch and not job.sbatch.cpus
    limits = {key: amount for key, amount in requests.items() if not (key == "cpu" and has_whole_node)}
    has_devices = job._has_resource_claims or any(
        not re.search(RDMA_RESOURCES, name) for name in job._extended_resources
    )
    env = {**({} if has_devices else _NO_GPUS), **job.env, **_array_index(plan)}
    pod_fields = {"MPILAUNCH_LAUNCHER_IP": f"metadata.annotations['{LAUNCHER_IP_ANNOTATION}']"}
    if plan.layout.workers_exit:
        pod_fields["MPILAUNCH_JOB_UID"] = _JOB_UID
        pod_fields["MPILAUNCH_ORDINAL"] = "metadata.annotations['batch.kubernetes.io/job-completion-index']"
        pod_fields["MPILAUNCH_PREDECESSORS"] = "metadata.annotations['batch.kubernetes.io/job-index-failure-count']"
    else:
        pod_fields["MPILAUNCH_ORDINAL"] = "metadata.labels['apps.kubernetes.io/pod-index']"
    if workers.labels:
        pod_fields["MPILAUNCH_OFFSET"] = f"metadata.labels['{OFFSET_LABEL}']"
    if job.sbatch:
        pod_fields["MPILAUNCH_TIME_LIMIT"] = f"metadata.annotations['{TIME_LIMIT_ANNOTATION}']"
    account = job.service_account or (f"{plan.name}-worker" if plan.layout.has_api else submitter_of(job, plan))
    values = _shared_values(job, plan, "worker", env, is_bastion=plan.pool and not plan.layout.has_launcher_pod)
    return replace(
        _with_the_topology(values, workers, plan),
        labels={**values.labels, **workers.labels},
        restart_policy="Never" if plan.layout.workers_exit else "Always",
        service_account=account,
        mount_token=account is not None,
        host_network=job.host_network,
        pod_fields=pod_fields,
        resources={key: value for key, value in {"requests": requests, "limits": limits}.items() if value},
        # It exempts a process from the memlock limit. Lifting the limit itself takes SYS_RESOURCE, which some
        # runtimes cannot grant, so that is left to a patch.
        capabilities=["IPC_LOCK"] if job.uses_rdma else [],
    )


def _with_the_topology(values: PodValues, workers: WorkerSet, plan: Plan) -> PodValues:
    label, _, required = (workers.job.topology or "").partition(":")
    if not label:
        return values
    if workers.job.uses_kueue:
        wish = {f"kueue.x-k8s.io/podset-{required or 'preferred'}-topology": label}
        return replace(values, annotations={**wish, **values.annotations})
    # With the stamp, the pods of an earlier job of this name do not count.
    selector: dict[str, Any] = {"matchLabels": {JOB_LABEL: plan.name, ROLE_LABEL: "worker", STAMP_LABEL: plan.stamp}}
    if workers.together_with:
        selector["matchExpressions"] = [{"key": GROUP_LABEL, "operator": "In", "values": workers.together_with}]
    return replace(values, together={"topologyKey": label, "labelSelector": selector}, must_be_together=bool(required))


def launcher_values(job: Job, plan: Plan) -> PodValues:
    """Never on the host's network: at a worker's address, mpirun would keep that worker's ranks to itself."""
    return replace(
        _shared_values(job, plan, "launcher", {**job.env, **_NO_GPUS}, is_bastion=plan.pool),
        service_account=f"{plan.name}-launcher",
        mount_token=True,
        pod_fields={"MPILAUNCH_JOB_UID": _JOB_UID},
    )


def staging_values(job: Job, plan: Plan) -> PodValues:
    return replace(_shared_values(job.outside_any_queue(), plan, "staging", _NO_GPUS, is_bastion=False), verb="idle")


def keeper_values(job: Job, plan: Plan) -> PodValues:
    env = {**_NO_GPUS, **_array_index(plan)}
    values = _shared_values(job.outside_any_queue(), plan, "results", env, is_bastion=False)
    return replace(values, pod_fields={"MPILAUNCH_LAUNCHER_IP": f"metadata.annotations['{LAUNCHER_IP_ANNOTATION}']"})


def medic_values(job: Job, plan: Plan) -> PodValues:
    values = _shared_values(job, plan, "medic", _NO_GPUS, is_bastion=False)
    return replace(
        values,
        annotations={key: value for key, value in values.annotations.items() if key not in _STAYS_PUT},
        pod_fields={"MPILAUNCH_LAUNCHER_IP": f"metadata.annotations['{LAUNCHER_IP_ANNOTATION}']"},
        env=[*values.env, *_literal_env(_array_index(plan))],
        service_account=f"{plan.name}-medic",
        mount_token=True,
    )


def _array_index(plan: Plan) -> dict[str, str]:
    return {} if plan.index is None else {"MPILAUNCH_ARRAY_INDEX": str(plan.index)}


def gate_values(job: Job, plan: Plan) -> PodValues:
    values = _shared_values(job, plan, "gate", _NO_GPUS, is_bastion=False)
    # With no code to lose, it may be moved, and need not keep a node alive for days.
    movable = dict.fromkeys(_STAYS_PUT) if plan.code != "gate" or job.staging else {}
    annotations = {key: value for key, value in values.annotations.items() if key not in movable}
    return replace(values, annotations=annotations, service_account=plan.name, mount_token=True)


def _shared_values(job: Job, plan: Plan, role: str, env: dict[str, str], is_bastion: bool) -> PodValues:
    volumes, mounts = storage_for(job, plan, role)
    is_workplace = is_bastion or (role == "launcher" and job.on_launcher)
    has_secrets = role == "worker" or is_workplace
    from_secrets = [
        {"name": variable, "valueFrom": {"secretKeyRef": dict(zip(("name", "key"), reference.split("/"), strict=True))}}
        for variable, reference in job.secret_env.items()
        if has_secrets and reference
    ]
    for_mpirun = FINDING_THE_WORKERS if is_bastion and not job.sbatch else {}
    probes = job.entrypoint and role in ("worker", "launcher")
    return PodValues(
        role=role,
        verb=role,
        labels=_pod_labels(job, plan, role),
        annotations=_pod_annotations(job, plan.name, role),
        scheduler=job.scheduler or _GANG_SCHEDULERS.get(job.gang or ""),
        python=f"{TOOLKIT}/bin/python3" if job.toolkit else "python3",
        preparations=["account"] * (job.user is not None)
        + ["hosts"] * has_its_own_hosts_file(job, role)
        + ["bastion"] * is_bastion
        + ["entrypoint"] * probes,
        entrypoint_probe=_entrypoint_probe(job, plan) if probes else None,
        preparation_env=_literal_env({name: env[name] for name in REPLACED_VARIABLES if name in env}),
        working_directory=f"{POD_ROOT}/work/code" if is_bastion else None,
        env=[*_literal_env({**for_mpirun, **env, **(MANIFEST_VARIABLES if is_bastion else {})}), *from_secrets],
        env_from_secrets=[*job.env_from_secrets, *[plan.file_name("env")] * plan.has_env_secret] if has_secrets else [],
        resources=_small_resources(job, is_workplace),
        volumes=volumes,
        mounts=mounts,
    )


def _entrypoint_probe(job: Job, plan: Plan) -> dict[str, Any]:
    """See runtime/pod/entrypoint.py. Should the loader not wait, the second variable has it only list libraries."""
    held = {"LD_PRELOAD": ENTRYPOINT_GATE, "LD_TRACE_LOADED_OBJECTS": "1"}
    amounts = {**({"cpu": "50m"} if job.cpus else {}), **({"memory": "32Mi"} if job.memory else {})}
    return {
        "restartPolicy": "Always",
        **({"args": list(NO_ARGUMENTS)} if job.command or plan.pool else {}),
        "env": _literal_env({**held, **_NO_GPUS}),
        **({"resources": {"requests": amounts, "limits": amounts}} if amounts else {}),
        "volumeMounts": [{"name": "mpilaunch-work", "mountPath": f"{POD_ROOT}/work"}],
    }


def _small_resources(job: Job, is_bastion: bool) -> dict[str, dict[str, str]]:
    # mpirun holds an ssh process for every worker, and on a bastion people compile.
    requests = {"cpu": "100m", "memory": f"{128 + 4 * job.workers}Mi"}
    # Limits only where the workers have them, which is what a namespace's quota may demand.
    limits = {"cpu": "2" if is_bastion else "1"} if job.cpus else {}
    limits |= {"memory": f"{(4096 if is_bastion else 512) + 8 * job.workers}Mi"} if job.memory else {}
    return {"requests": requests, **({"limits": limits} if limits else {})}


def _literal_env(env: dict[str, str]) -> list[dict[str, Any]]:
    """Kubernetes expands `$(NAME)` and turns `$$` into `$`, so doubling each one leaves the text as it is."""
    return [{"name": name, "value": value.replace("$", "$$")} for name, value in env.items()]


def _pod_labels(job: Job, plan: Plan, role: str) -> dict[str, str]:
    gang = {"scheduling.x-k8s.io/pod-group": plan.name} if job.gang == "coscheduling" else {}
    return {
        **_ISTIO,
        **_NOT_AMBIENT,
        **gang,
        **object_labels(job, plan),
        "app.kubernetes.io/component": role,
        ROLE_LABEL: role,
        STAMP_LABEL: plan.stamp,
    }


def _pod_annotations(job: Job, name: str, role: str) -> dict[str, str]:
    annotations = {**_LEAVE_US_ALONE, "kubectl.kubernetes.io/default-container": role}
    if job.gang == "volcano":
        annotations["scheduling.k8s.io/group-name"] = name
    if job.networks and role == "worker":
        annotations["k8s.v1.cni.cncf.io/networks"] = ",".join(job.networks)
    return {**annotations, **job.annotations}
