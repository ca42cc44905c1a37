"""The volumes of each kind of pod, and where they are mounted."""

from __future__ import annotations

from typing import Any

from ..runtime.model.config import MPI_FOLDER, POD_ROOT, TOOLKIT
from ..spec.job import Job
from ..spec.parts import Volume
from .bundle import extra_packages
from .plan import Plan, outputs_of


def storage_for(job: Job, plan: Plan, role: str) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    runs_users_programs = role == "worker" or (role == "launcher" and (plan.pool or job.on_launcher))
    theirs = list(job.volumes) if runs_users_programs else []
    # Workers get staged code from the launcher, so a claim that only one node can mount will do.
    holds_code = (
        role == "gate"
        if plan.code == "gate"
        else plan.code == "staged" and role in ("staging", "launcher" if plan.layout.has_launcher_pod else "worker")
    )
    if job.staging and holds_code:
        folder = "/".join(filter(None, [job.staging.sub_path, plan.staging_folder]))
        theirs.append(job.staging.model_copy(update={"mount": f"{POD_ROOT}/staging", "sub_path": folder}))
    if job.staging and outputs_of(job, plan) and role in ("launcher", "results"):
        folder = "/".join(filter(None, [job.staging.sub_path, "results", plan.name]))
        theirs.append(job.staging.model_copy(update={"mount": f"{POD_ROOT}/results", "sub_path": folder}))
    volumes: list[dict[str, Any]] = []
    mounts: list[dict[str, Any]] = []
    for path, source in _own_volumes(job, plan, role, runs_users_programs).items():
        if not any(volume.mount.rstrip("/") == path for volume in theirs):
            volume_name = f"mpilaunch-{path.rpartition('/')[2]}"
            volumes.append({"name": volume_name, **source})
            mounts.append({"name": volume_name, "mountPath": path})
    if job.user is not None:
        mounts.append({"name": "mpilaunch-work", "mountPath": "/etc/passwd", "subPath": "passwd", "readOnly": True})
    if has_its_own_hosts_file(job, role):
        mounts.append({"name": "mpilaunch-work", "mountPath": "/etc/hosts", "subPath": "hosts"})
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


def has_its_own_hosts_file(job: Job, role: str) -> bool:
    """Only root may write the kubelet's."""
    return role == "worker" and (job._has_other_host_names or bool(job.sbatch and job.user is not None))


def _own_volumes(job: Job, plan: Plan, role: str, runs_users_programs: bool) -> dict[str, dict[str, Any]]:
    # The keys are readable by any user, since we may not know which one runs. The runtime makes a private copy.
    keys = {"secret": {"secretName": job.secret or plan.file_name("keys"), "defaultMode": 0o444}}
    shm = {"emptyDir": {"medium": "Memory", **({"sizeLimit": job.shm} if job.shm else {})}}
    record = {"configMap": {"name": f"{plan.name}-record", "optional": True}}
    parts = ["config", "runtime", *["extras"] * bool(extra_packages(job, plan)), *["advice"] * plan.has_long_config]
    bundle = [{"configMap": {"name": plan.file_name(part)}} for part in parts]
    exported = {"secret": {"secretName": plan.file_name("exported"), "defaultMode": 0o444}}
    candidates: list[tuple[object, str, dict[str, Any]]] = [
        (True, f"{POD_ROOT}/bundle", {"projected": {"sources": bundle}}),
        (job.sbatch and job.sbatch.env and role == "worker", f"{POD_ROOT}/exported", exported),
        (role == "gate" and plan.code == "gate", f"{POD_ROOT}/staging", {"emptyDir": {}}),
        (True, f"{POD_ROOT}/keys", keys),
        (True, f"{POD_ROOT}/work", {"emptyDir": {}}),
        (job.on_launcher and runs_users_programs, MPI_FOLDER, {"emptyDir": {}}),
        (job.toolkit, TOOLKIT, {"emptyDir": {}}),
        (job.user is not None, "/tmp", {"emptyDir": {}}),
        (runs_users_programs, "/dev/shm", shm),
        (
            runs_users_programs and plan.code == "embedded",
            f"{POD_ROOT}/code",
            {"configMap": {"name": plan.file_name("code")}},
        ),
        (role == "worker" and plan.layout.has_api, f"{POD_ROOT}/record", record),
    ]
    return {path: source for wanted, path, source in candidates if wanted}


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
