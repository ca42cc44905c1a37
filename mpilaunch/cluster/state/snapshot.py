"""What the API server knows about one job at one moment."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime

from ...errors import InputError
from ...runtime.model.podstate import (
    GROUP_LABEL,
    JOB_LABEL,
    OFFSET_LABEL,
    QUEUE_LABEL,
    ROLE_LABEL,
    SHAPE_ANNOTATION,
    STAMP_LABEL,
    container_statuses,
    is_on_silent_node,
    ordinal_of,
)
from ...runtime.model.shape import FEATURES, Shape, shape_of
from ..kube.api import Api, ApiError, Object

# In this order each is at least as new as the ones before it, and a launcher writes its record before it
# releases its workers or exits. So a snapshot never shows an ending without the record that came first.
KINDS = ("Job", "StatefulSet", "Pod", "ConfigMap", "Event")
# A user may lack the right to read these, and then does without.
OPTIONAL_KINDS = ("StatefulSet", "ConfigMap", "Event", "Workload")
_JOB_OF_A_WORKLOAD = "kueue.x-k8s.io/job-uid"
# Our own key on an object that has been deleted since we saw it.
GONE = "gone"


def kinds_for(jobs: list[Object]) -> tuple[str, ...]:
    return (*KINDS, "Workload") if any(QUEUE_LABEL in job["metadata"].get("labels", {}) for job in jobs) else KINDS


def query_for(kind: str, name: str, uid: str = "") -> dict[str, str]:
    if kind == "Workload":
        return {"labelSelector": _JOB_OF_A_WORKLOAD + (f"={uid}" if uid else "")}
    if kind in ("Pod", "StatefulSet"):
        return {"labelSelector": f"{JOB_LABEL}={name}"}
    if kind == "Event":
        return {"fieldSelector": "type=Warning"}
    suffix = {"Job": "", "ConfigMap": "-record"}[kind]
    return {"fieldSelector": f"metadata.name={name}{suffix}"}


def list_or_nothing(api: Api, kind: str, **query: str) -> Object:
    try:
        return api.list(kind, **query)
    except ApiError as error:
        if error.status in (403, 404) and kind in OPTIONAL_KINDS:
            return {"items": [], "metadata": {}}
        raise


def timestamp(text: str) -> float:
    return datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()


def created(item: Object) -> float:
    return timestamp(item["metadata"]["creationTimestamp"])


def is_ours(job: Object) -> bool:
    return SHAPE_ANNOTATION in job["metadata"].get("annotations", {})


def main_state(pod: Object) -> Object:
    """The state of the container that runs mpilaunch."""
    role = pod["metadata"]["labels"].get(ROLE_LABEL)
    return next((dict(each["state"]) for each in container_statuses(pod) if each["name"] == role), {})


def _runs(pod: Object) -> bool:
    return GONE not in pod and "running" in main_state(pod) and not is_on_silent_node(pod)


@dataclass(frozen=True)
class Snapshot:
    job: Object
    now: float
    all_pods: list[Object] = field(default_factory=list)
    statefulsets: list[Object] = field(default_factory=list)  # In the order of the groups.
    record_data: dict[str, str] = field(default_factory=dict)
    all_events: list[Object] = field(default_factory=list)
    workload: Object | None = None  # Kueue's.

    @classmethod
    def of(cls, job: Object, items: dict[str, list[Object]], now: float) -> Snapshot:
        """Picks this job's objects out of lists that may hold other jobs' too."""
        name = job["metadata"]["name"]

        def named(kind: str, wanted: str) -> Object | None:
            return next((item for item in items[kind] if item["metadata"]["name"] == wanted), None)

        pods = [pod for pod in items["Pod"] if pod["metadata"]["labels"].get(JOB_LABEL) == name]
        record = named("ConfigMap", f"{name}-record") or {}
        uid, suffixes = job["metadata"]["uid"], [group.suffix for group in shape_of(job).groups] or ["-worker"]
        workers = list(filter(None, (named("StatefulSet", name + suffix) for suffix in suffixes)))
        ours = (each for each in items.get("Workload", []) if each["metadata"]["labels"][_JOB_OF_A_WORKLOAD] == uid)
        return cls(job, now, pods, workers, record.get("data", {}), items["Event"], next(ours, None))

    @property
    def name(self) -> str:
        return str(self.job["metadata"]["name"])

    @property
    def uid(self) -> str:
        return str(self.job["metadata"]["uid"])

    @property
    def statefulset(self) -> Object | None:
        return next(iter(self.statefulsets), None)

    @property
    def other_jobs(self) -> list[str]:
        """The names of those that hold the later groups' pods."""
        shape = self.shape
        return [self.name + group.suffix for group in shape.groups if group.suffix and shape.layout.workers_exit]

    @property
    def shape(self) -> Shape:
        shape = shape_of(self.job)
        if (shape.pool or shape.min_workers) and self.statefulset and not self.workers_released:
            return shape._replace(workers=self.statefulset["spec"]["replicas"] - shape.spares)
        return shape

    def as_deleted(self) -> Snapshot:
        return replace(self, job={**self.job, GONE: True}, all_pods=[])

    def require(self, feature: str) -> None:
        if feature not in self.shape.features:
            what, again = ("pool", "`down` and `up`") if self.shape.pool else ("job", "`delete` and `run`")
            raise InputError(
                f"the {what} {self.name} was started by an older mpilaunch, and cannot {FEATURES[feature]}. "
                f"Do without, or start it again with this one, by {again}."
            )

    @property
    def owner_uids(self) -> set[str]:
        return {owner["metadata"]["uid"] for owner in (self.job, *self.statefulsets)}

    @property
    def pods(self) -> list[Object]:
        """Oldest first, without those of an earlier job of the same name."""
        owners, others = self.owner_uids, self.other_jobs

        def is_ours(about: Object) -> bool:
            references = about.get("ownerReferences", [])
            if any(each["name"] in others for each in references):
                stamp = self.job["spec"]["template"]["metadata"]["labels"][STAMP_LABEL]
                return bool(about["labels"].get(STAMP_LABEL) == stamp)
            return any(each["uid"] in owners for each in references)

        ours = [pod for pod in self.all_pods if is_ours(pod["metadata"])]
        return sorted(ours, key=lambda pod: (pod["metadata"]["creationTimestamp"], pod["metadata"]["name"]))

    @property
    def live_pods(self) -> list[Object]:
        ended = ("Succeeded", "Failed")
        return [pod for pod in self.pods if GONE not in pod and pod.get("status", {}).get("phase") not in ended]

    @property
    def launchers(self) -> list[Object]:
        def is_launcher(metadata: Object) -> bool:
            index = metadata.get("annotations", {}).get("batch.kubernetes.io/job-completion-index")
            labels = metadata["labels"]
            return bool(labels.get(ROLE_LABEL) == "launcher" or index == labels.get(OFFSET_LABEL, "0") == "0")

        return [pod for pod in self.pods if is_launcher(pod["metadata"])]

    @property
    def running_launcher(self) -> Object | None:
        """One on a node that has stopped answering does not count, though its container still shows as running."""
        return next(filter(_runs, self.launchers), None)

    def running_worker(self, ordinal: int) -> Object | None:
        workers = [pod for pod in self.pods if pod["metadata"]["labels"].get(ROLE_LABEL) == "worker" and _runs(pod)]
        return next((pod for pod in workers if ordinal_of(pod) == ordinal), None)

    def live_pod(self, name: str) -> Object | None:
        """Its status may not yet show that it runs."""
        named = (pod for pod in self.all_pods if pod["metadata"]["name"] == name and GONE not in pod)
        return next((pod for pod in named if "terminated" not in main_state(pod)), None)

    @property
    def created(self) -> float:
        return created(self.job)

    @property
    def image(self) -> str | None:
        containers = self.job["spec"].get("template", {}).get("spec", {}).get("containers", [{}])
        return containers[0].get("image") or None

    def image_id(self, group: str | None = None) -> str | None:
        """As the first pod's node has it, by default of the first group. A tag may mean another image by now."""
        first = next((each.name for each in self.shape.groups), None)
        wanted = group if group and any(each.suffix for each in self.shape.groups) else first
        pods = (pod for pod in self.pods if pod["metadata"]["labels"].get(GROUP_LABEL, first) == wanted)
        statuses = (each for pod in pods for each in container_statuses(pod))
        return next(
            (each["imageID"] for each in statuses if each["name"] in ("worker", "launcher") and each.get("imageID")),
            None,
        )

    @property
    def workers_released(self) -> bool:
        return bool(self.statefulsets) and not any(each["spec"]["replicas"] for each in self.statefulsets)

    def workload_condition(self, kind: str) -> Object:
        conditions = (self.workload or {}).get("status", {}).get("conditions", [])
        return next((each for each in conditions if each["type"] == kind), {})

    def condition(self, *types: str) -> Object | None:
        conditions = self.job.get("status", {}).get("conditions", [])
        return next((each for each in conditions if each["type"] in types and each["status"] == "True"), None)


