"""Tells from a stack whether its rank waits for other ranks."""

from __future__ import annotations

import linecache
import os
import re
from typing import TYPE_CHECKING, Sequence

from ..system.processes import mapped_by

if TYPE_CHECKING:
    from ..model.reports import Activity, Frame

_TORCH_DISTRIBUTED = re.compile(r"/torch/distributed/(distributed_c10d|rendezvous|utils)\.py$|/storewait\.py$")
_STANDARD_LIBRARY = re.compile(r"/lib/python[\d.]+/(?!site-|dist-)")
# C functions have no frame, so the line that calls one must tell. Each counts in a process with that library.
_CALLS = {
    "libtorch": r"\.wait\(|_broadcast_coalesced\(|_rebuild_buckets\(|_verify_params",
    "libmpi": r"(?<!torch)\.(?i:(neighbor_)?(all|ex)?(reduce|gather|scatter|scan|toall)(v|w|_scatter)?|barrier|bcast"
    r"|[bs]?send|(send)?recv|m?probe|wait(all|any|some)?"
    r"|split|dup|fence|finalize|allocate(_shared)?|create_(cart|dist_graph\w*))\(",
    # NCCL's calls return at once, and the rank waits where it next needs a result.
    "libcuda.so": r"synchronize\(|\.(item|cpu|tolist)\(\)",
}


class Activities:
    def __init__(self, pid: int) -> None:
        mapped = mapped_by(pid)
        self._calls = [pattern for library, pattern in _CALLS.items() if library in mapped]
        self._folder = f"/proc/{pid}/cwd"

    def of(self, frames: Sequence[Frame], is_running: bool) -> Activity:
        path, line, _ = frames[0]
        text = "" if _STANDARD_LIBRARY.search(path) else linecache.getline(os.path.join(self._folder, path), line)
        # DDP's all-reduce has no line of its own: the backward pass sleeps until that has ended.
        sleeps_in_backward = "/torch/autograd/" in path and not is_running
        if _TORCH_DISTRIBUTED.search(path) or sleeps_in_backward or any(re.search(each, text) for each in self._calls):
            return "waits"
        return "computes" if is_running else "blocked"
