"""Learns the image's ENTRYPOINT, which Kubernetes tells nobody.

A second container of the image is given no command, so it is the ENTRYPOINT that starts there. LD_PRELOAD names a
FIFO, on which the dynamic loader waits before any of its code has run. The pod's containers share their processes, so
its command line can be read.
"""

from __future__ import annotations

import os
import re
import shutil
import time
from typing import NamedTuple

from ..model import failures
from ..model.config import ENTRYPOINT_GATE, NO_ARGUMENTS
from ..model.failures import JobFailedError
from ..rank.launchers import is_python
from ..system.processes import children_by_parent, command_of, environment_of, mapped_by

_PATIENCE = 10.0
_INITS = ("tini", "tini-static", "dumb-init", "docker-init", "catatonit")
_SHELL = re.compile(r"(.*/)?(ba|da|a|z)?sh")


class Entrypoint(NamedTuple):
    wrappers: list[str]  # The scripts that end in `exec "$@"`, as one command. They run once in each pod.
    program: list[str]  # What goes before the command's words, for each rank.
    cwd: str


def learn(needs_program: bool) -> Entrypoint:
    """It blocks."""
    deadline = time.monotonic() + _PATIENCE
    while not (pid := _held_process()):
        if time.monotonic() > deadline:
            raise JobFailedError(failures.entrypoint_unknown("it is statically linked, or did not start"))
        time.sleep(0.05)
    words, cwd = command_of(pid), os.readlink(f"/proc/{pid}/cwd")
    if tuple(words[-len(NO_ARGUMENTS) :]) == NO_ARGUMENTS:
        words = words[: -len(NO_ARGUMENTS)]
    found = split(words, cwd, environment_of(pid).get("PATH"))
    waits_for_input = len(found.program) == 1 and (_SHELL.fullmatch(found.program[0]) or is_python(found.program[0]))
    if needs_program and (waits_for_input or not found.program):
        raise JobFailedError(failures.entrypoint_unknown(f"it runs no program, only `{' '.join(words)}`"))
    return found


def split(words: list[str], cwd: str, path: str | None) -> Entrypoint:
    wrappers: list[str] = []
    rest = list(words)
    while rest:
        if os.path.basename(rest[0]) in _INITS and len(rest) > 1:  # The agent does their job.
            rest = rest[next((n for n, word in enumerate(rest) if n and not word.startswith("-")), len(rest)) :]
            continue
        # The kernel has put the first script's interpreter before it.
        start = int(os.path.basename(rest[0]) == "env" and len(rest) > 1)
        if _SHELL.fullmatch(rest[start]):
            start = next((n for n in range(start + 1, len(rest)) if not re.fullmatch("-[a-bd-z]+", rest[n])), start)
        script = os.path.join(cwd, rest[start])
        if not _is_wrapper(script if os.path.isfile(script) else shutil.which(rest[start], path=path) or ""):
            break
        wrappers, rest = wrappers + rest[: start + 1], rest[start + 1 :]
    return Entrypoint(wrappers, rest, cwd)


def _is_wrapper(path: str) -> bool:
    """One that looks at its arguments is left to run with them, which is right for any script."""
    if not os.path.isfile(path):
        return False
    with open(path, encoding="latin-1") as file:
        code = re.sub(r"(?m)(^|\s)#.*", "", file.read(1 << 16))
    code = re.sub(r"(?ms)^[ \t]*(function +)?\w+ *(\(\))? *\{[ \t]*$.*?^[ \t]*\}", "", code)
    runs_arguments = re.search(r"""(?m)(^|[;&]|\bthen|\belse)\s*(exec\s+)?"?\$(@|\{@\})"?\s*($|;)""", code)
    return bool(runs_arguments) and not re.search(r"\$\{?[1-9]|\bshift\b|\bset +--", re.sub("'.*?'", "", code))


def _held_process() -> int | None:
    """A static init, such as tini's, is not held itself, but its child is."""
    children = children_by_parent()
    marked = {pid for each in children.values() for pid in each if _is_marked(pid)}
    if not any("/ld-" in mapped_by(pid) for pid in marked):
        return None
    return min(marked - {child for pid in marked for child in children.get(pid, [])})


def _is_marked(pid: int) -> bool:
    env = environment_of(pid)
    # With hostPID, other pods' processes show too.
    return env.get("LD_PRELOAD") == ENTRYPOINT_GATE and env.get("HOSTNAME") == os.environ.get("HOSTNAME")
