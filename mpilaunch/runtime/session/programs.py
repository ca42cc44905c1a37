"""The programs of a session on the bastion: its shell, and the `mpirun` and `ssh` that it finds first."""

from __future__ import annotations

import functools
import getopt
import os
import shutil
import signal
import sys
from typing import TYPE_CHECKING, NoReturn, cast

from ..model.config import FRONTS, Paths
from ..model.failures import shell_code
from ..rank.rankvars import PLACE_VARIABLES
from ..system.toolkit import with_tools
from ..wire.calling import RefusedError, ask, call_supervisor, follow_run, frames_over
from ..wire.frames import ChannelClosedError, write_all
from . import mpirunline
from .path import ENTRY, MANIFEST_VARIABLES

if TYPE_CHECKING:
    from ..wire.answers import Calling, Session
    from ..wire.requests import MpirunRequest, Run

_EXIT_BAD_INPUT, _EXIT_CLUSTER = 2, 125
# These describe the session or its host, and are not the user's to pass on.
_SESSION_VARIABLES = {
    "_",
    "PWD",
    "OLDPWD",
    "SHLVL",
    "TERM",
    "COLUMNS",
    "LINES",
    "LC_CTYPE",
    "LS_COLORS",
    "PS1",
    "DISPLAY",
}
_SESSION_PREFIXES = ("SSH_", "MPILAUNCH_", "TMUX", "VSCODE_")
_SSH_OPTIONS = "46AaCfGgKkMNnqsTtVvXxYyB:b:c:D:E:e:F:I:i:J:L:l:m:O:o:P:p:R:S:W:w:"
_OF_A_RUN = " ".join(
    [*PLACE_VARIABLES, "MASTER_ADDR MASTER_PORT TORCHELASTIC_RUN_ID MPILAUNCH_MASTER_ADDR MPILAUNCH_MASTER_PORT"]
)
_ALWAYS_FORWARDED = ("OMPI_MCA_", "PRTE_MCA_", "PMIX_MCA_", "TORCHELASTIC_RESTART_COUNT")


def run_shell(paths: Paths, *command: str) -> NoReturn:
    """Started by `mpilaunch shell` or as sshd's forced command."""
    session = _session(_connect(paths))
    env = {
        **session["env"],
        **{name: value for name, value in os.environ.items() if name == "TERM" or name.startswith("SSH_")},
    }
    program = shutil.which("bash", path=session["base"].get("PATH")) or "/bin/sh"
    remote_command = env.pop("SSH_ORIGINAL_COMMAND", None)
    if not command and not remote_command and sys.stdin.isatty():
        print(session["banner"], flush=True)
    os.chdir(session["cwd"])
    become(list(command) or ([program, "-c", remote_command] if remote_command else [program]), env)


def run_mpirun(paths: Paths, arguments: tuple[str, ...]) -> int:
    frames = _connect(paths)
    session = _session(frames)
    try:
        line = mpirunline.parse(arguments, os.environ)
    except mpirunline.NeedsRealMpirunError as reason:
        return _leave_to_mpirun(session, arguments, str(reason))
    for_ranks = {name: value for name, value in os.environ.items() if name.startswith(_ALWAYS_FORWARDED)}
    exported = _exported_here(session["base"]) if session["forwards_exports"] else for_ranks
    exported = {name: value for name, value in exported.items() if not mpirunline.is_ours_to_set(name)}
    # On a pool it is a run like any other, whose keys include those of this request.
    request = cast("Run", {**line.as_request(exported), "kind": "run", "quiet": True})
    return follow_mpirun(frames, request, line.tag)


def follow_mpirun(frames: Calling, request: Run | MpirunRequest, tag: bool) -> int:
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # In the background, our read of the terminal then just fails.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        answer = follow_run(frames, request, functools.partial(_show, tag=tag))
    except RefusedError as error:
        return _fail(str(error), _EXIT_BAD_INPUT if error.code == "impossible" else _EXIT_CLUSTER)
    except ChannelClosedError:
        return _fail("the allocation is going away.")
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    if answer["failure"]:
        cause = answer["failure"]["cause"]
        advice = "" if cause["code"] in ("rank-failed", "cancelled") else f". {cause['fix']}"
        return _fail(cause["message"] + advice, answer["failure"]["exit_code"])
    return 0


