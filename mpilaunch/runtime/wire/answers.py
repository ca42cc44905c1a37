"""What the supervisor answers to requests.py. Clients of other releases read it, so keys may only be added.

Import it only for type checking.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Awaitable, Callable, Literal, TypedDict, Union

from ..model.reports import FailureData, RankMeasure, StackGroup, WorkerUsage
from . import requests
from .channel import Channel
from .frames import Frames

if TYPE_CHECKING:
    from typing_extensions import NotRequired

# `impossible` is the asker's own fault. The first release gives no code.
RefusalCode = Literal["impossible", "malformed", "going-away", "failed"]


class Refusal(TypedDict):
    kind: Literal["error"]
    text: str
    code: NotRequired[RefusalCode]


class Bare(TypedDict):
    kind: Literal["want-input", "index"]


class Done(TypedDict):
    kind: Literal["done"]
    notes: NotRequired[list[str]]


class Output(TypedDict):
    kind: Literal["output"]
    source: str
    stderr: bool


class Result(TypedDict):
    kind: Literal["result"]
    failure: FailureData | None
    statuses: dict[str, int]  # By rank. Negative for a signal.
    attempt: NotRequired[int]  # This and the rest are of a `run`.
    name: NotRequired[str]
    blamed: NotRequired[int | None]  # The rank that failed first.


class RunFacts(TypedDict):
    name: str
    id: str
    command: str
    created: float
    workers: int
    slots: int
    workdir: str | None
    output: list[str]  # What has yet to be fetched.
    record: str


class Runs(TypedDict):
    kind: Literal["runs"]
    runs: list[RunFacts]
    notes: list[str]


class IndexEnd(TypedDict):
    kind: Literal["end"]
    running: int  # Steps that will see the changes.


class Readiness(TypedDict):
    kind: Literal["ready"]
    ready: bool
    failure: FailureData | None
    banner: str
    ssh_user: str | None


class Stacks(TypedDict):
    kind: Literal["stacks"]
    groups: list[StackGroup]


class Usages(TypedDict):
    kind: Literal["usage"]
    workers: list[WorkerUsage]


class Measures(TypedDict):
    kind: Literal["measures"]
    ranks: list[RankMeasure]


class Session(TypedDict):
    kind: Literal["session"]
    env: dict[str, str]
    path: str  # The pod's own, after the setup.
    cwd: str
    banner: str
    addresses: dict[str, str]  # Of the workers in order, by their names and their addresses.
    forwards_exports: bool


class SlurmInfo(TypedDict):
    kind: Literal["job"]
    job: dict[str, Any]  # The fields of a JobInfo.


class Placement(TypedDict):
    kind: Literal["placed"]
    variables: dict[str, str]
    tasks: list[tuple[int, str]]  # For each, its node's number and name.


Answer = Union[
    Refusal,
    Bare,
    Done,
    Output,
    Result,
    Runs,
    IndexEnd,
    Readiness,
    Stacks,
    Usages,
    Measures,
    Session,
    SlurmInfo,
    Placement,
]
# The supervisor's end of a conversation, and the caller's.
Answering = Channel[requests.FromCaller, Answer]
Calling = Frames[Answer, requests.FromCaller]


class Handlers(TypedDict, total=False):
    """By the kind of request."""

    runs: Callable[[requests.Plain, Answering], Awaitable[None]]
    named: Callable[[requests.OfARun, Answering], Awaitable[None]]
    beat: Callable[[requests.Plain, Answering], Awaitable[None]]

    run: Callable[[requests.Run, Answering], Awaitable[None]]
    execute: Callable[[requests.Execute, Answering], Awaitable[None]]
    ready: Callable[[requests.AwaitReady, Answering], Awaitable[None]]
    stacks: Callable[[requests.GetStacks, Answering], Awaitable[None]]
    usage: Callable[[requests.GetUsage, Answering], Awaitable[None]]
    measure: Callable[[requests.Measure, Answering], Awaitable[None]]
    sync: Callable[[requests.Plain, Answering], Awaitable[None]]
    leave: Callable[[requests.Plain, Answering], Awaitable[None]]
    scancel: Callable[[requests.Scancel, Answering], Awaitable[None]]
    limit: Callable[[requests.TimeLimit, Answering], Awaitable[None]]
    session: Callable[[requests.GetSession, Answering], Awaitable[None]]
    job: Callable[[requests.GetJob, Answering], Awaitable[None]]
    requeue: Callable[[requests.Plain, Answering], Awaitable[None]]
    srun: Callable[[requests.Srun, Answering], Awaitable[None]]
    mpirun: Callable[[requests.MpirunRequest, Answering], Awaitable[None]]
