"""`shell`, `exec`, `forward`, `ssh-config` and `ssh-proxy`: working inside a job or a pool."""

from __future__ import annotations

import contextlib
import importlib.util
import itertools
import os
import re
import socket
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from ..cluster.finding import find_job, find_pool
from ..cluster.visiting import Visitor
from ..errors import ClusterError, InputError
from ..runtime.model.failures import describe_status, shell_code
from ..runtime.wire.frames import write_all
from . import options
from .console import say
from .folding import fold, host_ranges
from .terminal import attach_terminal

if TYPE_CHECKING:
    from ..cluster.job import ClusterJob
    from ..cluster.kube.podstream import PodStream
    from ..cluster.pool.calls import WorkerResult
    from ..cluster.pool.ssh import SshTerminal

_COMMAND = typer.Argument(metavar="[-- COMMAND...]")


def shell(
    name: options.Name,
    command: Annotated[list[str] | None, _COMMAND] = None,
    worker: options.Worker = None,
    group: options.Group = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Open a terminal on a worker, or on a pool's bastion. There a bare `mpirun` uses the workers."""
    open_shell(find_job(name, namespace, context), command or [], worker, group)


def open_shell(job: ClusterJob, command: list[str], worker: int | None, group: str | None = None) -> None:
    name = job.name
    if not os.isatty(0):
        return execute_in(
            Visitor(job, group), command or ["sh", "-c", "command -v bash >/dev/null && exec bash; exec sh"], worker
        )
    if not importlib.util.find_spec("termios"):
        raise InputError(
            f"a terminal needs Linux or macOS. Here, use `mpilaunch ssh-config {name}` and then `ssh {name}`."
        )
    with contextlib.closing(_open_terminal(Visitor(job, group), command, worker)) as remote:
        attach_terminal(remote)
        exit_code = remote.exit_code
    if exit_code is None:
        why = f" ({remote.watchdog.reason})" if remote.watchdog.reason else ""
        raise ClusterError(
            f"the connection to {name} was closed{why}. `mpilaunch status {name}` shows whether it is up."
        )
    raise typer.Exit(exit_code)


def execute(
    name: options.Name,
    command: Annotated[list[str] | None, _COMMAND] = None,
    everywhere: Annotated[
        bool, typer.Option("--all", help="On every worker at once, with equal output folded.")
    ] = False,
    worker: options.Worker = None,
    group: options.Group = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Run a command on a worker, on all of them, or on a pool's bastion, and exit with its code."""
    if not command:
        raise InputError(f"give the command after `--`, as in `mpilaunch exec {name} -- hostname`.")
    if everywhere and worker is not None:
        raise InputError("--worker: a command runs on one worker or on all. Drop --worker or --all.")
    visitor = Visitor(find_job(name, namespace, context), group)
    _execute_everywhere(visitor, command) if everywhere else execute_in(visitor, command, worker)


def forward(
    name: options.Name,
    ports: Annotated[
        list[str], typer.Argument(metavar="LOCAL:REMOTE...", help="One number is both; :REMOTE picks one.")
    ],
    worker: options.Worker = None,
    group: options.Group = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Bring a port of a worker, such as TensorBoard's, to localhost. It lasts until the job ends, or Ctrl-C."""
    from ..cluster.forwarding import forwarding

    pairs = [re.fullmatch(r"(?:([0-9]{0,9}):)?([0-9]{1,9})", each) for each in ports]
    if not all(pairs):
        raise InputError(f"{ports[pairs.index(None)]!r} is not LOCAL:REMOTE. Write it like 6006:6006, or 6006.")
    visitor = Visitor(find_job(name, namespace, context), group)
    with contextlib.ExitStack() as stack:
        for local, remote in (pair.groups() for pair in pairs if pair):
            opened = stack.enter_context(
                forwarding(visitor, int(remote if local is None else local or 0), int(remote), worker)
            )
            print(f"http://localhost:{opened.local_port} leads to port {remote} of {visitor.job.name}", flush=True)
        opened.wait()
    say(f"{visitor.job.name} has ended")


def ssh_config(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Print an ssh_config entry with which ssh, rsync and editors reach a pool's bastion."""
    from ..cluster.pool.ssh import ssh_config_entry

    print(ssh_config_entry(find_pool(name, namespace, context)), end="")


def ssh_proxy(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """The ProxyCommand of that entry."""
    from ..cluster.pool.ssh import open_tunnel

    tunnel = open_tunnel(find_pool(name, namespace, context))

    def inward() -> None:
        with contextlib.suppress(OSError):
            while data := os.read(0, 1 << 16):
                tunnel.sendall(data)
            tunnel.shutdown(socket.SHUT_RDWR)

    threading.Thread(target=inward, daemon=True).start()
    with contextlib.suppress(OSError):
        while data := tunnel.recv(1 << 16):
            write_all(1, data)


def _open_terminal(visitor: Visitor, command: list[str], worker: int | None) -> SshTerminal | PodStream:
    """To a bastion over ssh, unless it has no sshd or the user may not forward ports. Else by Kubernetes' `exec`."""
    from ..cluster.kube.api import ApiError
    from ..cluster.kube.podstream import PodStream
    from ..cluster.pool.ssh import SshTerminal

    if not (pool := visitor.pool) or worker is not None:
        return PodStream(visitor.job.api, visitor.pod(worker), "enter", *command, tty=True)
    user = pool.calls.readiness()["ssh_user"]
    if user:
        try:
            return SshTerminal(pool, user, command, os.get_terminal_size(0))
        except ApiError as error:
            if error.status != 403:
                raise
    return PodStream(pool.api, pool.bastion, "shell", *command, tty=True)


def execute_in(visitor: Visitor, command: list[str], worker: int | None) -> None:
    # A terminal's keys are left alone: a command that wants them needs `shell`.
    status, failure = visitor.execute(
        command, lambda _, stderr, data: write_all(1 + stderr, data), None if os.isatty(0) else 0, worker
    )
    if failure:
        say(failure.cause.message)
    raise typer.Exit(failure.exit_code if failure else shell_code(status or 0))


def _execute_everywhere(visitor: Visitor, command: list[str]) -> None:
    results, failure = visitor.execute_everywhere(command)
    by_prefix: dict[str, dict[int, WorkerResult]] = {}
    for result in results:
        stem, _, index = visitor.snapshot.shape.worker_name(visitor.job.name, result.ordinal).rpartition("-")
        by_prefix.setdefault(f"{stem}-", {})[int(index)] = result
    for prefix, own in by_prefix.items():
        write_all(1, fold(prefix, {index: result.stdout for index, result in own.items()}))
        write_all(2, fold(prefix, {index: result.stderr for index, result in own.items()}))
    if failure and failure.cause.code != "rank-failed":
        say(failure.cause.message)
        raise typer.Exit(failure.exit_code)
    statuses = {result.status for result in results if result.status}
    for status, (prefix, own) in itertools.product(sorted(statuses), by_prefix.items()):
        if indexes := [index for index, each in own.items() if each.status == status]:
            say(f"{host_ranges(prefix, indexes)} {describe_status(status)}")
    raise typer.Exit(max(map(shell_code, statuses), default=0))
