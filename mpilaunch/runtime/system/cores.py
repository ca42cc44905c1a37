"""The CPUs that a pod sees, and what asks for binding to them."""

from __future__ import annotations

import contextlib
import functools
import os
import re
from typing import Mapping, NamedTuple, Sequence

_OF_OPENMP = ("OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY")


class Cpu(NamedTuple):
    socket: int
    core: int
    number: int


def topology() -> list[Cpu]:
    """With the threads of a core, and the cores of a socket, next to each other."""

    def read(number: int, name: str, otherwise: int) -> int:
        with contextlib.suppress(OSError), open(f"/sys/devices/system/cpu/cpu{number}/topology/{name}") as file:
            return int(file.read())
        return otherwise

    return sorted(Cpu(read(n, "physical_package_id", 0), read(n, "core_id", n), n) for n in os.sched_getaffinity(0))


def openmp_binds(env: Mapping[str, str]) -> bool:
    intels = re.search("compact|scatter|balanced|explicit|logical|physical", env.get("KMP_AFFINITY", ""))
    is_off = env.get("OMP_PROC_BIND", "").strip().lower() == "false"
    return bool(intels or (not is_off and any(env.get(name) for name in _OF_OPENMP[:3])))


def without_openmp_binding(env: Mapping[str, str]) -> dict[str, str]:
    return {**{name: value for name, value in env.items() if name not in _OF_OPENMP}, "OMP_PROC_BIND": "false"}


def mpirun_binds(words: Sequence[str]) -> bool:
    pattern = r"(^| )--?(bind-to[ =-](?!none)|cpu-(set|list)|rankfile|rf |binding )|:pe(-list)?=|rankfile:"
    return bool(re.search(pattern, " ".join(words), re.IGNORECASE))


def release_threads(pid: int) -> bool:
    """Lets each run on all our CPUs. Returns whether any was bound."""
    ours, was_bound = os.sched_getaffinity(0), False
    with contextlib.suppress(OSError):
        for thread in map(int, os.listdir(f"/proc/{pid}/task")):
            if os.sched_getaffinity(thread) < ours:
                os.sched_setaffinity(thread, ours)
                was_bound = True
    return was_bound


@functools.lru_cache(maxsize=None)
def machine() -> dict[str, str]:
    """What may differ between nodes that run one image."""
    found = {}
    for part, path, pattern in (
        ("CPU", "/proc/cpuinfo", r"(?:model name|CPU part)\s*: (.*)"),
        ("driver", "/proc/driver/nvidia/version", r" (\d{3,}\.[\d.]+) "),
    ):
        with contextlib.suppress(OSError), open(path, errors="replace") as file:
            found.update({part: said[1]} if (said := re.search(pattern, file.read(2048))) else {})
    return found
