"""The `mpilaunch` program."""

from __future__ import annotations

import copy
import io
import os
import signal
import sys
from typing import Annotated

import typer

from ..errors import MpilaunchError
from ..runtime.failures import EXIT_CANCELLED
from . import diagnosing, inspecting, pools, rendering, running, sessions, stopping
from .console import say, show_library_notes
from .slurm.commands import COMMANDS, run_slurm_command, slurm_aliases

app = typer.Typer(
    help="Run MPI and PyTorch jobs across Kubernetes pods, with nothing installed in the cluster.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)

# Everything from the command's first word on is the command's own, with or without `--`.
_TAKES_COMMAND = {"allow_interspersed_args": False}
app.command(context_settings=_TAKES_COMMAND)(running.run)
app.command(context_settings=_TAKES_COMMAND)(rendering.render)
for verb in (
    inspecting.ls,
    inspecting.status,
    inspecting.logs,
    running.wait,
    stopping.cancel,
    stopping.delete,
    diagnosing.why,
    diagnosing.stacks,
    diagnosing.check,
    inspecting.hostfile,
    rendering.convert,
    rendering.keys,
    rendering.schema,
    pools.up,
    sessions.shell,
    pools.sync,
    pools.cp,
    sessions.ssh_config,
    pools.down,
):
    app.command()(verb)
for name, (_, summary) in COMMANDS.items():
    app.command(name, help=summary)(lambda: None)  # For the list in --help: `main` runs them.
app.command()(slurm_aliases)
app.command("exec")(sessions.execute)
app.command(hidden=True)(sessions.ssh_proxy)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"mpilaunch {version('mpilaunch')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    show_library_notes()


def _narrowed_to(names: list[str]) -> typer.Typer:
    """Typer builds every flag of every command at each start."""
    narrowed = copy.copy(app)
    asked = [each for each in app.registered_commands if [each.name or getattr(each.callback, "__name__", "")] == names]
    narrowed.registered_commands = asked or app.registered_commands
    return narrowed


def main() -> None:
    # A shell's `&` ignores SIGINT for the command, and scripts still expect `kill -INT` to cancel.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):  # What we print is YAML and JSON, which are UTF-8 in any locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        if sys.argv[1:2] and sys.argv[1] in COMMANDS:
            sys.exit(run_slurm_command(sys.argv[1], sys.argv[2:]))
        _narrowed_to(sys.argv[1:2])(prog_name="mpilaunch")
    except MpilaunchError as error:
        say(f"error: {error}")
        sys.exit(error.exit_code)
    except KeyboardInterrupt:
        sys.exit(EXIT_CANCELLED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
