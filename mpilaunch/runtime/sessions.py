"""The programs of a session on the bastion: its shell, and the `mpirun` and `ssh` that it finds first."""

from __future__ import annotations

import functools
import os
import shutil
import signal
import sys
from typing import Any, NoReturn

from . import mpirunline
from .bastionpath import MANIFEST_VARIABLES, SHIMS
from .config import Paths
from .frames import ChannelClosedError, Frames, Message
from .remote import call_desk, follow_run, frames_over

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


def shell(paths: Paths, *command: str) -> NoReturn:
    """Started by `mpilaunch shell` or as sshd's forced command."""
    session = _ask(_connect(paths), "session")
    env = {
        **session["env"],
        **{name: value for name, value in os.environ.items() if name == "TERM" or name.startswith("SSH_")},
    }
    program = shutil.which("bash", path=session["base"].get("PATH")) or "/bin/sh"
    remote_command = env.pop("SSH_ORIGINAL_COMMAND", None)
    if not command and not remote_command and sys.stdin.isatty():
        print(session["banner"], flush=True)
    os.chdir(session["cwd"])
    _become(list(command) or ([program, "-c", remote_command] if remote_command else [program]), env)


def shim(paths: Paths, name: str, *arguments: str) -> int:
    if name == "ssh":
        if not (paths.private / "ssh").exists():
            return _fail("there is no ssh to the workers, since the image has none. Use `mpilaunch exec --all`.")
        _become([str(paths.private / "ssh"), *arguments], dict(os.environ))
    frames = _connect(paths)
    session = _ask(frames, "session")
    try:
        line = mpirunline.parse(arguments, os.environ)
    except mpirunline.NeedsRealMpirunError as reason:
        return _leave_to_mpirun(session, arguments, str(reason))
    request = {
        **{key: getattr(line, key) for key in ("command", "ranks", "per_worker", "hosts", "cyclic", "oversubscribe")},
        "kind": "run",
        "quiet": True,
        "env": {**_exported_here(session["base"]), **line.env},
        "workdir": os.path.abspath(line.cwd),
        "mpirun_args": line.passed_on,
    }
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # In the background, our read of the terminal then just fails.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        answer = follow_run(frames, request, functools.partial(_show, tag=line.tag), stdin=0)
    except ChannelClosedError:
        return _fail("the pool is going away.")
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    if answer["kind"] == "error":
        return _fail(answer["text"], _EXIT_BAD_INPUT)
    if answer["failure"]:
        return _fail(answer["failure"]["cause"]["message"], answer["failure"]["exit_code"])
    return 0


def _leave_to_mpirun(session: Message, arguments: tuple[str, ...], reason: str) -> int:
    if not session["mpirun"]:
        return _fail(f"{reason or 'this'} needs a real mpirun, and the image has none.", _EXIT_BAD_INPUT)
    argv, settings = session["mpirun"]
    if reason.lstrip("-") in ("", "version", "V", "help", "h", "info"):
        argv = argv[:1]
    else:
        _fail(f"{reason} is left to mpirun itself, so these ranks get no torch variables and no supervision.")
    _become([*argv, *arguments], {**os.environ, **settings})


def _exported_here(base: dict[str, str]) -> dict[str, str]:
    """What the user set in this shell. For the rest, each worker has its own value."""
    env = {**os.environ, "PATH": os.environ.get("PATH", "").replace(f"{SHIMS}:", "")}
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
    while data:
        data = data[os.write(2 if stderr else 1, data) :]


def _connect(paths: Paths) -> Frames:
    try:
        return frames_over(call_desk(paths.private))
    except OSError:
        sys.exit(_fail("this pod is not a pool's bastion, or it is still starting."))


def _ask(frames: Frames, kind: str) -> dict[str, Any]:
    try:
        frames.send(kind)
        return frames.receive()[0]
    except ChannelClosedError:
        sys.exit(_fail("the pool is going away."))


def _become(argv: list[str], env: dict[str, str]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would inherit that.
    try:
        os.execvpe(argv[0], argv, env)
    except OSError as error:
        sys.exit(_fail(f"{argv[0]}: {error.strerror}", 127))


def _fail(text: str, exit_code: int = _EXIT_CLUSTER) -> int:
    print(f"mpilaunch: {text}", file=sys.stderr, flush=True)
    return exit_code
