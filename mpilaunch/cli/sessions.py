"""`shell`, `exec`, `ssh-config` and `ssh-proxy`: working on a pool."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import socket
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import ClusterError, InputError
from ..runtime.model.failures import describe_status, shell_code
from ..runtime.wire.frames import write_all
from . import options
from .console import say
from .folding import fold, host_ranges
from .terminal import attach_terminal

if TYPE_CHECKING:
    from ..cluster.kube.podstream import PodStream
    from ..cluster.pool.pool import Pool
    from ..cluster.pool.ssh import SshTerminal

_COMMAND = typer.Argument(metavar="[-- COMMAND...]")


def shell(
    name: options.Name,
    command: Annotated[list[str] | None, _COMMAND] = None,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Open a terminal on a pool's bastion, where a bare `mpirun` uses the workers."""
    from ..cluster.pool.pool import Pool

    open_shell(Pool(name, namespace, context), command or [])


def open_shell(pool: Pool, command: list[str]) -> None:
    name = pool.name
    if not os.isatty(0):
        return _execute(pool, command or ["sh", "-c", "command -v bash >/dev/null && exec bash; exec sh"])
    if not importlib.util.find_spec("termios"):
        raise InputError(
            f"a terminal needs Linux or macOS. Here, use `mpilaunch ssh-config {name}` and then `ssh {name}`."
        )
    with contextlib.closing(_open_terminal(pool, command)) as remote:
        attach_terminal(remote)
        exit_code = remote.exit_code
    if exit_code is None:
        why = f" ({remote.watchdog.reason})" if remote.watchdog.reason else ""
        raise ClusterError(
            f"the connection to the pool {name} was closed{why}. `mpilaunch status {name}` shows whether it is up."
        )
    raise typer.Exit(exit_code)


def execute(
    name: options.Name,
    command: Annotated[list[str] | None, _COMMAND] = None,
    everywhere: Annotated[
        bool, typer.Option("--all", help="On every worker at once, with equal output folded.")
    ] = False,
    namespace: options.Namespace = None,
    context: options.Context = None,
) -> None:
    """Run a command on a pool's bastion, or on all its workers, and exit with its code."""
    from ..cluster.pool.pool import Pool

    if not command:
        raise InputError(f"give the command after `--`, as in `mpilaunch exec {name} -- hostname`.")
    (_execute_everywhere if everywhere else _execute)(Pool(name, namespace, context), command)


def ssh_config(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Print an ssh_config entry with which ssh, rsync and editors reach a pool's bastion."""
    from ..cluster.pool.pool import Pool
    from ..cluster.pool.ssh import ssh_config_entry

    print(ssh_config_entry(Pool(name, namespace, context)), end="")


def ssh_proxy(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """The ProxyCommand of that entry."""
    from ..cluster.pool.pool import Pool
    from ..cluster.pool.ssh import open_tunnel

    tunnel = open_tunnel(Pool(name, namespace, context))

    def inward() -> None:
        with contextlib.suppress(OSError):
            while data := os.read(0, 1 << 16):
                tunnel.sendall(data)
            tunnel.shutdown(socket.SHUT_RDWR)

    threading.Thread(target=inward, daemon=True).start()
    with contextlib.suppress(OSError):
        while data := tunnel.recv(1 << 16):
            write_all(1, data)


def _open_terminal(pool: Pool, command: list[str]) -> SshTerminal | PodStream:
    """Over ssh; and through Kubernetes' `exec` if the image has no sshd or the user may not forward ports."""
    from ..cluster.kube.api import ApiError
    from ..cluster.kube.podstream import PodStream
    from ..cluster.pool.ssh import SshTerminal

    user = pool.calls.readiness()["ssh_user"]
    if user:
        try:
            return SshTerminal(pool, user, command, os.get_terminal_size(0))
        except ApiError as error:
            if error.status != 403:
                raise
    return PodStream(pool.api, pool.bastion, "shell", *command, tty=True)


def _execute(pool: Pool, command: list[str]) -> None:
    # A terminal's keys are left alone: a command that wants them needs `shell`.
    status, failure = pool.calls.execute(
        command, lambda _, stderr, data: write_all(1 + stderr, data), None if os.isatty(0) else 0
    )
    if failure:
        say(failure.cause.message)
    raise typer.Exit(failure.exit_code if failure else shell_code(status or 0))


def _execute_everywhere(pool: Pool, command: list[str]) -> None:
    results, failure = pool.calls.execute_everywhere(command)
    prefix = pool.worker_name(0).removesuffix("0")
    write_all(1, fold(prefix, {result.ordinal: result.stdout for result in results}))
    write_all(2, fold(prefix, {result.ordinal: result.stderr for result in results}))
    if failure and failure.cause.code != "rank-failed":
        say(failure.cause.message)
        raise typer.Exit(failure.exit_code)
    statuses = {result.status for result in results if result.status}
    for status in sorted(statuses):
        ordinals = [each.ordinal for each in results if each.status == status]
        say(f"{host_ranges(prefix, ordinals)} {describe_status(status)}")
    raise typer.Exit(max(map(shell_code, statuses), default=0))
