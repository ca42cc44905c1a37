"""What makes a pool's launcher a place to work: its sessions and its sshd."""

from __future__ import annotations

import asyncio
import contextlib
import signal
import sys
from typing import TYPE_CHECKING

from ..model import failures
from ..model.config import BUNDLE, STEP_VARIABLE
from ..model.failures import JobFailedError
from ..pod.ssh import Sshd
from ..pod.workspace import Workspace
from ..session.path import session_environment, write_session_files
from ..session.scripts import install_scripts
from ..supervisor.caller import Caller
from ..system.pipes import Pump, deliverer, relay_input
from ..system.processes import Child, send_signal
from ..system.toolkit import with_tools
from ..system.waiting import in_background

if TYPE_CHECKING:
    from ..wire.answers import Answering
    from ..wire.requests import Execute


class Bastion:
    def __init__(self, workspace: Workspace) -> None:
        self.has_sshd = False
        self._workspace = workspace
        self._container_env = dict(workspace.env)
        self.extra_env: dict[str, str] = {}

    @property
    def session_env(self) -> dict[str, str]:
        return session_environment({**self._workspace.env, **self.extra_env})

    async def open(self) -> None:
        """Call it after the setup."""
        workspace = self._workspace
        workspace.env["MPILAUNCH_HOSTFILE"] = str(workspace.paths.private / "hostfile")
        if workspace.config.client and not workspace.config.slurm:
            from ..session.submitting import COMMANDS

            install_scripts(COMMANDS)
        write_session_files(self._container_env, {**workspace.env, **self.extra_env})
        # On loopback, where only a port-forward through the API server reaches it.
        sshd = Sshd(workspace.paths, workspace.children, "127.0.0.1", [sys.executable, "-I", "-S", BUNDLE, "shell"])
        with contextlib.suppress(JobFailedError):
            await sshd.start(with_tools(workspace.env), workspace.config.bastion_port)
            self.has_sshd = True

    async def execute(self, request: Execute, channel: Answering) -> None:
        """Runs a command here. What it leaves in the background stays, as after `ssh host command`."""
        workspace, argv = self._workspace, request["command"]
        cancelled = asyncio.Event()
        caller = Caller(channel, cancelled.set)
        env = {name: value for name, value in self.session_env.items() if name != STEP_VARIABLE}
        try:
            child = workspace.children.spawn(
                argv, env, workspace.cwd, separate_stderr=True, with_stdin=request["stdin"]
            )
        except OSError as error:
            await caller.close()
            return caller.send_result(failures.not_spawned(argv[0], workspace.pod.name, error), {})
        pumps = [
            Pump(fd, deliverer(caller.output, "0", fd == child.stderr))
            for fd in (child.stdout, child.stderr)
            if fd is not None
        ]
        helpers = [in_background(self._end_when(cancelled, child))]
        if child.stdin is not None:
            helpers.append(in_background(relay_input(caller.read_input, child.stdin)))
        status = await child.exited
        for helper in helpers:
            helper.cancel()
        for pump in pumps:
            await pump.finish()
        await caller.close()
        caller.send_result(failures.cancelled() if cancelled.is_set() else None, {0: status})

    async def _end_when(self, cancelled: asyncio.Event, child: Child) -> None:
        await cancelled.wait()
        send_signal([-child.pid], signal.SIGTERM)
        await asyncio.sleep(self._workspace.config.grace + 5)
        child.kill_group()
