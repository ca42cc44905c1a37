"""Holds a rank back until rank 0's TCPStore listens. It is copied out of the bundle, and suits any Python 3.

A rank that calls too early sleeps in torch for half a second, and half as long again each time. Under torchrun
the store is there before any rank. Where torch is not as expected, nothing changes.
"""

import os

from .afterimport import wrap_after_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PATIENCE = 30.0


def await_listener(host: str, port: int, seconds: float) -> None:
    import socket
    import time

    began = time.monotonic()
    while time.monotonic() < began + seconds:
        try:
            with socket.create_connection((host, port), 1):
                return
        except OSError:
            time.sleep(0.02 + (time.monotonic() - began) / 50)


def _waiting_first(create: "Any") -> "Any":
    def create_store(*arguments: "Any", **options: "Any") -> "Any":
        ours = [os.environ.get("MPILAUNCH_MASTER_" + name) for name in ("ADDR", "PORT")]
        if len(arguments) >= 5 and [str(each) for each in arguments[:2]] == ours:
            host, port, rank, _, timeout = arguments[:5]
            if rank != 0 and hasattr(timeout, "total_seconds"):
                await_listener(host, port, min(_PATIENCE, timeout.total_seconds() / 10))
        return create(*arguments, **options)

    return create_store


def install() -> None:
    wrap_after_import("torch.distributed.rendezvous", "_create_c10d_store", _waiting_first)
