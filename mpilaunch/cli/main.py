"""The `mpilaunch` program."""

from __future__ import annotations

import contextlib
import errno
import importlib
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from ..errors import MpilaunchError
from ..runtime.model.failures import EXIT_CANCELLED, EXIT_CLUSTER
from .console import say, show_library_notes
from .helping import GroupedCommands, GroupedFlags
from .slurm.commands import COMMANDS, run_slurm_command

_NO_PLUGINS = "PYDANTIC_DISABLE_PLUGINS"
# Each command and where it is.
_COMMANDS = {
    "run": "running.run",
    "rerun": "running.rerun",
    "sweep": "sweeping.sweep",
    "render": "rendering.render",
    "ls": "inspecting.ls",
    "status": "inspecting.status",
    "logs": "inspecting.logs",
    "wait": "running.wait",
    "scale": "pools.scale",
    "cancel": "stopping.cancel",
    "delete": "stopping.delete",
    "why": "diagnosing.why",
    "stacks": "diagnosing.stacks",
    "top": "measuring.top",
    "profile": "measuring.profile",
    "check": "diagnosing.check",
    "doctor": "doctor.doctor",
    "hostfile": "inspecting.hostfile",
    "convert": "rendering.convert",
    "keys": "rendering.keys",
    "schema": "rendering.schema",
    "up": "pools.up",
    "shell": "sessions.shell",
    "exec": "sessions.execute",
    "forward": "sessions.forward",
    "debug": "debugging.debug",
    "sync": "pools.sync",
    "cp": "pools.cp",
    "ssh-config": "sessions.ssh_config",
    "ssh-proxy": "sessions.ssh_proxy",
    "down": "pools.down",
    "slurm-aliases": "slurm.commands.slurm_aliases",
}


def build_app(words: Sequence[str] = ()) -> typer.Typer:
    """With only the command that the words name, if they do: loading them all, with their flags, takes a while."""
    app = typer.Typer(
        help="Run MPI and PyTorch jobs across Kubernetes pods, with nothing installed in the cluster.",
        cls=GroupedCommands,
        epilog="`mpilaunch COMMAND --help` lists its flags.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )
    app.callback()(_options)
    wanted = [name for name in words[:1] if name in _COMMANDS]
    for name in wanted or _COMMANDS:
        command, takes_command = _load(_COMMANDS[name]), name in ("run", "render")
        if takes_command:
            from .jobflags import with_used_flags

            command = with_used_flags(command, words)
        # Everything from the command's first word on is the command's own, with or without `--`.
        settings = {"allow_interspersed_args": False} if takes_command else None
        app.command(name, cls=GroupedFlags, context_settings=settings, hidden=name == "ssh-proxy")(command)
    for name, (_, summary) in () if wanted else COMMANDS.items():
        app.command(name, help=summary)(lambda: None)  # For the list in --help: `main` runs them.
    return app


def _load(place: str) -> Callable[..., None]:
    """pydantic would search every installed package for plug-ins. The variable must not stay, or local ranks get it."""
    module, _, function = place.rpartition(".")
    ours = _NO_PLUGINS not in os.environ and os.environ.setdefault(_NO_PLUGINS, "1")
    try:
        command: Callable[..., None] = getattr(importlib.import_module(f".{module}", __package__), function)
    finally:
        if ours:
            del os.environ[_NO_PLUGINS]
    return command


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"mpilaunch {version('mpilaunch')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    show_library_notes()


def main() -> None:
    # A shell's `&` ignores SIGINT for the command, and scripts still expect `kill -INT` to cancel.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # As after `>&-`.
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):  # What we print is YAML and JSON, which are UTF-8 in any locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        if sys.argv[1:2] and sys.argv[1] in COMMANDS:
            sys.exit(run_slurm_command(sys.argv[1], sys.argv[2:]))
        try:
            build_app(sys.argv[1:])(prog_name="mpilaunch")
        finally:
            sys.stdout.flush()
    except MpilaunchError as error:
        say(f"error: {error}")
        sys.exit(error.exit_code)
    except KeyboardInterrupt:
        sys.exit(EXIT_CANCELLED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OSError as error:
        if error.filename or error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        with contextlib.suppress(OSError):
            say(f"error: cannot write the output: {error.strerror}. A job in a cluster goes on; see `mpilaunch ls`.")
        sys.exit(EXIT_CLUSTER)
