"""A job whose command runs once, on the launcher, and calls mpirun itself, as on a pool's bastion."""

from __future__ import annotations

import asyncio
import contextlib
import os
import signal
from dataclasses import replace
from pathlib import Path

from ..model import failures
from ..model.config import MPI_FOLDER, STEP_VARIABLE
from ..model.failures import JobFailedError
from ..model.record import Failure
from ..pod import mpi
from ..pod.imported import expanded_command
from ..session.path import install_fronts
from ..session.scripts import write_script, write_whole
from ..supervisor.supervisor import Supervisor
from ..system.pipes import Pump
from ..system.processes import Child, best_shell, kill_marked, send_signal
from ..system.waiting import in_thread
from .pool import PoolSupervisor


class LauncherSupervisor(PoolSupervisor):
    _has_attempts_left = Supervisor._has_attempts_left
    _run_attempts = Supervisor._run_attempts
    _receive_code = Supervisor._receive_code
    _await_spread = Supervisor._await_spread

    async def _run_attempt(self) -> Failure | None:
        if not self._is_open:
            await self._open_quietly()
            await self._gather_workers()
        attempt, workers = self.record.attempt + 1, list(self._allocation.workers.values())
        self._publish_hosts()
        self._owns_attempt, self._last_run_failure = True, None
        self._publish(replace(self.record, state="Running", attempt=attempt, ranks_running=True))
        self._log.note(f"starting the command on the launcher, with {len(workers)} x {self._config.slots} slots")

        def interruption() -> Failure | None:
            return self._stop_reason or next((worker.loss for worker in workers if worker.loss), None)

        marker = f"launcher-{os.urandom(8).hex()}"
        child = self._start_command(marker, attempt)
        child.exited.add_done_callback(lambda _: self._changes.notify())
        pipes = [fd for fd in (child.stdout, child.stderr) if fd is not None]
        pumps = [Pump(fd, self._log_writer("0", fd == child.stderr)) for fd in pipes]
        await self._changes.until(lambda: child.exited.done() or interruption())
        reason = interruption()
        await self._wind_up(child, reason or failures.cancelled())
        await in_thread(kill_marked, STEP_VARIABLE, marker)
        for pump in pumps:
            await pump.finish()
        status = await child.exited
        if reason or not status:
            return reason
        last = self._last_run_failure
        return last if last and last.exit_code == status else replace(failures.script_failed(status), retryable=True)

    async def _open_quietly(self) -> None:
        if self._config.layout.has_launcher_pod:
            await self._workspace.prepare(self._log_writer("setup-launcher", False))
        self._mpi_host = await self._find_mpi()
        await in_thread(install_fronts, self._workspace.env)
        self._is_open = True

    def _forwards_exports(self) -> bool:
        """Open MPI passes on only what -x names, and the launcher's variables are not meant for workers."""
        return not (self._mpi_host and isinstance(self._mpi_host.mpi, mpi.OpenMpi))

    def _start_command(self, marker: str, attempt: int) -> Child:
        workspace, config = self._workspace, self._config
        env = {**self._offer_hosts(), **self._bastion.session_env, STEP_VARIABLE: marker}
        env["TORCHELASTIC_RESTART_COUNT"] = str(attempt - 1)
        command = expanded_command(config.command, config.imported or {}, env)
        argv = [best_shell(env), "-c", command] if isinstance(command, str) else command
        try:
            return workspace.children.spawn(argv, env, workspace.cwd, separate_stderr=True)
        except FileNotFoundError:
            raise JobFailedError(failures.command_not_found(argv[0], self._pod.name)) from None
        except OSError as error:
            raise JobFailedError(
                failures.command_not_executable(argv[0], self._pod.name, str(error.strerror))
            ) from None

    def _offer_hosts(self) -> dict[str, str]:
        """Where mpi-operator puts them. The variables are for an mpirun that is called by its path, past ours."""
        hosts = [(address, self._config.slots) for _, address, _ in self._hosts]
        hostfile, ssh = Path(MPI_FOLDER, "hostfile"), str(self._workspace.paths.private / "ssh")
        write_whole(hostfile, (self._mpi_host.mpi if self._mpi_host else mpi.Mpi("", "")).hostfile(hosts), 0o644)
        write_script(Path(MPI_FOLDER, "discover_hosts.sh"), "\n".join(f"echo {host}:{n}" for host, n in hosts))
        return {
            "MPILAUNCH_MASTER_ADDR": hosts[0][0],
            "MPILAUNCH_HOSTFILE": str(hostfile),
            **dict.fromkeys(("OMPI_ALLOW_RUN_AS_ROOT", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM"), "1"),
            **dict.fromkeys(("OMPI_MCA_orte_default_hostfile", "PRTE_MCA_prte_default_hostfile"), str(hostfile)),
            **dict.fromkeys(("OMPI_MCA_plm_rsh_no_tree_spawn", "PRTE_MCA_plm_ssh_no_tree_spawn"), "1"),
            "HYDRA_HOST_FILE": str(hostfile),
            "HYDRA_LAUNCHER_EXEC": ssh,
            "HYDRA_IFACE": self._workspace.interface or "",
        }

    async def _wind_up(self, child: Child, reason: Failure) -> None:
        """The ranks have their grace first: an mpirun that is told to stop would not wait for them."""
        for run in self._runs:
            run.stop(reason)
        had_runs = bool(self._runs)
        await self._changes.until(lambda: not self._runs)
        if not child.exited.done():
            send_signal([-child.pid], signal.SIGTERM)
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(asyncio.shield(child.exited), 2 if had_runs else self._config.grace)
        child.kill_group()
        await self._changes.until(lambda: not self._runs)