def take_snapshot(api: Api, name: str) -> Snapshot:
    items = {}
    for kind in KINDS:
        items[kind] = list_or_nothing(api, kind, **query_for(kind, name))["items"]
        if not any(map(is_ours, items["Job"])):
            raise no_such_job(api, name)
    for kind in kinds_for(items["Job"])[len(KINDS) :]:
        items[kind] = list_or_nothing(api, kind, **query_for(kind, name, items["Job"][0]["metadata"]["uid"]))["items"]
    return Snapshot.of(items["Job"][0], items, api.now())


def take_all_snapshots(api: Api, among: str = JOB_LABEL) -> list[Snapshot]:
    items = {}
    for kind in KINDS:
        # Only records have a role among the ConfigMaps; the others are large.
        selector = f"{among},{ROLE_LABEL}=record" if kind == "ConfigMap" else among
        query = query_for(kind, "") if kind == "Event" else {"labelSelector": selector}
        items[kind] = list_or_nothing(api, kind, **query)["items"]
    for kind in kinds_for(items["Job"])[len(KINDS) :]:
        items[kind] = list_or_nothing(api, kind, **query_for(kind, ""))["items"]
    # Else each of a thousand jobs would look through all the others' objects.
    by_job: dict[str, dict[str, list[Object]]] = defaultdict(
        lambda: {**items, "Pod": [], "ConfigMap": [], "StatefulSet": []}
    )
    for kind in ("Pod", "ConfigMap", "StatefulSet"):
        for item in items[kind]:
            by_job[item["metadata"]["labels"].get(JOB_LABEL)][kind].append(item)
    jobs = sorted(filter(is_ours, items["Job"]), key=created)
    return [Snapshot.of(job, by_job[job["metadata"]["name"]], api.now()) for job in jobs]


def no_such_job(api: Api, name: str) -> InputError:
    return InputError(
        f"there is no job {name!r} in namespace {api.namespace}. `mpilaunch ls` lists them; -n picks a namespace."
    )
