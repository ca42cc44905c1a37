"""Takes the Python stacks of a worker's ranks.

Each Python keeps a file open, to which faulthandler writes from a C signal handler; see sitehook.py. Only processes
with that file get the signal, and SIGURG does nothing to one that does not expect it.
"""

from __future__ import annotations

import contextlib
import os
import re
import signal
import time
from typing import TYPE_CHECKING, Iterator, Mapping, NamedTuple

from ..system.processes import environment_of, send_signal, with_descendants

if TYPE_CHECKING:
    from ..model.reports import ProcessKind, Stack

_PATIENCE = 3.0
_MOST_PROCESSES = 128


class _Process(NamedTuple):
    pid: int
    file: str | None
    kind: ProcessKind
    rank: int
    program: str = ""  # If it is no Python.


def take_stacks(ranks: Mapping[int, int]) -> list[Stack]:
    """From each rank's number and process. It blocks."""
    found = [process for rank, pid in ranks.items() for process in _processes_of(rank, pid)]
    found = sorted(found, key=lambda process: process.kind == "child")[:_MOST_PROCESSES]
    files = [process.file for process in found if process.file]
    starts = {file: _size(file) for file in files}
    send_signal([process.pid for process in found if process.file], signal.SIGURG)
    deadline, before = time.monotonic() + _PATIENCE, starts
    while files and time.monotonic() < deadline:
        time.sleep(0.1)
        sizes = {file: _size(file) for file in files}
        if sizes == before and all(sizes[file] != starts[file] for file in files):
            break
        before = sizes

    def stack_of(process: _Process) -> Stack:
        threads = _read_threads(process.file, starts[process.file]) if process.file else []
        silent = "Python, and no answer: it is stopped, or stuck in the kernel"
        instead = "" if threads else silent if process.file else f"no Python stack: it runs {process.program}"
        return {"kind": process.kind, "rank": process.rank, "threads": threads, "instead": instead}

    return list(map(stack_of, found))


def _processes_of(rank: int, root: int) -> Iterator[_Process]:
    family = with_descendants([root])
    dumps = {pid: dump for pid in family if (dump := _dump_file(pid))}
    pythons = [(pid, file) for pid, (file, _) in dumps.items()]
    if not pythons:
        yield _Process(root, None, "rank", rank, _program(family[-1]))
    # A nested launcher gives its children ranks of their own. Parents come before their children here.
    numbers = {pid: number for pid, (_, number) in dumps.items()}
    own = numbers[root] if root in numbers else environment_of(root).get("RANK", "")
    is_nested = any(number != own and number.isdigit() for number in numbers.values())
    seen = set()
    for pid, file in pythons:
        number = numbers[pid] if numbers[pid].isdigit() else own
        kind: ProcessKind = "child" if number in seen else "launcher" if is_nested and number == own else "rank"
        seen.add(number)
        yield _Process(pid, file, kind, rank if number == own else int(number))


def _dump_file(pid: int) -> tuple[str, str] | None:
    """With the RANK that the process had when it started."""
    with contextlib.suppress(OSError):
        for fd in os.listdir(f"/proc/{pid}/fd"):
            with contextlib.suppress(OSError):
                if found := re.search(rf"/stacks-{pid}-(.*) \(deleted\)$", os.readlink(f"/proc/{pid}/fd/{fd}")):
                    return f"/proc/{pid}/fd/{fd}", found[1]
    return None


def _program(pid: int) -> str:
    with contextlib.suppress(OSError), open(f"/proc/{pid}/comm", errors="replace") as file:
        return file.read().strip()
    return "nothing any more"


def _size(file: str) -> int:
    with contextlib.suppress(OSError):
        return os.stat(file).st_size
    return -1


def _read_threads(file: str, start: int) -> list[list[tuple[str, int, str]]]:
    """The main thread first, and of each the innermost frame first."""
    text = ""
    with contextlib.suppress(OSError), open(file, "rb") as dump:
        dump.seek(max(0, start))
        text = dump.read(1 << 20).decode("ascii", "replace")
    threads = [re.findall(r'File "(.*)", line (\d+) in (.*)', block) for block in reversed(text.split("\n\n"))]
    return [[(path[-200:], int(line), name) for path, line, name in frames[:40]] for frames in threads if frames][:4]
