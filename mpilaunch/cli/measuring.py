"""`top` and `profile`."""

from __future__ import annotations

import json
import sys
import time
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from ..cluster.finding import find_job
from ..cluster.job import ClusterJob
from ..cluster.stragglers import find_straggler, waiting_share, why_none
from ..errors import InputError
from ..runtime.model.failures import readable_size
from ..runtime.system.cgroup import readable
from ..spec.quantities import format_duration
from . import options
from .console import print_table, say
from .diagnosing import no_rank_runs

if TYPE_CHECKING:
    from ..runtime.model.reports import GpuUse, RankMeasure

_TOP_SECONDS = 2
_LONGEST_PROFILE = 300
_WHO = ("step", "group", "rank", "worker", "pod", "node")
_USE = ("cpus_used", "memory", "throttled", "received", "sent", "quiet", "gpus")


def top(
    name: options.Name,
    group: options.Group = None,
    output: options.Output = options.Format.text,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Show what each rank of a running job uses, live. With -o json, or into a pipe, it gives one sample."""
    job = find_job(name, namespace, context)
    steps = _steps(job, _TOP_SECONDS, group, with_places=False)
    if output == options.Format.json:
        return print(json.dumps([_only(rank, *_WHO, *_USE) for ranks in steps for rank in ranks], indent=2))
    if not sys.stdout.isatty():
        return _print_use(steps)
    while not (status := job.status()).finished:
        print(f"\x1b[H\x1b[J{name}, attempt {status.attempt}. Ctrl-C leaves, and the job goes on.\n")
        _print_use(steps)
        if not (steps := _by_step(job.measure(_TOP_SECONDS, with_places=False, group=group))):
            time.sleep(_TOP_SECONDS)
    print(f"{name} has ended: {status.state}")


def profile(
    name: options.Name,
    seconds: Annotated[float, typer.Option(metavar="N", help="How long to sample.")] = 10,
    group: options.Group = None,
    output: options.Output = options.Format.text,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Find the rank that the others wait for, with its line and node. It samples their stacks, and the job goes on."""
    if not 1 <= seconds <= _LONGEST_PROFILE:
        raise InputError(f"--seconds: {seconds:g} is out of range. Give from 1 to {_LONGEST_PROFILE}.")
    job = find_job(name, namespace, context)
    if output == options.Format.text:
        say(f"sampling for {seconds:g} s")
    steps = _steps(job, seconds, group, with_places=True)
    if output == options.Format.json:
        found = [{"step": ranks[0]["step"], **asdict(each)} for ranks in steps if (each := find_straggler(ranks))]
        shown = [_only(rank, *_WHO, *_USE, "places", "children") for ranks in steps for rank in ranks]
        return print(json.dumps({"stragglers": found, "ranks": shown}, indent=2))
    for ranks in steps:
        print("" if ranks is steps[0] else "\n", find_straggler(ranks) or why_none(ranks), "\n", sep="")
        print_table([["RANK", "NODE", "WAITS", "CPUS", "THROTTLED", "MOST OF THE TIME IN"], *map(_profile_row, ranks)])


def _steps(job: ClusterJob, seconds: float, group: str | None, with_places: bool) -> list[list[RankMeasure]]:
    if not (steps := _by_step(job.measure(seconds, with_places, group))):
        raise no_rank_runs(job.name)
    return steps


def _by_step(ranks: list[RankMeasure]) -> list[list[RankMeasure]]:
    """A job with groups, a pool or a batch script may run several commands at once."""
    steps: dict[str, list[RankMeasure]] = {}
    for rank in sorted(ranks, key=lambda rank: (rank["rank"], rank["worker"], rank["step"])):
        steps.setdefault(rank["step"], []).append(rank)
    return list(steps.values())


def _only(rank: RankMeasure, *keys: str) -> dict[str, object]:
    return {key: value for key, value in rank.items() if key in keys}


def _print_use(steps: list[list[RankMeasure]]) -> None:
    for ranks in steps:
        print(end="" if ranks is steps[0] else "\n")
        titles = ["RANK", "POD", "NODE", "CPUS", "MEMORY", "THROTTLED", "IN", "OUT", "QUIET", "GPUS"]
        has_gpus = any(rank["gpus"] for rank in ranks)
        print_table([row if has_gpus else row[:-1] for row in (titles, *map(_top_row, ranks))])


def _label(rank: RankMeasure) -> str:
    return f"{rank.get('group', '')}/{rank['rank']}".lstrip("/")


def _top_row(rank: RankMeasure) -> list[str]:
    return [
        *(_label(rank), rank["pod"], rank["node"] or "-"),
        *(f"{rank['cpus_used']:.2f}", readable(rank["memory"]), f"{rank['throttled']:.0%}"),
        *(f"{readable_size(rank['received'])}/s", f"{readable_size(rank['sent'])}/s"),
        _roughly(rank["quiet"]),
        "; ".join(map(_gpu, rank["gpus"])) or "-",
    ]


def _profile_row(rank: RankMeasure) -> list[str]:
    places = [f"{each['where']} ({each['activity']}, {each['share']:.0%})" for each in rank["places"][:2]]
    return [
        *(_label(rank), rank["node"] or "-", f"{waiting_share(rank):.0%}" if places else "-"),
        *(f"{rank['cpus_used']:.2f}", f"{rank['throttled']:.0%}", "; ".join(places) or rank["instead"]),
    ]


def _gpu(gpu: GpuUse) -> str:
    used = "" if gpu["used"] is None else f"{gpu['used']:.0%}, "
    return f"{used}{readable(gpu['memory'])} of {readable(gpu['memory_total'])}"


def _roughly(seconds: float) -> str:
    return format_duration(int(seconds) if seconds < 120 else seconds // 60 * 60)
