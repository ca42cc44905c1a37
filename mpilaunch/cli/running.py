"""`run` and `wait`."""

from __future__ import annotations

from typing import Annotated

import typer

from ..errors import InputError
from ..spec.job import Job
from . import options
from .console import say
from .jobflags import takes_job
from .view import View


@takes_job
def run(
    job: Job,
    detach: Annotated[bool, typer.Option("--detach", "-d", help="Print the job's name and return at once.")] = False,
    local: Annotated[bool, typer.Option("--local", help="Run on this machine, with no cluster.")] = False,
    tag: options.Tag = False,
    context: options.Context = None,
) -> None:
    """Run a job, show its output, and exit with its code. Ctrl-C cancels it."""
    if local and detach:
        raise InputError("--detach: a local job lives only as long as this command. Drop --detach or --local.")
    view = View(tag)
    if local:
        from ..local.run import run_printing

        view.end(run_printing(job, view.print))
    from ..cluster.submit import submit

    handle = submit(job, context=context)
    say(f"submitted {handle.name} to namespace {handle.namespace}")
    if detach:
        print(handle.name)
        return
    view.end(view.follow(handle, cancel_on_interrupt=True))


def wait(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Wait for a job to end, and exit with its code."""
    from ..cluster.handle import attach

    view = View()
    view.end(view.wait(attach(name, namespace=namespace, context=context)))
