"""Finds the job among a file's manifests, and reads what all kinds have."""

from __future__ import annotations

from ...errors import InputError
from ...runtime.model.podstate import QUEUE_LABEL
from ...spec.fields import slug
from ..draft import Cluster, Draft
from ..fields import Field
from ..overriding import Overrides
from .jobset import read_jobset
from .mpijob import read_mpijob
from .pytorchjob import read_pytorchjob
from .trainjob import read_trainjob
from .volcano import read_volcano_job

_KINDS = {
    "MPIJob": (("kubeflow.org/v1", "kubeflow.org/v2beta1"), read_mpijob),
    "PyTorchJob": (("kubeflow.org/v1",), read_pytorchjob),
    "TrainJob": (("trainer.kubeflow.org/v1alpha1",), read_trainjob),
    "JobSet": (("jobset.x-k8s.io/v1alpha2",), read_jobset),
    "Job": (("batch.volcano.sh/v1alpha1",), read_volcano_job),
}
_SET_BY_THE_SERVER = ("uid", "resourceVersion", "generation", "creationTimestamp", "managedFields")
_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


def read_manifests(documents: list[Field], source: str, overrides: Overrides, cluster: Cluster) -> Draft:
    objects = [
        item for each in documents for item in (each["items"].each() if each["kind"].text() == "List" else [each])
    ]
    jobs = [each for each in objects if each["kind"].text() in _KINDS and each["apiVersion"].text() != "batch/v1"]
    named = [each for each in jobs if slug(each["metadata"]["name"].text()) == overrides.values.get("name")]
    if not jobs:
        kinds = "MPIJob, PyTorchJob, TrainJob, JobSet or Volcano Job"
        raise InputError(f"{source}: a Kubernetes manifest, with no {kinds} in it. Apply it with kubectl.")
    if len(named or jobs) > 1:
        names = ", ".join(slug(each["metadata"]["name"].text()) for each in jobs)
        raise InputError(f"{source}: it holds several jobs ({names}). Choose one with --name, or split the file.")
    draft = Draft((named or jobs)[0], overrides, cluster)
    draft.others = [each for each in objects if not any(each is job for job in jobs)]
    draft.whole_text = str([each.value for each in objects])
    root, kind = draft.root, draft.root["kind"].text()
    versions, read = _KINDS[kind]
    if root["apiVersion"].text() not in versions:
        raise root["apiVersion"].refusal(f"only {' and '.join(versions)} can be read. Update the file")
    root["status"].take()
    _read_metadata(draft, root["metadata"])
    _read_run_policy(draft, root["spec"]["runPolicy"])
    _read_run_policy(draft, root["spec"])  # Where older files have it.
    read(draft)
    for other in draft.others:
        what = f"{other['kind'].text()} {other['metadata']['name'].text()}".strip()
        draft.notes.append(f"{other.where}: the {what} is left out. If the job needs it, create it with kubectl")
    if draft.keys.get("scheduler") == "volcano":
        draft.keys["gang"] = draft.keys.pop("scheduler")
    if draft.keys.get("gang") == "volcano" and root["metadata"]["labels"][QUEUE_LABEL] and "queue" in draft.keys:
        draft.merge("labels", {QUEUE_LABEL: draft.keys.pop("queue")})  # Beside that gang, `queue` is Volcano's.
    return draft


def _read_metadata(draft: Draft, metadata: Field) -> None:
    name = metadata["name"] or metadata["generateName"]
    draft.name_as_written = name.text().rstrip("-") or "job"
    if metadata["name"]:
        draft.set("name", name, slug(name.text()))
        if draft.keys["name"] != name.text() and "name" not in draft.overrides.values:
            draft.notes.append(f"the job is called {draft.keys['name']}, to fit a host name")
    draft.set("namespace", metadata["namespace"])
    labels = metadata["labels"].texts()
    draft.set("queue", metadata["labels"][QUEUE_LABEL], labels.pop(QUEUE_LABEL, None))
    draft.merge("labels", draft.without_our_labels(labels))
    draft.merge(
        "annotations", {key: text for key, text in metadata["annotations"].texts().items() if key != _LAST_APPLIED}
    )
    for key in _SET_BY_THE_SERVER:
        metadata[key].take()


def _read_run_policy(draft: Draft, policy: Field) -> None:
    draft.set("retries", policy["backoffLimit"])
    draft.set("time_limit", policy["activeDeadlineSeconds"])
    draft.set("ttl", policy["ttlSecondsAfterFinished"])
    if policy["cleanPodPolicy"].text() not in ("Running", "All"):
        draft.pass_over(policy["cleanPodPolicy"], "workers are always released at the end")
    if policy["suspend"].take() and not draft.chosen("queue"):
        raise policy["suspend"].refusal("nothing would resume the job. Remove this, or give a Kueue queue")
    scheduling = policy["schedulingPolicy"]
    draft.set("priority_class", scheduling["priorityClass"])
    draft.set("start_timeout", scheduling["scheduleTimeoutSeconds"])
    if scheduling["queue"] and "queue" not in draft.keys:
        draft.set("queue", scheduling["queue"])
        draft.keys["gang"] = "volcano"
    draft.pass_over(scheduling["minAvailable"], "a job starts only with all of its workers")
