"""Recognises a command that starts its own processes, and so must run once on each worker.

No reading of a command can be complete. What this misses, the agents notice: see runtime/agent/worlds.py.
"""

from __future__ import annotations

import os
import re

from ..runtime.pod.command import as_text
from ..runtime.rank.launchers import HELPER, MPIRUN, launcher_of

_WORD = re.compile(r"""#.*|(?:[^\s;&|()'"]|'[^']*'|"(?:\\.|[^"\\])*")+|[\n;&|()]""")
_KEYWORDS = {"exec", "time", "env", "if", "then", "else", "elif", "do", "{", "!"}
_WRAPPERS = {"timeout", "nohup", "nice", "ionice", "stdbuf", "unbuffer", "numactl", "taskset", "setsid", "command"}
_RUNNERS = {"uv", "conda", "mamba", "micromamba", "poetry", "pipenv", "pdm", "hatch", "pixi"}
_TAKES_A_NAME = re.compile(
    r"-[npewsuCr]|--(name|prefix|cwd|with(-\w+)?|extra|group|package|python|project|directory|env-file|environment|signal)"
)
_READS_ITS_RANK = re.compile(r"\$\{?(RANK|OMPI_COMM_WORLD_RANK|PMI_RANK)\b")


def launcher_in(command: list[str] | str) -> str | None:
    text = as_text(command).replace("\\\n", " ")
    commands: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        if word in "\n;&|()":
            commands.append([])
        elif not word.startswith("#"):
            commands[-1].append(word.strip("'\""))
    for words in commands:
        rest, is_wrapped = _unwrapped(words)
        launcher = launcher_of(rest)
        # Behind a wrapper it has always run once for each rank, and one that is given its rank counts on that.
        if not launcher or launcher.kind in (MPIRUN, HELPER) or (is_wrapped and _READS_ITS_RANK.search(text)):
            continue
        if any(word.endswith(".py") for word in launcher.arguments) if launcher.name == "ds" else launcher.arguments:
            return launcher.name
    return None


def _unwrapped(words: list[str]) -> tuple[list[str], bool]:
    rest, is_wrapped, takes_options = list(words), False, False
    while rest:
        name = os.path.basename(rest[0])
        if name in _RUNNERS and rest[1:2] == ["run"]:
            del rest[0]
        elif takes_options and re.match(r"[-$\d]", rest[0]) and not launcher_of(rest):
            rest = rest[1:] if _TAKES_A_NAME.fullmatch(rest[0]) else rest
        elif name not in _KEYWORDS | _WRAPPERS and not re.match(r"\w+=", rest[0]):
            break
        takes_options |= name in {"env", "time", *_WRAPPERS, *_RUNNERS}
        is_wrapped |= name in _WRAPPERS | _RUNNERS - {"uv"}
        rest = rest[1:]
    return rest, is_wrapped
