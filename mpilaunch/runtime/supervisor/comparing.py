"""Causes that no rank's own output shows, found by comparing ranks and workers."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Mapping, NamedTuple, Sequence

from ..advice.claims import with_nobody_missing, with_the_addresses, with_the_claims
from ..advice.timeouts import what_they_show
from ..diagnosis.stackreport import reason_of, summary
from ..diagnosis.worlds import lone_mpi
from ..model.failures import separate_worlds, some_of
from ..model.hostlist import ranges_of
from ..model.record import Cause, Failure
from .allocation import Allocation, Worker

if TYPE_CHECKING:
    from ..model.reports import Clues, RankFinding, StackGroup, TimedOut

_IS_MISSING = re.compile(r"No such file|FileNotFoundError|not exist|not found|(?:not|n't) (?:find|open)", re.IGNORECASE)
_A_PATH = re.compile(r"No such file or directory: '([^'\n]+)'|did not find (\S+)|[\s'\"=`]((?:[\w.-]*/)+[\w.=-]*\w)")
_ONLY_ON_RANK_0 = {
    "NameError|UnboundLocalError|AttributeError|NoneType": (
        "If only rank 0 sets this, as in Lightning's prepare_data, or gets it, as from a gather or a reduce, set it "
        "on every rank, broadcast it, or use it on rank 0 alone."
    ),
    "FileNotFoundError": (
        "If only rank 0 creates this, put it on a shared volume and wait for it with a barrier, or create it on "
        "every worker."
    ),
}
# The failures that a warning may explain, by its code.
_OF_THE_NETWORK = "(?i)nccl|gloo|socket|connect|waited|gave up|no output"
_EXPLAINED = {"no-such-interface": _OF_THE_NETWORK, "hand-set-master": _OF_THE_NETWORK, "hand-set-gpus": "CUDA|GPU"}
_OF_A_TRANSPORT = {"NCCL": "NCCL[ _]|nccl[A-Z]|RDMA", "UCX": "UCX", "FI": "OFI|libfabric"}


class Scene(NamedTuple):
    """What a step knows when it has failed."""

    blamed: int | None  # None for a hang.
    worker: Worker | None  # That rank's.
    size: int | None  # None if the numbers are those of workers, whose commands start their own ranks.
    master: str | None  # Rank 0's address, if some ranks are on other workers.
    folder: str | None  # The step's own directory, if it has one.
    findings: Mapping[int, RankFinding]
    finished: Sequence[int]  # The ranks that exited 0 by themselves.
    clues: Mapping[str, Clues]  # By pod.
    ranks: int  # Also those that the workers' commands are to start.
    stacks: Sequence[StackGroup]
    warnings: Mapping[str, str]  # By their codes.
    apart: Sequence[str]  # The hazard, if the blamed rank was found to work alone.


async def compared(failure: Failure, scene: Scene, allocation: Allocation) -> Failure:
    is_a_victim = scene.blamed is not None and scene.findings[scene.blamed]["lost_peer"]
    if failure.cause.code == "no-such-rank" and tuple(scene.apart) in (lone_mpi(True), lone_mpi(False)):
        return separate_worlds(*scene.apart[1:])  # It failed before all had said that they are alone.
    failure = _with_the_stacks(failure, scene.stacks, scene.blamed)
    claims = [each for clues in scene.clues.values() for each in clues["claims"]]
    timeouts = [each for clues in scene.clues.values() for each in clues["timeouts"]]
    failure = _with_the_timeouts(failure, timeouts, scene.ranks)
    complaints = sorted(each for clues in scene.clues.values() for each in clues["complaints"])
    failure = _with_the_peers_words(failure, is_a_victim, [each for each in complaints if each[0] != scene.blamed])
    failure = _with_a_hidden_exception(failure, is_a_victim, scene.findings)
    failure = _with_the_restarts(failure, [each for clues in scene.clues.values() for each in clues["restarted_mpi"]])
    failure = with_the_addresses(failure, is_a_victim, claims, scene.master)
    if scene.size:
        was_joining = any(claim["by"] == scene.blamed for claim in claims)
        failure = with_the_claims(failure, is_a_victim or was_joining, claims, scene.size)
        failure = with_nobody_missing(failure, claims, scene.size, scene.master)
        is_stuck = failure.cause.code == "hang" and any(group["waits"] for group in scene.stacks)
        failure = _with_the_early_leavers(failure, is_a_victim or is_stuck, scene.finished)
    failure = _with_a_caught_exception(
        failure, is_a_victim, [each for c in scene.clues.values() for each in c["caught"]]
    )
    failure = _with_the_warnings(failure, scene.warnings)
    failure = with_the_settings(failure, {pod: clues["settings"] for pod, clues in sorted(scene.clues.items())})
    if not scene.worker:
        return failure
    if not scene.blamed or 0 not in scene.findings or scene.findings[0]["lost_peer"]:
        failure = _unlike_rank_0(failure)
    if failure.cause.code in ("crashed", "no-gpu") or re.search("CUDA|NCCL", failure.cause.message):
        machines = {reply["usage"]["pod"]: reply["machine"] for reply in await allocation.ask_all()}
        failure = with_the_machines(failure, scene.worker, machines)
    return await _with_the_files(failure, allocation, scene.worker, scene.folder)


def _with_the_early_leavers(failure: Failure, is_a_victim: bool, finished: Sequence[int]) -> Failure:
    if not finished or not (is_a_victim or failure.cause.code == "collective-timeout"):
        return failure
    who = f"rank{'s' * (len(finished) > 1)} {ranges_of(map(str, sorted(finished)))}"
    fix = "Give every rank the same number of batches and collectives, or use DDP's join(). End with a barrier."
    if re.search(r"in i?recv\n", failure.cause.evidence):
        fix = "Each receive needs a send, and an isend needs its wait() before the sender ends."
    fix = failure.cause.fix if failure.cause.code == "hang" else fix
    message = f"{who} finished while another still needed {'them' if finished[1:] else 'it'}: {failure.cause.message}"
    return replace(failure, cause=Cause("left-early", message, fix, failure.cause.evidence))


def _with_the_stacks(failure: Failure, groups: Sequence[StackGroup], blamed: int | None) -> Failure:
    """Of the ranks that still ran when one had waited in vain."""
    groups = [group for group in groups if group["threads"] or blamed not in group["ranks"]]
    if failure.cause.code not in ("collective-timeout", "rendezvous-failed") or not summary(groups):
        return failure
    reason, fix = reason_of(groups)
    # The rank that gave up has gone, so only what another is stuck on can be told from the rest.
    fix = f"{reason}. {fix} {failure.cause.fix}" if reason.startswith(("On ", "An exception")) else failure.cause.fix
    message = f"{failure.cause.message}. Still running: {summary(groups)}"
    return replace(failure, cause=replace(failure.cause, message=message, fix=fix))


def _with_the_timeouts(failure: Failure, timeouts: Sequence[TimedOut], ranks: int) -> Failure:
    said, fix = what_they_show(timeouts, ranks)
    if failure.cause.code != "collective-timeout" or not said:
        return failure
    message, fix = f"{failure.cause.message}. {said}", f"{fix} {failure.cause.fix}".strip()
    return replace(failure, cause=replace(failure.cause, message=message, fix=fix))


def _with_the_peers_words(failure: Failure, is_a_victim: bool, complaints: Sequence[tuple[int, str, str]]) -> Failure:
    """A link has two ends, and the rank that gave up may be at the sound one. MPI gives its reason to one rank."""
    is_of_a_link = is_a_victim or failure.cause.code in ("rdma-unreachable", "collective-timeout")
    is_vague = re.search(r"MPI_ERR_(INTERN|OTHER|UNKNOWN): [\w ]+(;|$)", failure.cause.message)
    news = [each for each in complaints if each[1] not in failure.cause.message]
    news = [each for each in news if is_vague or (is_of_a_link and "NCCL WARN" in each[1])]
    if not news:
        return failure
    rank, said, fix = news[0]
    message, fix = f"{failure.cause.message}. Rank {rank} last said: {said}", f"{fix} {failure.cause.fix}"
    return replace(failure, cause=replace(failure.cause, message=message, fix=fix))


def _with_a_hidden_exception(failure: Failure, is_a_victim: bool, findings: Mapping[int, RankFinding]) -> Failure:
    rank = min((rank for rank, each in findings.items() if each["hidden"]), default=None)
    if rank is None or not (is_a_victim or failure.cause.code in ("collective-timeout", "mismatched-collective")):
        return failure
    who = re.split(" exited | was killed | waited | gave up ", findings[rank]["failure"]["cause"]["message"])[0]
    message = f"{who} was handling `{findings[rank]['hidden']}` when the ranks parted: {failure.cause.message}"
    fix = f"Mend that error first: it was caught, and the wait for the others then hid it. Else: {failure.cause.fix}"
    return replace(failure, cause=replace(failure.cause, message=message, fix=fix))


def _with_a_caught_exception(failure: Failure, is_a_victim: bool, caught: Sequence[tuple[str, str]]) -> Failure:
    news = [(who, exception) for who, exception in sorted(caught) if exception not in failure.cause.message]
    if not news or not (is_a_victim or failure.cause.code in ("hang", "left-early", "collective-timeout")):
        return failure
    message = f"{failure.cause.message}. Before that, {news[0][0]} had printed `{news[0][1]}`"
    fix = (
        "That exception was caught, or ended only a thread. If the rank stopped or skipped a step for it, mend it, "
        f"and let such errors end the rank. Else: {failure.cause.fix}"
    )
    return replace(failure, cause=replace(failure.cause, message=message, fix=fix))


def _with_the_restarts(failure: Failure, ranks: Sequence[int]) -> Failure:
    if not ranks or not (failure.cause.code in ("hang", "crashed") or re.search("MPI|PMI|SIG", failure.cause.message)):
        return failure
    message = f"a second process of rank {min(ranks)} started MPI as that rank, and {failure.cause.message}"
    fix = (
        "Only one may. A child of multiprocessing's `spawn` imports the script again: import mpi4py.MPI under the "
        "main guard, or set MPI4PY_RC_INITIALIZE=0 for children. "
        f"Else: {failure.cause.fix}"
    )
    return replace(failure, cause=replace(failure.cause, message=message, fix=fix))


def with_the_settings(failure: Failure, settings: Mapping[str, Mapping[str, str]]) -> Failure:
    """`settings` has each pod's variables that steer transports."""
    said = f"{failure.cause.message} {failure.cause.fix}"
    names = sorted({name for own in settings.values() for name in own})
    names = [name for name in names if re.search(_OF_A_TRANSPORT[name.partition("_")[0]], said)]
    hint = ""
    for name in names:
        values = {own.get(name, "unset"): pod for pod, own in reversed(list(settings.items()))}
        # Adapters and their indexes belong to the node.
        if len(values) > 1 and not re.search("HCA|GID|DEVICES", name):
            where = " and ".join(f"{value} on {pod}" for value, pod in sorted(values.items())[:2])
            hint = hint or f"{name} is {where}: give it the same value on all."
    if names and not hint:
        hint = f"The job or its image sets {some_of(names)}: what came from another cluster may not suit this one."
    return replace(failure, cause=replace(failure.cause, fix=f"{failure.cause.fix} {hint}".strip()))


