"""Multi-node MPI and PyTorch jobs on any Kubernetes cluster. The names in `__all__` are the whole public API."""

from __future__ import annotations

import importlib

# Not typing's: every rank that calls `init` imports this module.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .cluster.functions.executor import Executor
    from .cluster.handle import JobHandle, attach, list_jobs
    from .cluster.loading import load_job
    from .cluster.poolhandle import Pool
    from .cluster.rerunning import rerun
    from .cluster.state.status import Status
    from .cluster.submit import submit
    from .cluster.sweeping import sweep
    from .errors import CallError, ClusterError, InputError, MpilaunchError
    from .local.run import run_local
    from .logline import LogLine
    from .manifests.rendering import render
    from .runtime.model.record import Cause
    from .runtime.rank.rankvars import World
    from .runtime.rank.shim import init
    from .spec.job import Job

__all__ = [
    "CallError",
    "Cause",
    "ClusterError",
    "Executor",
    "InputError",
    "Job",
    "JobHandle",
    "LogLine",
    "MpilaunchError",
    "Pool",
    "Status",
    "World",
    "attach",
    "init",
    "list_jobs",
    "load_job",
    "render",
    "rerun",
    "run_local",
    "submit",
    "sweep",
]

_MODULES = {
    "cluster.handle": ("JobHandle", "attach", "list_jobs"),
    "cluster.state.status": ("Status",),
    "cluster.submit": ("submit",),
    "cluster.functions.executor": ("Executor",),
    "cluster.poolhandle": ("Pool",),
    "cluster.rerunning": ("rerun",),
    "cluster.sweeping": ("sweep",),
    "errors": ("CallError", "ClusterError", "InputError", "MpilaunchError"),
    "local.run": ("run_local",),
    "logline": ("LogLine",),
    "manifests.rendering": ("render",),
    "runtime.model.record": ("Cause",),
    "runtime.rank.rankvars": ("World",),
    "runtime.rank.shim": ("init",),
    "spec.job": ("Job",),
    "cluster.loading": ("load_job",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(importlib.import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
