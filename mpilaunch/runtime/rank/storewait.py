"""Holds a rank back until rank 0's TCPStore listens. It is copied out of the bundle, and suits any Python 3.

A rank that calls too early sleeps in torch for half a second, and half as long again each time. Under torchrun
the store is there before any rank. Where torch is not as expected, nothing changes.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MODULE, _FUNCTION = "torch.distributed.rendezvous", "_create_c10d_store"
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


class _Finder:
    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if name != _MODULE:
            return None
        import importlib.machinery

        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if not spec or type(spec.loader) is not importlib.machinery.SourceFileLoader:
            return None
        execute = spec.loader.exec_module

        def exec_module(module: "Any") -> None:
            execute(module)
            if hasattr(module, _FUNCTION):
                setattr(module, _FUNCTION, _waiting_first(getattr(module, _FUNCTION)))

        spec.loader.exec_module = exec_module  # type: ignore[method-assign]
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
