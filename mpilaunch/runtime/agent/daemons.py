"""MPI's own processes of one step, where this agent starts them: its daemons, and an mpirun that the launcher lacks."""

from __future__ import annotations

import asyncio
import contextlib
import functools
from typing import TYPE_CHECKING

from ..model.config import STEP_VARIABLE
from ..model.failures import shell_code
from ..pod.standin import StandIn
from ..pod.workspace import Workspace
from ..system.pipes import Pump
from ..system.processes import Child
from ..system.toolkit import with_tools
from ..system.waiting import in_background
from .uplink import Uplink

if TYPE_CHECKING:
    from ..wire.messages import DaemonExited, DaemonOrder, StepOrder, StepOutput


class Daemons:
    """They end with the step, whose variable they have."""

    def __init__(self, step: str, workspace: Workspace, uplink: Uplink) -> None:
        self._step = step
        self._workspace = workspace
        self._uplink = uplink
        self._pumps: list[Pump] = []
        self._starting: list[asyncio.Task[None]] = []
        self._mpirun: Child | None = None
        self._stand_in: StandIn | None = None
        self._asked_for: list[asyncio.Future[int]] = []

    def obey(self, order: DaemonOrder | DaemonExited | StepOrder) -> None:
        if order["kind"] == "daemon":
            self._starting.append(in_background(self._start(order)))
        elif order["kind"] == "daemon-exited":
            with contextlib.suppress(asyncio.InvalidStateError):
                self._asked_for[order["number"]].set_result(order["status"])
        elif self._mpirun:
            self._mpirun.kill_group()

    async def stop_starting(self) -> None:
        await asyncio.gather(*self._starting)

    async def close(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        for pump in self._pumps:
            await pump.finish()

    async def _start(self, order: DaemonOrder) -> None:
        step, workspace, folder = self._step, self._workspace, self._workspace.paths.step_folder(self._step)
        if order["hostfile"]:
            folder.mkdir(exist_ok=True)
            (folder / "hostfile").write_text(order["hostfile"])
            self._stand_in = StandIn(folder, workspace.paths, self._ask_for_a_daemon)
            await self._stand_in.listen()
        env = {**with_tools(workspace.env), **order["env"], STEP_VARIABLE: step}
        child = workspace.children.spawn(["/bin/sh", "-c", order["command"]], env, workspace.cwd)
        self._mpirun = child if order["hostfile"] else self._mpirun
        output: StepOutput = {"kind": "output", "step": step, "source": "mpirun", "stderr": True}
        self._pumps.append(pump := Pump(child.stdout, functools.partial(self._uplink.send_output, output)))
        in_background(self._report_end(order["number"], child, pump))

    async def _report_end(self, number: int, child: Child, pump: Pump) -> None:
        status = shell_code(await child.exited)
        await pump.caught_up()
        self._uplink.send({"kind": "daemon-exited", "step": self._step, "number": number, "status": status})

    async def _ask_for_a_daemon(self, words: list[str]) -> int:
        self._uplink.send({"kind": "want-daemon", "step": self._step, "number": len(self._asked_for), "words": words})
        self._asked_for.append(asyncio.get_running_loop().create_future())
        return await self._asked_for[-1]
