"""Asks the API server, with dry runs, whether a job can work, so that a refusal leaves nothing behind."""

from __future__ import annotations

import base64
import copy
import os
from collections.abc import Callable
from functools import partial

from ...errors import ClusterError, InputError
from ...manifests.keys import KEY_FILES
from ...runtime.model import failures
from ...runtime.model.podstate import GROUP_LABEL, JOB_LABEL, ROLE_LABEL
from ...spec.job import Job
from ..kube.api import Api, ApiError, Object


class NameInUseError(InputError):
    pass


def checks_for(api: Api, job: Job, name: str, manifests: list[Object]) -> list[Callable[[], object]]:
    """Each raises if the job cannot work. Of an array's pods, one stands for all."""
    templates = [each["spec"]["template"] for each in manifests if each["kind"] in ("Job", "StatefulSet")]
    by_role = {tuple(map(each["metadata"]["labels"].get, (ROLE_LABEL, GROUP_LABEL))): each for each in templates}
    queued = bool(job.uses_kueue or job.gang or job.sbatch)
    checks: list[Callable[[], object]] = [partial(_check_name, api, name)]
    checks += [partial(_check_keys, api, job.secret)] if job.secret else []
    checks += [partial(read_secrets, api, each, must_read=False) for each in job._for_each_group if _secrets_of(each)]
    return checks + [partial(_check_pod, api, name, template, queued) for template in by_role.values()]


def name_in_use(api: Api, name: str, what: str) -> InputError:
    return NameInUseError(
        f"the name {name!r} is already in use in namespace {api.namespace}: {what} exists. "
        f"Choose another with --name, or remove an old job with `mpilaunch delete {name}`."
    )


def explain(api: Api, name: str, manifest: Object, error: ApiError) -> Exception:
    """What a refused create means to the user."""
    kind = manifest["kind"]
    is_taken = error.reason == "AlreadyExists"
    if is_taken and manifest["metadata"].get("name") == f"{name}-submission":
        return NameInUseError(
            f"the name {name!r} is already in use in namespace {api.namespace}: another command is submitting it, or "
            f"was killed as it did. What that leaves goes within a minute, or now with `mpilaunch delete {name}`."
        )
    if is_taken:
        return name_in_use(api, name, f"the {kind} {manifest['metadata']['name']}")
    if error.status == 404 and kind == "PodGroup":
        return ClusterError(
            f"this cluster has no {manifest['apiVersion']} PodGroups. Install that scheduler, or drop `gang`."
        )
    if error.status == 404 and "namespaces" in error.detail:
        return ClusterError(f"there is no namespace {api.namespace!r}. Create it, or choose another with -n.")
    if error.status in (400, 422) and "denied" not in error.detail:
        return InputError(f"the cluster finds the job invalid: {error.detail.rstrip('.')}. Correct that key or patch.")
    if kind == "Pod" and error.status in (400, 403, 422):
        cause = failures.not_started(
            "admission-refused", error.detail.partition("is forbidden: ")[2] or error.detail
        ).cause
        return ClusterError(f"the cluster refuses the job's pods: {cause.message.rstrip('.')}. {cause.fix}")
    if error.status == 403 and manifest["metadata"].get("name", "").endswith("-submitter"):
        return ClusterError(
            "slurm.submit_from_jobs gives a job a Role, and you may not create it or lack one of its rights. "
            "Ask for those in docs/security.md, or turn it off in the site profile."
        )
    if kind in ("Role", "RoleBinding") and error.status == 403:
        return ClusterError("you may not create the Roles that the statefulset layout needs. Use --layout job.")
    return error


def may_create(api: Api, manifests: list[Object], whose: str) -> bool:
    """Whether RBAC lets the user make that pod's Role, if it has one; that takes holding every right in it, too."""
    roles = (each for each in manifests if each["kind"] == "Role" and each["metadata"]["name"].endswith(f"-{whose}"))
    if not (role := next(roles, None)):
        return True
    try:
        api.create(role, dry_run=True)
    except ApiError as error:
        return error.status != 403
    return True


def read_secrets(api: Api, job: Job, must_read: bool = True) -> dict[str, str]:
    """The variables that the job takes from the namespace's Secrets. A pod would wait in vain for a missing one."""
    variables: dict[str, bytes] = {}
    for key, name, entry, variable in _secrets_of(job):
        try:
            secret = api.get("Secret", name)
        except ApiError as error:
            if must_read or error.status != 403:
                raise
            continue
        if secret is None:
            fix = "`kubectl get secrets` lists them" + (
                f", and --secret-env {variable} sends this shell's value" * bool(entry)
            )
            raise InputError(f"{key}: namespace {api.namespace} has no Secret {name!r}. {fix}.")
        data = {each: base64.b64decode(value) for each, value in secret.get("data", {}).items()}
        if entry and entry not in data:
            raise InputError(f"{key}: the Secret {name} has no key {entry!r}. It has {', '.join(data) or 'none'}.")
        variables |= {variable: data[entry]} if entry else data if key == "env_from_secrets" else {}
    return {name: os.fsdecode(value) for name, value in variables.items()}


def _secrets_of(job: Job) -> list[tuple[str, str, str, str]]:
    """For each: the job's key, the Secret, its key, and the variable."""
    named = [(variable, *reference.partition("/")[::2]) for variable, reference in job.secret_env.items() if reference]
    return [
        *(("volumes", volume.secret, "", "") for volume in job.volumes if volume.secret),
        *(("env_from_secrets", name, "", "") for name in job.env_from_secrets),
        *(("secret_env", name, entry, variable) for variable, name, entry in named),
    ]


def _check_name(api: Api, name: str) -> None:
    if api.get("Job", name):
        raise name_in_use(api, name, f"the Job {name}")


def _check_keys(api: Api, secret_name: str) -> None:
    try:
        secret = api.get("Secret", secret_name)
    except ApiError as error:
        if error.status == 403:
            return
        raise
    if not secret or not set(KEY_FILES) <= secret.get("data", {}).keys():
        raise InputError(
            f"secret: namespace {api.namespace} has no Secret {secret_name!r} with mpilaunch's keys. "
            f"Make one with `mpilaunch keys {secret_name} | kubectl apply -f -`."
        )


def _check_pod(api: Api, name: str, template: Object, queued: bool) -> None:
    pod = {"apiVersion": "v1", "kind": "Pod", **copy.deepcopy(template)}
    # The real ones have an owner, and a policy may refuse a pod without.
    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": name, "uid": "of-a-dry-run"}
    pod["metadata"].update(generateName=f"{name}-", ownerReferences=[owner])
    labels = pod["metadata"]["labels"]
    if pod["spec"].get("serviceAccountName") in (
        f"{each}-{role}" for each in (name, labels[JOB_LABEL]) for role in (labels.get(ROLE_LABEL), "submitter")
    ):
        del pod["spec"]["serviceAccountName"]  # It does not exist yet.
    try:
        api.create(pod, dry_run=True)
    except ApiError as error:
        # Controllers create the real pods, so the user's own rights do not matter; nor does today's quota in a queue.
        passing = "status unknown for quota" in error.detail or 'serviceaccount "default" not found' in error.detail
        if not (error.is_missing_right or passing or (queued and "exceeded quota" in error.detail)):
            raise explain(api, name, pod, error) from None
