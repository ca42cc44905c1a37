"""A JobSet, which is also what a TrainJob's runtime holds."""

from __future__ import annotations

from typing import Any

from ..draft import Draft
from ..fields import Field
from .roles import INDEX, JOB_INDEX, Role, pods_of_the_only_role, read_roles

_PREFIX = "jobset.sigs.k8s.io/"
_EXCLUSIVE = "alpha.jobset.sigs.k8s.io/exclusive-topology"


def read_jobset(draft: Draft) -> None:
    spec = draft.root["spec"]
    read_roles(draft, "JobSet", roles_of(draft, spec, {}))


def roles_of(draft: Draft, spec: Field, sizes: dict[str, int]) -> list[Role]:
    """Also reads what holds for the whole set. A role with one of the `sizes` is one Job of that many pods."""
    name = draft.name_as_written
    jobs = [each for each in spec["replicatedJobs"].each() if each["replicas"].count(1) or each["name"].text() in sizes]
    if not jobs:
        raise spec["replicatedJobs"].refusal("there is no job with replicas. Add one")
    network, claims = spec["network"], _claims(draft, spec["volumeClaimPolicies"])
    subdomain = network["subdomain"].text() or name
    network["enableDNSHostnames"].take(), network["publishNotReadyAddresses"].take()
    shapes = [_shape(draft, each, sizes, is_alone=len(jobs) == 1) for each in jobs]
    shared = {"jobset-name": name, "global-replicas": str(sum(replicas for replicas, _ in shapes))}
    shared["restart-attempt"] = "$(TORCHELASTIC_RESTART_COUNT)"
    if leader := spec["coordinator"]:
        place = leader["replicatedJob"].text(), leader["jobIndex"].count(0), leader["podIndex"].count(0)
        shared["coordinator"] = "{}-{}-{}-{}.{}".format(name, *place, subdomain)
    roles: list[Role] = []
    for number, (job, (replicas, pods)) in enumerate(zip(jobs, shapes, strict=True)):
        own, earlier = job["name"].text(), sum(replicas for replicas, _ in shapes[:number])
        job_index = JOB_INDEX if replicas > 1 else "0"
        marks = {**shared, "replicatedjob-name": own, "replicatedjob-replicas": str(replicas), "job-index": job_index}
        marks["job-global-index"] = f"{JOB_INDEX[:-1]}+{earlier})" if replicas > 1 else str(earlier)
        role = Role(own, job["template"]["spec"], replicas * pods, f"{name}-{own}-{job_index}-{INDEX}.{subdomain}")
        role.pods_per_job, role.variables = pods * (replicas > 1), {"JOB_COMPLETION_INDEX": INDEX}
        role.pod_fields = {_PREFIX + key: text for key, text in marks.items()}
        role.pod_fields["batch.kubernetes.io/job-completion-index"] = INDEX
        mounted = [each for each in claims if f"'name': '{each['name']}'" in str(job.value)]
        role.patch = {"spec": {"volumes": mounted}} if mounted else {}
        _read_order(draft, role, job["dependsOn"])
        _read_topology(draft, role, job["template"]["metadata"]["annotations"][_EXCLUSIVE], replicas)
        roles.append(role)
    draft.keys.get("annotations", {}).pop(_EXCLUSIVE, None)
    _read_policies(draft, spec, roles)
    return roles


def _shape(draft: Draft, job: Field, sizes: dict[str, int], is_alone: bool) -> tuple[int, int]:
    """Its Jobs, and the pods of each."""
    spec, replicas = job["template"]["spec"], job["replicas"].count(1)
    pods = spec["parallelism"].count(1)
    spec["completionMode"].take()
    completions = spec["completions"].count(pods)
    if job["name"].text() in sizes:
        return 1, sizes[job["name"].text()]
    if completions > pods or not completions:
        raise spec["completions"].refusal("all pods run at once here. Make it the same as parallelism")
    if is_alone and (given := pods_of_the_only_role(draft, 0)):
        return 1, given
    return replicas, completions


def _claims(draft: Draft, policies: Field) -> list[dict[str, Any]]:
    names = [each["metadata"]["name"].text() for policy in policies.each() for each in policy["templates"].each()]
    claims = {name: f"{name}-{draft.name_as_written}" for name in names}
    policies.take()
    draft.notes += [f"no claim is made here: create {claim} with kubectl first" for claim in claims.values()]
    return [{"name": name, "persistentVolumeClaim": {"claimName": claim}} for name, claim in claims.items()]


def _read_order(draft: Draft, role: Role, dependencies: Field) -> None:
    for each in dependencies.each():
        if each["status"].text() == "Complete":
            role.after.append(each["name"].text())
        else:
            draft.pass_over(each, f"{role.name} starts together with the others, once every pod is up")


def _read_topology(draft: Draft, role: Role, own: Field, replicas: int) -> None:
    field = own or draft.root["metadata"]["annotations"][_EXCLUSIVE]
    if field and replicas > 1:
        draft.pass_over(field, f"the Jobs of {role.name} are one group here, which cannot be placed Job by Job")
    elif field:
        role.keys["topology"] = f"{field.text()}:required"
        draft.notes.append(f"{role.name} keeps to one value of {field.text()}, but other jobs may share it")


def _read_policies(draft: Draft, spec: Field, roles: list[Role]) -> None:
    success = spec["successPolicy"]
    targets = success["targetReplicatedJobs"].words() or [role.name for role in roles]
    for unknown in set(targets) - {role.name for role in roles}:
        raise success["targetReplicatedJobs"].refusal(f"there is no job {unknown!r}. Correct the name")
    for role in roles:
        role.is_service = role.name not in targets
    if success["operator"].text() == "Any" and (targets[1:] or any(role.pods_per_job for role in roles)):
        draft.pass_over(success["operator"], f"the job succeeds when all of {', '.join(targets)} have")
    if spec["startupPolicy"]["startupPolicyOrder"].text() == "InOrder" and roles[1:]:
        draft.pass_over(spec["startupPolicy"], "all commands start together, once every pod is up")
    again = max(role.source["backoffLimit"].count(0) for role in roles)
    if retries := again + spec["failurePolicy"]["maxRestarts"].count(0):
        draft.keys["retries"] = min(retries, 1000)
    draft.notes += ["backoffLimit restarts the whole job here, and not a single pod"] if again else []
    spec["failurePolicy"]["restartStrategy"].take()
    draft.pass_over(spec["failurePolicy"]["rules"], "every failure counts as one restart")
    for role in roles:
        draft.set("time_limit", role.source["activeDeadlineSeconds"])