def _with_the_warnings(failure: Failure, warnings: Mapping[str, str]) -> Failure:
    fitting = [
        warnings[code] for code in _EXPLAINED if code in warnings and re.search(_EXPLAINED[code], failure.cause.message)
    ]
    fix = " ".join([*(f"Heed the {text}." for text in fitting), failure.cause.fix])
    return replace(failure, cause=replace(failure.cause, fix=fix))


def _unlike_rank_0(failure: Failure) -> Failure:
    hints = [
        hint for error, hint in _ONLY_ON_RANK_0.items() if re.match(f"rank [1-9].*({error})", failure.cause.message)
    ]
    if failure.cause.code != "rank-failed" or not hints:
        return failure
    return replace(failure, cause=replace(failure.cause, fix=f"Rank 0 did not fail so. {hints[0]} {failure.cause.fix}"))


def with_the_machines(failure: Failure, worker: Worker, machines: Mapping[str, Mapping[str, str]]) -> Failure:
    """`machines` has each pod's CPU and driver."""
    own, message = machines.get(worker.pod, {}), failure.cause.message
    for part, value in own.items():
        others = {machine.get(part) for machine in machines.values() if machine != own}
        if len(others) == 1 and value not in others and 2 * list(machines.values()).count(own) <= len(machines):
            message += f". Its node {worker.node} has the {part} {value}, and the others {others.pop() or 'none'}"
    return replace(failure, cause=replace(failure.cause, message=message))


async def _with_the_files(failure: Failure, allocation: Allocation, worker: Worker, folder: str | None) -> Failure:
    named = _IS_MISSING.search(failure.cause.message) and _A_PATH.search(failure.cause.message)
    if not named:
        return failure
    path = next(filter(None, named.groups()))
    replies = await allocation.ask_all(path=f"{folder}/{path}" if folder and path[0] != "/" else path)
    holders = [reply["usage"]["pod"] for reply in replies if reply["has_path"]]
    is_everywhere = len(holders) == len(replies)
    if holders and is_everywhere and named[1] and failure.cause.code == "rank-failed":
        fix = "It is there now. If another rank writes it, wait for that with a barrier before reading it."
        return replace(failure, cause=replace(failure.cause, fix=fix))
    # A rank may pass on another's error, as in a distributed checkpoint.
    if not holders or is_everywhere or (worker.pod in holders and not named[1]):
        return failure
    message = f"{path} is only on {some_of(holders)}, and {failure.cause.message}"
    fix = "Each worker has its own files. Put those that all need on a shared volume, or write them on each worker."
    return replace(failure, cause=Cause("unshared-file", message, fix, failure.cause.evidence))
