"""Chooses the MPI of a step. The program decides, and a worker looks at it, since the launcher may not see it."""

from __future__ import annotations

import asyncio
import contextlib
import shutil
from typing import Mapping, Sequence

from ..model.failures import JobFailedError
from ..pod.mpi import Mpi, Mpich, recognise, version_of
from ..pod.workspace import Workspace
from ..system.toolkit import find_mpirun, with_tools
from .allocation import Allocation, Worker
from .mpirun import MpiHost


class MpiFinder:
    def __init__(self, workspace: Workspace, allocation: Allocation) -> None:
        self.why_none = "there is none"
        self._workspace = workspace
        self._allocation = allocation
        self._detection: asyncio.Future[Mpi | None] | None = None

    def look(self) -> asyncio.Future[Mpi | None]:
        """Asks this pod's mpirun what it is, once. Call it only once this pod's PATH is final."""
        if not self._detection:
            self._detection = asyncio.ensure_future(self._detect())
            # What went wrong is raised when its turn comes, if it does.
            self._detection.add_done_callback(lambda detection: detection.exception())
        return self._detection

    def abandon(self) -> None:
        if self._detection and not self._detection.done():
            self._workspace.abandon_setup()

    async def find(
        self,
        worker: Worker,
        command: Sequence[str] | str,
        step_env: Mapping[str, str],
        workdir: str | None = None,
        family: str = "",
    ) -> MpiHost | None:
        """`worker` is the step's first, and `family` the MPI to prefer where the program does not show its own."""
        workspace, found = self._workspace, await self.look()
        env = with_tools(workspace.env)
        # At the same path, another image may have another version.
        found = None if workspace.config.for_worker(worker.ordinal).has_own_mpirun else found
        answer = await self._allocation.ask_for_mpirun(
            worker,
            {
                "command": command if isinstance(command, str) else " ".join(command),
                "env": dict(step_env),
                "workdir": workdir,
                "family": family,
                "launchers": (found and shutil.which(found.program, path=env["PATH"])) or "",
            },
        )
        address, guest = workspace.pod.address, None
        env.update({name: value for name, value in step_env.items() if "_MCA_" in name})
        if answer and not answer["path"]:
            self.why_none = f"the program needs that of {answer['needs']}" if answer["needs"] else "there is none"
            return None
        if answer and answer["version"] is not None:
            name = answer["path"].rpartition("/")[2]
            found, address, guest = recognise(name, answer["version"]), worker.address, worker
            env = {**step_env, "PATH": answer["search_path"]}
        if isinstance(found, Mpich) and ":" in worker.address:
            self.why_none, found = f"{found.name} cannot take the pods' IPv6 addresses, as Open MPI can", None
        if found and not found.is_known:
            self.why_none, found = f"mpilaunch does not know this one ({found.name})", None
        return MpiHost(found, workspace.paths, workspace.children, address, env, guest) if found else None

    async def _detect(self) -> Mpi | None:
        async def ignore(data: bytes) -> None:
            """The workers show the same."""

        # It may be the image's scripts that put mpirun on the PATH. They may also need what only workers have.
        with contextlib.suppress(JobFailedError):
            await self._workspace.enter_image(ignore)
        env = with_tools(self._workspace.env)
        program = find_mpirun(env)
        return recognise(program, await version_of(self._workspace.children, env, program)) if program else None
