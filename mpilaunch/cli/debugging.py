"""`debug`, and the prompt that `run` opens when a rank reaches a breakpoint."""

from __future__ import annotations

import contextlib
import os
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import InputError, MpilaunchError
from ..runtime.model.config import Paths
from ..runtime.wire.calling import call_debugger, follow_run, frames_over
from ..runtime.wire.frames import ChannelClosedError, write_all
from . import options
from .console import say

if TYPE_CHECKING:
    from ..cluster.job import ClusterJob
    from ..runtime.wire.answers import Calling

# Takes a worker.
Opener = Callable[[int], AbstractContextManager["Calling"]]


def debug(
    name: options.Name,
    worker: options.Worker = None,
    rank: Annotated[int | None, typer.Option(metavar="N", help="Default: the lowest that waits.")] = None,
    group: options.Group = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Open pdb on a rank that waits at breakpoint(). Ctrl-D leaves it waiting."""
    from ..cluster.finding import find_job
    from ..cluster.visiting import Visitor

    if name.startswith("/"):
        return _talk(in_a_local_run(Paths(Path(name)), rank)(0), 1)
    visitor = Visitor(find_job(name, namespace, context), group)
    for each in visitor.running_workers() if worker is None else [worker]:
        opened = visitor.debugger(each, rank)
        with contextlib.suppress(InputError):
            return _talk(opened, 1)
    raise InputError(
        f"no such rank of {name} waits unattended at a breakpoint. `mpilaunch logs {name}` says when one does."
    )


def in_a_cluster(job: ClusterJob) -> Opener:
    def open_on(worker: int) -> AbstractContextManager[Calling]:
        from ..cluster.visiting import Visitor

        return Visitor(job).debugger(worker)

    return open_on


def in_a_local_run(paths: Paths, rank: int | None = None) -> Opener:
    @contextlib.contextmanager
    def open_on(worker: int) -> Iterator[Calling]:
        if not (connection := call_debugger(paths.private, "" if rank is None else str(rank))):
            raise InputError(f"no such rank waits at a breakpoint in {paths.root}.")
        with connection, contextlib.suppress(ChannelClosedError):
            yield frames_over(connection)

    return open_on


class Prompts:
    """One rank after another gets the terminal."""

    def __init__(self, opener: Opener) -> None:
        self._opener = opener
        self._workers: queue.SimpleQueue[int] = queue.SimpleQueue()
        threading.Thread(target=self._serve, daemon=True).start()

    def add(self, worker: int) -> None:
        with contextlib.suppress(OSError):
            if os.tcgetpgrp(0) == os.getpgrp():  # In the background, reading would stop us.
                self._workers.put(worker)

    def _serve(self) -> None:
        while True:
            try:
                _talk(self._opener(self._workers.get()), 2)
            except InputError:  # Someone else was quicker.
                pass
            except MpilaunchError as error:
                say(f"pdb: {error}")


def _talk(opened: AbstractContextManager[Calling], fd: int) -> None:
    with opened as frames:
        follow_run(frames, {"kind": "execute", "command": ["pdb"], "stdin": True}, lambda *said: write_all(fd, said[2]))
