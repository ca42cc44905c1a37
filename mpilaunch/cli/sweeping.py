"""`sweep`, and how the other commands show one."""

from __future__ import annotations

import csv
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from ..errors import InputError
from ..runtime.model.failures import EXIT_CLUSTER, counted
from ..runtime.model.podstate import Obstacle
from ..spec.job import Job
from ..spec.sweep import Sweep
from . import options
from .console import UploadProgress, print_table, say
from .jobflags import takes_job

if TYPE_CHECKING:
    from ..cluster.kube.api import Api
    from ..cluster.state.status import Status


@takes_job
def sweep(
    job: Job,
    over: Annotated[
        list[str] | None, typer.Option(metavar="NAME=A,B", help="Values for {NAME} in the job, or else for --NAME.")
    ] = None,
    at_once: Annotated[int | None, typer.Option(metavar="N", help="How many may run at once. Default: all.")] = None,
    detach: options.Detach = False,
    context: options.Context = None,
) -> None:
    """Run a job once for each combination of some values. Ctrl-C cancels them all."""
    from ..cluster.sweeping import create_sweep
    from .stopping import cancel_all

    with UploadProgress() as on_progress:
        name, jobs = create_sweep(job, Sweep.over(_values(over or []), at_once), context, on_progress)
    say(f"submitted {counted(len(jobs), 'job')} to namespace {jobs[0].namespace}, as {name}-0 to {jobs[-1].name}")
    if detach:
        say(f"`mpilaunch status {name}` shows them all; so do `logs`, `wait`, `cancel` and `delete`")
        return print(name)
    try:
        await_sweep(jobs[0].api, name)
    except KeyboardInterrupt:
        say(f"cancelling; after another Ctrl-C, `mpilaunch cancel {name}` does the rest")
        cancel_all([*jobs])
        raise


def await_sweep(api: Api, name: str) -> NoReturn:
    from ..cluster.sweeping import SweepWatch

    said: dict[str, str] = {}

    def tell(status: Status, obstacle: Obstacle | None) -> None:
        news = status.cause.message if status.cause else obstacle.text if obstacle else ""
        text = ": ".join(filter(None, [f"{status.name} ({_in_words(status)})", status.state, news]))
        if (news or status.state != "Pending") and said.get(status.name) != text:
            said[status.name] = text
            say(text)

    watch = SweepWatch(api, name)
    statuses = watch.wait(Path(), tell)
    print_sweep(statuses)
    for error in watch.errors:
        say(f"error: {error}")
    if failed := [each.name for each in statuses if each.state == "Failed"]:
        say(f"{counted(len(failed), 'job')} failed; `mpilaunch why {failed[0]}` explains the first")
    raise typer.Exit(max(each.exit_code or 0 for each in statuses) or EXIT_CLUSTER * bool(watch.errors))


def print_sweep(statuses: list[Status]) -> None:
    rows = [["NAME", *(name.upper() for name in statuses[0].values or {}), "STATE", "EXIT", "CAUSE"]]
    for each in statuses:
        cells = each.name, *(each.values or {}).values(), each.state, each.exit_code, each.cause and each.cause.code
        rows.append(["-" if cell is None else str(cell) for cell in cells])
    print_table(rows)


def _in_words(status: Status) -> str:
    return ", ".join(map("=".join, (status.values or {}).items()))


def _values(flags: list[str]) -> dict[str, list[str]]:
    """A value with a comma goes in double quotes. A name that comes again gets more values."""
    values: dict[str, list[str]] = {}
    for name, _, text in (flag.partition("=") for flag in flags):
        try:
            values.setdefault(name, []).extend(next(csv.reader([text], skipinitialspace=True, strict=True), []))
        except csv.Error:
            raise InputError(
                f"--over: the values of {name} have a stray quote or line break. Write them like a,b."
            ) from None
    return values
