"""Tells the supervisor which mpirun a program needs."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from ..pod.ownmpi import mpirun_for
from ..pod.workspace import Workspace
from ..system.toolkit import with_tools
from ..system.waiting import in_thread

if TYPE_CHECKING:
    from ..wire.messages import FindMpirun, MpirunFound

_versions: dict[tuple[str, str], str] = {}


async def search(workspace: Workspace, order: FindMpirun) -> MpirunFound:
    program, version = order["program"], None
    env, cwd = with_tools({**workspace.env, **program["env"]}), os.path.join(workspace.cwd, program["workdir"] or "")
    command = " ".join([*workspace.entrypoint, program["command"]])
    path, needs = await in_thread(mpirun_for, command, env, cwd, program["family"])
    if path and os.path.realpath(path) != os.path.realpath(program["launchers"]):
        from ..pod.mpi import version_of

        env["PATH"] = f"{os.path.dirname(path)}:{env['PATH']}"  # It finds its helpers there.
        key = path, env.get("LD_LIBRARY_PATH", "")
        version = _versions[key] = _versions.get(key) or await version_of(workspace.children, env, path)
    return {
        "kind": "mpirun-found",
        "question": order["question"],
        "path": path,
        "needs": needs,
        "version": version,
        "search_path": env["PATH"],
    }
