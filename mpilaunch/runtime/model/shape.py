"""What a client must know of a job that it did not submit. It is stored on the Job, so keys may only be added."""

from __future__ import annotations

import json
import zlib
from typing import Any, Mapping, NamedTuple, Sequence, TypedDict, cast

from .layout import LAYOUTS, Group, Layout
from .podstate import SHAPE_ANNOTATION

SHAPE_VERSION = 1

# A job ignores the keys of a request that its runtime does not know. So whatever a client may newly ask of a job gets
# a name here, with what a job that lacks it cannot do.
STORE_WAIT_SWITCH = "store-wait-switch"
OFFERS = "offers"
STEP_SIGNALS, APPLIED_IDS = "step-signals", "applied-ids"
MEASURES = "measures"
VISITS, NAMED_RUNS, CALLS = "visits", "named-runs", "calls"
SCONTROL = "scontrol"
FEATURES = {
    SCONTROL: "be held, or change its time limit",
    VISITS: "let you onto a single worker, or into a breakpoint",
    NAMED_RUNS: "take a detached run",
    CALLS: "call functions",
    MEASURES: "measure its ranks",
    STORE_WAIT_SWITCH: "turn off the wait for rank 0's store",
    OFFERS: "give files back while it runs",
    STEP_SIGNALS: "signal or cancel a single step",
    APPLIED_IDS: "take a new id each time that it is applied",
}
# Below those that sbatch gives out.
RENDERED_IDS = range(10_000, 9_000_000)


class SlurmFacts(TypedDict):
    id: int
    array_id: int
    index: int | None
    name: str
    user: str
    options: dict[str, str]
    cpus: int
    gpus: int
    time_limit: float | None
    may_requeue: bool
    command: str
    workdir: str


class Shape(NamedTuple):
    layout: Layout
    workers: int
    slots: int
    start_timeout: float
    gang: str | None
    pool: bool
    control_port: int
    slurm: SlurmFacts | None = None
    features: Sequence[str] = ()
    output: Sequence[str] = ()
    spares: int = 0
    min_workers: int | None = None
    has_medic: bool = False
    keep: float = 0
    command: str | None = None  # To show. A long one is cut.
    values: Mapping[str, str] | None = None  # Of an element of a sweep.
    groups: Sequence[Group] = ()

    def worker_name(self, job: str, ordinal: int) -> str:
        return self.layout.worker_name(job, ordinal, self.groups)

    @property
    def pod_count(self) -> int:
        return self.layout.pod_count(self.workers)

    @property
    def waits_for_room(self) -> bool:
        """Without end, as Slurm's users expect, and as a sweep's jobs must for each other."""
        return bool(self.slurm or self.values)

    def to_json(self) -> str:
        data = {"version": SHAPE_VERSION, **self._asdict(), "layout": self.layout.name}
        data["groups"] = [group._asdict() for group in self.groups]
        # The first release knows a Slurm job by the presence of that key.
        return json.dumps({key: value for key, value in data.items() if key not in ("slurm", "groups") or value})


def shape_of(job: Mapping[str, Any]) -> Shape:
    data = json.loads(job["metadata"]["annotations"][SHAPE_ANNOTATION])
    data["groups"] = [Group(*map(each.get, Group._fields)) for each in data.get("groups", ())]
    return Shape(**{**{key: data[key] for key in Shape._fields if key in data}, "layout": LAYOUTS[data["layout"]]})


def applied_id(slurm_id: int, job_uid: str) -> int:
    """The same manifests may be applied many times, and each run names its files after its id."""
    return RENDERED_IDS[zlib.crc32(job_uid.encode()) % len(RENDERED_IDS)] if slurm_id in RENDERED_IDS else slurm_id


def shown_id(job: Mapping[str, Any]) -> int:
    """Of a Job that has a Slurm id, the one that its script sees. An array's elements have nothing new in common."""
    facts = slurm_facts(job)
    is_fixed = APPLIED_IDS not in shape_of(job).features or facts["index"] is not None
    return facts["id"] if is_fixed else applied_id(facts["id"], job["metadata"]["uid"])


def slurm_facts(job: Mapping[str, Any]) -> SlurmFacts:
    """Of a Job that has a Slurm id, without the keys that a later release may have added."""
    facts: Any = shape_of(job).slurm
    return cast(SlurmFacts, {key: facts[key] for key in SlurmFacts.__annotations__})
