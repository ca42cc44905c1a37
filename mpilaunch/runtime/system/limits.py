"""The soft limits and the umask that a caller hands on to the processes that it asks for."""

from __future__ import annotations

import os
from typing import Callable, Iterable, Mapping

NAMES = ("AS", "CORE", "CPU", "DATA", "FSIZE", "MEMLOCK", "NOFILE", "NPROC", "RSS", "STACK")
UMASK, UNLIMITED = "UMASK", "unlimited"


def own_limits(names: Iterable[str] = NAMES) -> dict[str, str]:
    import resource  # Not on Windows, where the client imports this module.

    soft = {name: resource.getrlimit(getattr(resource, f"RLIMIT_{name}"))[0] for name in names}
    os.umask(umask := os.umask(0o077))
    return {
        UMASK: str(umask),
        **{name: str(value) if 0 <= value < 1 << 62 else UNLIMITED for name, value in soft.items()},
    }


def are_well_formed(limits: Mapping[str, str]) -> bool:
    def is_a_number(text: str, digits: int) -> bool:
        return text.isascii() and text.isdigit() and len(text) <= digits

    return all(
        is_a_number(value, 3) if name == UMASK else name in NAMES and (value == UNLIMITED or is_a_number(value, 18))
        for name, value in limits.items()
    )


def setter(limits: Mapping[str, str], note: Callable[[str], None]) -> Callable[[], None] | None:
    """For a child to call before its exec. None if it would change nothing, since it makes a start slower."""
    import resource

    ours, wanted = own_limits(), {}
    for name in (name for name in NAMES if limits.get(name, ours[name]) != ours[name]):
        limit, soft = getattr(resource, f"RLIMIT_{name}"), -1 if limits[name] == UNLIMITED else int(limits[name])
        hard = resource.getrlimit(limit)[1]
        if hard >= 0 and not 0 <= soft <= hard:
            note(
                f"the limit {name} is {hard} here, and not {limits[name]}: this node's container runtime allows no more"
            )
            soft = hard
        wanted[limit] = soft, hard
    umask = limits.get(UMASK, ours[UMASK])

    def take_them() -> None:
        os.umask(int(umask))
        for limit, values in wanted.items():
            resource.setrlimit(limit, values)

    return take_them if wanted or umask != ours[UMASK] else None
