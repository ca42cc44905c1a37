"""Works out, from a Job, the values that the pod template shows for each role."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..runtime.config import POD_ROOT
from ..runtime.podstate import JOB_LABEL, ROLE_LABEL
from ..spec.job import Job
from ..spec.parts import Volume
from ..spec.quantities import format_cpus

# `submit` writes the launcher Service's address here, which spares the workers a DNS look-up.
LAUNCHER_IP_ANNOTATION = "mpilaunch/launcher-ip"

_ISTIO = {"sidecar.istio.io/inject": "false"}
_LEAVE_US_ALONE = {
    **_ISTIO,
    "linkerd.io/inject": "disabled",
    "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
    "karpenter.sh/do-not-disrupt": "true",
}
_GANG_SCHEDULERS = {"volcano": "volcano", "coscheduling": "scheduler-plugins-scheduler"}


@dataclass(frozen=True)
class PodValues:
    role: str
    labels: dict[str, str]
    annotations: dict[str, str]
    restart_policy: str
    service_account: str | None
    mount_token: bool
    scheduler: str | None
    host_network: bool
    pod_fields: dict[str, str]  # Variable to field of the downward API.
    env: list[dict[str, Any]]
    env_from_secrets: list[str]
    resources: dict[str, dict[str, str]]
    capabilities: list[str]
    volumes: list[dict[str, Any]]
    mounts: list[dict[str, Any]]


def object_labels(job: Job, name: str) -> dict[str, str]:
    return {
        **job.labels,
        "app.kubernetes.io/managed-by": "mpilaunch",
        "app.kubernetes.io/instance": name,
        JOB_LABEL: name,
    }


def launcher_values(job: Job, name: str) -> PodValues:
    # mpirun holds an ssh process for every worker.
    requests = {"cpu": "100m", "memory": f"{128 + 4 * job.workers}Mi"}
    # Limits only where the workers have them, which is what a namespace's quota may demand.
    limits = {"cpu": "1"} if job.cpus else {}
    limits |= {"memory": f"{512 + 8 * job.workers}Mi"} if job.memory else {}
    volumes, mounts = _storage(job, name, "launcher", "statefulset")
    return PodValues(
        role="launcher",
        labels=_pod_labels(job, name, "launcher"),
        annotations=_pod_annotations(job, name, "launcher"),
        restart_policy="Never",
        service_account=f"{name}-launcher",
        mount_token=True,
        scheduler=job.scheduler or _GANG_SCHEDULERS.get(job.gang or ""),
        # On a worker's address, mpirun would start that worker's ranks in its own container.
        host_network=False,
        pod_fields={"MPILAUNCH_JOB_UID": "metadata.labels['batch.kubernetes.io/controller-uid']"},
        # CUDA images ask for every GPU of the node.
        env=_literal_env({**job.env, "NVIDIA_VISIBLE_DEVICES": "void"}),
        env_from_secrets=[],
        resources={"requests": requests, **({"limits": limits} if limits else {})},
        capabilities=[],
        volumes=volumes,
        mounts=mounts,
    )


def worker_values(job: Job, name: str, layout: str) -> PodValues:
    amounts = {
        "cpu": job.cpus and format_cpus(job.cpus),
        "memory": job.memory,
        job.gpu_resource: job.gpus and str(job.gpus),
    }
    limits = {**{key: str(amount) for key, amount in amounts.items() if amount}, **job.resources}
    secrets = {variable: reference.split("/") for variable, reference in job.secret_env.items()}
    from_secrets = [
        {"name": variable, "valueFrom": {"secretKeyRef": {"name": secret, "key": key}}}
        for variable, (secret, key) in secrets.items()
    ]
    pod_fields = {"MPILAUNCH_LAUNCHER_IP": f"metadata.annotations['{LAUNCHER_IP_ANNOTATION}']"}
    if layout == "job":
        pod_fields["MPILAUNCH_JOB_UID"] = "metadata.labels['batch.kubernetes.io/controller-uid']"
        pod_fields["MPILAUNCH_ORDINAL"] = "metadata.annotations['batch.kubernetes.io/job-completion-index']"
        pod_fields["MPILAUNCH_PREDECESSORS"] = "metadata.annotations['batch.kubernetes.io/job-index-failure-count']"
    else:
        pod_fields["MPILAUNCH_ORDINAL"] = "metadata.labels['apps.kubernetes.io/pod-index']"
    volumes, mounts = _storage(job, name, "worker", layout)
    return PodValues(
        role="worker",
        labels=_pod_labels(job, name, "worker"),
        annotations=_pod_annotations(job, name, "worker"),
        restart_policy="Never" if layout == "job" else "Always",
        service_account=job.service_account or (f"{name}-worker" if layout == "statefulset" else None),
        mount_token=layout == "statefulset" or job.service_account is not None,
        scheduler=job.scheduler or _GANG_SCHEDULERS.get(job.gang or ""),
        host_network=job.host_network,
        pod_fields=pod_fields,
        env=[*_literal_env(job.env), *from_secrets],
        env_from_secrets=job.env_from_secrets,
        resources={"requests": limits, "limits": limits} if limits else {},
        # It exempts a process from the memlock limit. Lifting the limit itself takes SYS_RESOURCE, which some
        # runtimes cannot grant, so that is left to a patch.
        capabilities=["IPC_LOCK"] if job.uses_rdma else [],
        volumes=volumes,
        mounts=mounts,
    )


def _literal_env(env: dict[str, str]) -> list[dict[str, Any]]:
    """Kubernetes expands `$(NAME)` and turns `$$` into `$`, so doubling each one leaves the text as it is."""
    return [{"name": name, "value": value.replace("$", "$$")} for name, value in env.items()]


def _pod_labels(job: Job, name: str, role: str) -> dict[str, str]:
    gang = {"scheduling.x-k8s.io/pod-group": name} if job.gang == "coscheduling" else {}
    return {**_ISTIO, **gang, **object_labels(job, name), "app.kubernetes.io/component": role, ROLE_LABEL: role}


def _pod_annotations(job: Job, name: str, role: str) -> dict[str, str]:
    annotations = {**_LEAVE_US_ALONE, "kubectl.kubernetes.io/default-container": role}
    if job.gang == "volcano":
        annotations["scheduling.k8s.io/group-name"] = name
    if job.networks and role == "worker":
        annotations["k8s.v1.cni.cncf.io/networks"] = ",".join(job.networks)
    return {**annotations, **job.annotations}


def _storage(job: Job, name: str, role: str, layout: str) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    # Readable by any user, since we may not know which one runs. The runtime makes a private copy for ssh.
    ours: dict[str, dict[str, Any]] = {
        f"{POD_ROOT}/bundle": {"configMap": {"name": f"{name}-config"}},
        f"{POD_ROOT}/keys": {"secret": {"secretName": job.secret or f"{name}-keys", "defaultMode": 0o444}},
        f"{POD_ROOT}/work": {"emptyDir": {}},
    }
    if job.user is not None:
        ours["/tmp"] = {"emptyDir": {}}
    if role == "worker":
        ours["/dev/shm"] = {"emptyDir": {"medium": "Memory", **({"sizeLimit": job.shm} if job.shm else {})}}
        if job.code:
            ours[f"{POD_ROOT}/code"] = {"configMap": {"name": f"{name}-code"}}
        if layout == "statefulset":
            ours[f"{POD_ROOT}/record"] = {"configMap": {"name": f"{name}-record", "optional": True}}
    theirs = job.volumes if role == "worker" else []
    volumes: list[dict[str, Any]] = []
    mounts: list[dict[str, Any]] = []
    for path, source in ours.items():
        if not any(volume.mount.rstrip("/") == path for volume in theirs):
            volume_name = f"mpilaunch-{path.rpartition('/')[2]}"
            volumes.append({"name": volume_name, **source})
            mounts.append({"name": volume_name, "mountPath": path})
    if job.user is not None:
        mounts.append({"name": "mpilaunch-work", "mountPath": "/etc/passwd", "subPath": "passwd", "readOnly": True})
    # A claim that is mounted twice must still be one volume, or the pod never starts.
    sources: list[dict[str, Any]] = []
    for volume in theirs:
        if _source(volume) not in sources:
            volumes.append({"name": f"volume-{len(sources)}", **_source(volume)})
            sources.append(_source(volume))
        options = {"subPath": volume.sub_path, "readOnly": volume.read_only}
        mount = {"name": f"volume-{sources.index(_source(volume))}", "mountPath": volume.mount}
        mounts.append({**mount, **{key: value for key, value in options.items() if value}})
    return volumes, mounts


def _source(volume: Volume) -> dict[str, Any]:
    if volume.pvc:
        return {"persistentVolumeClaim": {"claimName": volume.pvc}}
    if volume.host_path:
        return {"hostPath": {"path": volume.host_path}}
    if volume.nfs:
        server, _, path = volume.nfs.partition(":/")
        return {"nfs": {"server": server, "path": f"/{path}"}}
    if volume.config_map:
        return {"configMap": {"name": volume.config_map}}
    return {"secret": {"secretName": volume.secret}}
