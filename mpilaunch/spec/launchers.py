"""Recognises a command that starts its own processes, and so must run once on each worker."""

from __future__ import annotations

import re
import shlex

_PREFIX = r"(?:^|[\n;&|(])\s*(?:(?:exec|time|env|then|do|uv run|\w+=\S*)\s+)*(?:[\w./-]*/)?"
_LAUNCHER = (
    r"(?:python[\d.]*(?:\s+-[a-ln-zA-Z]+)*\s+-m\s+)?"
    r"(torchrun|torch\.distributed\.(?:run|launch)|accelerate[ -]launch|deepspeed|colossalai run)\s"
)


def shell_script(command: list[str]) -> str | None:
    """The script of `bash -c SCRIPT`, if that is the whole command."""
    shell, *options = command[:-1] or [""]
    is_shell = re.fullmatch(r"(.*/)?(ba|da|z)?sh", shell) and all(re.fullmatch(r"-\w+|--", each) for each in options)
    return command[-1] if is_shell and any(re.fullmatch(r"-\w*c\w*", each) for each in options) else None


def as_text(command: list[str] | str) -> str:
    return command if isinstance(command, str) else shell_script(command) or shlex.join(command)


def launcher_in(command: list[str] | str) -> str | None:
    match = re.search(_PREFIX + _LAUNCHER, as_text(command).replace("\\\n", " "))
    return match[1] if match else None
