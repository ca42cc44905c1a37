"""What a client must know of a job that it did not submit. It is stored on the Job, so keys may only be added."""

from __future__ import annotations

import json
from typing import Any, Mapping, NamedTuple, Sequence, TypedDict, cast

from .layout import LAYOUTS, Layout
from .podstate import SHAPE_ANNOTATION

SHAPE_VERSION = 1

# A job ignores the keys of a request that its runtime does not know. So whatever a client may newly ask of a job gets
# a name here, with what a job that lacks it cannot do.
STORE_WAIT_SWITCH = "store-wait-switch"
OFFERS = "offers"
FEATURES = {STORE_WAIT_SWITCH: "turn off the wait for rank 0's store", OFFERS: "give files back while it runs"}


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

    @property
    def pod_count(self) -> int:
        return self.layout.pod_count(self.workers)

    def to_json(self) -> str:
        data = {"version": SHAPE_VERSION, **self._asdict(), "layout": self.layout.name}
        # The first release knows a Slurm job by the presence of that key.
        return json.dumps({key: value for key, value in data.items() if key != "slurm" or value})


def shape_of(job: Mapping[str, Any]) -> Shape:
    data = json.loads(job["metadata"]["annotations"][SHAPE_ANNOTATION])
    return Shape(**{**{key: data[key] for key in Shape._fields if key in data}, "layout": LAYOUTS[data["layout"]]})


def slurm_facts(job: Mapping[str, Any]) -> SlurmFacts:
    """Of a Job that has a Slurm id, without the keys that a later release may have added."""
    facts: Any = shape_of(job).slurm
    return cast(SlurmFacts, {key: facts[key] for key in SlurmFacts.__annotations__})
