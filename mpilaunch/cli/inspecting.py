"""`ls`, `status`, `logs` and `hostfile`."""

from __future__ import annotations

import contextlib
import json
import sys
import time
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from ..cluster.finding import find_all, find_one, is_a_sweep
from ..cluster.job import ClusterJob
from ..errors import ClusterError
from ..runtime.model.failures import fix_for, some_of
from ..runtime.system.cgroup import readable
from . import options
from .console import keeping_in_words, print_table, results_in_words, say
from .view import View

if TYPE_CHECKING:
    from ..cluster.kube.api import Api
    from ..cluster.state.status import Status
    from ..runtime.model.reports import WorkerUsage


def ls(
    output: options.Output = options.Format.text, namespace: options.Namespace = None, context: options.Context = None
) -> None:
    """List the namespace's jobs."""
    from ..cluster.handle import list_jobs

    jobs = list_jobs(namespace=namespace, context=context)
    if output == options.Format.json:
        print(json.dumps([asdict(job) for job in jobs], indent=2))
    elif not jobs:
        say("there are no jobs in this namespace")
    else:
        rows = [["NAME", "STATE", "EXIT", "RANKS", "ATTEMPT", "AGE", "KIND", "CAUSE"]]
        for job in jobs:
            ranks = "+".join(f"{each['workers']}x{each['slots']}" for each in job.groups.values())
            cells = job.name, job.state, job.exit_code, ranks or f"{job.workers}x{job.slots}", job.attempt
            age = _age(job.created)
            kind = (
                "pool"
                if job.pool
                else f"run on {job.on_pool}"
                if job.on_pool
                else "kept job"
                if job.kept_until
                else "job"
            )
            rows.append(
                ["-" if cell is None else str(cell) for cell in (*cells, age, kind, job.cause and job.cause.code)]
            )
        print_table(rows)


def status(
    name: options.Name,
    output: options.Output = options.Format.text,
    watch: Annotated[bool, typer.Option("--watch", "-w", help="Again every 2 s, until the job ends.")] = False,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Show a job's state, what its workers use, and what it waits for or why it failed."""
    found = find_all(name, namespace, context)
    if is_a_sweep(name, found) and isinstance(found[0], ClusterJob):
        return _show_sweep(found[0].api, name, output, watch)
    cluster_job = find_one(name, namespace, context) if found[1:] else found[0]
    while True:
        job = cluster_job.status()
        usage: list[WorkerUsage] = []
        with contextlib.suppress(ClusterError):  # The user may lack the right to exec.
            usage = cluster_job.usage() if job.state == "Running" and isinstance(cluster_job, ClusterJob) else []
        if output == options.Format.json:
            print(json.dumps({**asdict(job), "usage": usage}, indent=None if watch else 2))
        else:
            print("\x1b[H\x1b[J" if watch and sys.stdout.isatty() else "", end="")
            _print_status(job, usage)
        if not watch or job.finished:
            return
        print(end="\n" * (output == options.Format.text), flush=True)
        time.sleep(2)


def _show_sweep(api: Api, name: str, output: options.Format, watch: bool) -> None:
    from ..cluster.sweeping import SweepWatch
    from .sweeping import print_sweep

    sweep = SweepWatch(api, name)
    while jobs := sweep.statuses():
        if output == options.Format.json:
            print(json.dumps([asdict(job) for job in jobs], indent=None if watch else 2), flush=True)
        else:
            print("\x1b[H\x1b[J" if watch and sys.stdout.isatty() else "", end="")
            print_sweep(jobs)
        if not watch or all(job.finished for job in jobs):
            return
        time.sleep(2)


def _print_status(job: Status, usage: list[WorkerUsage]) -> None:
    sizes = [
        f"{name}{' (service)' * each['service']}: {each['workers']} workers x {each['slots']}"
        for name, each in job.groups.items()
    ]
    facts = {
        "Name": job.name,
        "State": job.state,
        "Ranks": f"{'; '.join(sizes) or f'{job.workers} workers x {job.slots}'}, {job.layout} layout",
        "Pool": job.on_pool,
        "Command": job.command and " ".join(job.command.split()),
        "Image": job.image and "@".join(dict.fromkeys(filter(None, [*job.image.split("@"), job.image_digest]))),
        "Commit": job.commit and f"{job.commit}, {'dirty: with changes' if job.dirty else 'clean'}",
        "Age": _age(job.created),
        "Attempt": job.attempt or None,
        "Waiting": job.waiting,
        "Exit code": job.exit_code,
        "Cause": job.cause and f"{job.cause.code}: {job.cause.message}",
        "Fix": job.cause and fix_for(job.cause, job.name),
        "Results": results_in_words(job),
        "Kept": keeping_in_words(job),
    }
    print_table([[f"{title}:", str(value)] for title, value in facts.items() if value is not None])
    print_attempts(job)
    rows = [
        [
            str(each["worker"]),
            each["pod"],
            readable(each["memory"]) + (f" of {readable(each['memory_limit'])}" if each["memory_limit"] else ""),
            f"{each['cpus_used']:g}" + (f" of {each['cpus']:g}" if each["cpus"] else ""),
            f"{each['throttled']:.0%}",
        ]
        for each in usage
    ]
    if rows:
        print()
        print_table([["WORKER", "POD", "MEMORY", "CPUS", "THROTTLED"], *rows])


def print_attempts(job: Status) -> None:
    if job.attempt < 2 or not job.attempts:
        return
    rows = [
        [str(each.number), each.start, each.end or "-", str(each.size), some_of(each.nodes), cause]
        for each in job.attempts
        for cause in [f"{each.cause.code}: {each.cause.message}" if each.cause else "-"]
    ]
    print()
    print_table([["ATTEMPT", "START", "END", "WORKERS", "NODES", "CAUSE"], *rows])
    print(f"Goodput: ranks ran for {job.goodput or 0:.0%} of the time since the first attempt began")


def logs(
    name: options.Name,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on until the job ends.")] = False,
    rank: Annotated[int | None, typer.Option(metavar="N", help="Only this rank's output.")] = None,
    group: options.Group = None,
    tail: Annotated[int | None, typer.Option(metavar="N", min=0, help="Begin with the last N lines.")] = None,
    tag: options.Tag = False,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Print a job's output, while it runs or after its end."""

    jobs = find_all(name, namespace, context)
    for job in jobs:
        view = View(tag, gives_verdict=False)
        if is_a_sweep(name, jobs):
            say(f"the log of {job.name}:")
        if tail is not None:
            lines = sum(len(view.shown(batch)) for batch in job.log_batches(False, rank, group))
            view.lines_to_skip = max(0, lines - tail)
        if follow and isinstance(job, ClusterJob):
            view.follow(job, rank, group)
        else:
            for batch in job.log_batches(follow, rank, group):
                view.print(batch)


def hostfile(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Print the hostfile that the job's mpirun was given."""
    from ..cluster.handle import attach

    print(attach(name, namespace=namespace, context=context).hostfile(), end="")


def _age(created: str) -> str:
    from ..cluster.state.snapshot import timestamp

    seconds = max(0, int(time.time() - timestamp(created)))
    size, unit = next(
        (size, unit)
        for size, unit in ((86400, "d"), (3600, "h"), (60, "m"), (1, "s"))
        if seconds >= 2 * size or size == 1
    )
    return f"{seconds // size}{unit}"
