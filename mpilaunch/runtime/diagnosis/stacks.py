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
from typing import Any, Iterator, Mapping

from ..system.processes import environment_of, send_signal, with_descendants

_PATIENCE = 3.0
_MOST_PROCESSES = 128


def take_stacks(ranks: Mapping[int, int]) -> list[dict[str, Any]]:
    """From each rank's number and process. It blocks."""
    entries = [entry for rank, pid in ranks.items() for entry in _processes_of(rank, pid)]
    entries = sorted(entries, key=lambda entry: entry["kind"] == "child")[:_MOST_PROCESSES]
    asked = [entry for entry in entries if entry["file"]]
    starts = [_size(entry["file"]) for entry in asked]
    send_signal([entry["pid"] for entry in asked], signal.SIGURG)
    deadline, before = time.monotonic() + _PATIENCE, starts
    while asked and time.monotonic() < deadline:
        time.sleep(0.1)
        sizes = [_size(entry["file"]) for entry in asked]
        if sizes == before and all(size != start for size, start in zip(sizes, starts)):
            break
        before = sizes
    for entry, start in zip(asked, starts):
        entry["threads"] = _read_threads(entry["file"], start)
        entry["instead"] = "" if entry["threads"] else "Python, and no answer: it is stopped, or stuck in the kernel"
    return [{key: entry[key] for key in ("kind", "rank", "threads", "instead")} for entry in entries]


def _processes_of(rank: int, root: int) -> Iterator[dict[str, Any]]:
    family = with_descendants([root])
    pythons = [(pid, file) for pid in family if (file := _dump_file(pid))]
    common = {"threads": [], "instead": "", "kind": "rank", "rank": rank}
    if not pythons:
        yield {**common, "pid": root, "file": None, "instead": f"no Python stack: it runs {_program(family[-1])}"}
    # A nested launcher gives its children ranks of their own. Parents come before their children here.
    own = environment_of(root).get("RANK", "")
    numbers = {pid: environment_of(pid).get("RANK", "") for pid, _ in pythons}
    is_nested = any(number != own and number.isdigit() for number in numbers.values())
    seen = set()
    for pid, file in pythons:
        number = numbers[pid] if numbers[pid].isdigit() else own
        kind = "child" if number in seen else "launcher" if is_nested and number == own else "rank"
        seen.add(number)
        yield {**common, "pid": pid, "file": file, "kind": kind, "rank": rank if number == own else int(number)}


def _dump_file(pid: int) -> str | None:
    with contextlib.suppress(OSError):
        for fd in os.listdir(f"/proc/{pid}/fd"):
            with contextlib.suppress(OSError):
                if os.readlink(f"/proc/{pid}/fd/{fd}").endswith(f"/stacks-{pid} (deleted)"):
                    return f"/proc/{pid}/fd/{fd}"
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