def run_ssh(paths: Paths, arguments: tuple[str, ...]) -> int:
    """Our keys and settings are for the workers alone. Any other host, such as git's, gets the image's own ssh."""
    config = paths.private / "ssh_config"
    rows = [row.split() for row in config.read_text().splitlines()] if config.exists() else []
    workers = {name for row in rows if row[:1] == ["Host"] and row[1] != "*" for name in row[1:]}
    if any(word.rpartition("@")[2] in workers for word in arguments):
        become([str(paths.private / "ssh"), *arguments], dict(os.environ))
    if not config.exists() and (status := _run_without_ssh(paths, arguments)) is not None:
        return status
    program = shutil.which("ssh", path=with_tools(os.environ)["PATH"].replace(f"{ENTRY}:", ""))
    if not program:
        return _fail("the image has no ssh. Install openssh-client and openssh-server in it, or use --toolkit.")
    become([program, *arguments], dict(os.environ))


def _run_without_ssh(paths: Paths, arguments: tuple[str, ...]) -> int | None:
    """`ssh WORKER COMMAND` as a run. None if it is no such line."""
    try:
        options, (host, *command) = getopt.getopt(list(arguments), _SSH_OPTIONS)
    except (getopt.GetoptError, ValueError):
        return None
    if not command or (paths.private / "slurm-profile").exists():
        return None
    # They describe this one command, and would mislead the ranks of an mpirun that has sent it.
    text = f"unset {_OF_A_RUN}; {' '.join(command)}"
    request: Run = {"kind": "run", "command": text, "stdin": ("-n", "") not in options, "plain": True, "quiet": True}
    request["hosts"] = [(host.rpartition("@")[2], None)]
    try:
        answer = follow_run(_connect(paths), request, functools.partial(_show, tag=False))
    except RefusedError:
        return None
    except ChannelClosedError:
        return 255
    return shell_code(answer["statuses"].get("0", 255))


def _leave_to_mpirun(session: Session, arguments: tuple[str, ...], reason: str) -> int:
    if not session["mpirun"]:
        return _fail(f"{reason or 'this'} needs a real mpirun, and the image has none.", _EXIT_BAD_INPUT)
    argv, settings = session["mpirun"]
    if reason.lstrip("-") in ("", "version", "V", "help", "h", "info"):
        argv = argv[:1]
    else:
        # A line that names its own hosts must not get ours too.
        if {"--hostfile", "-hostfile", "-machinefile", "--machinefile", "-f"} & set(arguments):
            option = next(n for n, word in enumerate(argv) if word in ("--hostfile", "-f", "-machinefile"))
            argv = argv[:option] + argv[option + 2 :]
        _fail(f"{reason} is left to mpirun itself, so these ranks get no torch variables and no supervision.")
    become([*argv, *arguments], {**os.environ, **settings})


def _exported_here(base: dict[str, str]) -> dict[str, str]:
    """What the user set in this shell. For the rest, each worker has its own value."""
    env = {**os.environ, "PATH": os.environ.get("PATH", "").replace(f"{FRONTS}:", "")}
    ours = {name for name, value in MANIFEST_VARIABLES.items() if env.get(name) == value}
    return {
        name: value
        for name, value in env.items()
        if base.get(name) != value and name not in _SESSION_VARIABLES | ours and not name.startswith(_SESSION_PREFIXES)
    }


def _show(source: str, stderr: bool, data: bytes, tag: bool) -> None:
    if source == "mpilaunch" or (tag and source.isdigit()):
        prefix = b"mpilaunch: " if source == "mpilaunch" else f"[{source}] ".encode()
        data = b"".join(prefix + line for line in data.splitlines(keepends=True))
    write_all(2 if stderr else 1, data)


def _connect(paths: Paths) -> Calling:
    try:
        return frames_over(call_supervisor(paths.private))
    except OSError:
        sys.exit(_fail("this pod is not a pool's bastion, or it is still starting."))


def _session(frames: Calling) -> Session:
    try:
        return ask(frames, {"kind": "session"})
    except RefusedError as error:
        sys.exit(_fail(str(error)))
    except ChannelClosedError:
        sys.exit(_fail("the allocation is going away."))


def become(argv: list[str], env: dict[str, str]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would inherit that.
    try:
        os.execvpe(argv[0], argv, env)
    except OSError as error:
        sys.exit(_fail(f"{argv[0]}: {error.strerror}", 127))


def _fail(text: str, exit_code: int = _EXIT_CLUSTER) -> int:
    print(f"mpilaunch: {text}", file=sys.stderr, flush=True)
    return exit_code
