"""More arguments for a job's command."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from typing import TypeGuard

from ..errors import InputError
from ..runtime.pod.command import shell_script


def are_arguments(words: object) -> TypeGuard[list[str]]:
    """Options, or settings as Hydra takes them. No program has such a name."""
    if not isinstance(words, list) or not words or not all(isinstance(word, str) for word in words):
        return False
    others = [word for word in words if not re.match(r"[+~]*[\w.@-]+=", word)]
    return not others or others[0].startswith("-")


def with_arguments(command: list[str] | str, words: Sequence[str]) -> list[str] | str:
    if isinstance(command, str):
        return _script_with(command, words)
    script = shell_script(command)
    return [*command, *words] if script is None else [*command[:-1], _script_with(script, words)]


def _script_with(script: str, words: Sequence[str]) -> str:
    if re.search(r"\$\{?[@*]", script):
        return f"set -- {shlex.join(words)}; {script}"
    last = re.sub(r"""\\.|'[^']*'|"(\\.|[^"\\])*"|\$\([^()]*\)|\d?>&\d""", "", script.rstrip(), flags=re.DOTALL)
    last = re.split(r"\n|;|&&", last)[-1].strip()
    if re.search(r"[|&#()]|<<", last) or last in ("", "fi", "done", "esac", "}") or "<<" in script:
        raise InputError(
            f"the job's command does not end with its program, so it is not clear where {words[0]} goes. "
            'Write "$@" at that place in the command.'
        )
    return f"{script.rstrip()} {shlex.join(words)}"
