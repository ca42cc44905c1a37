"""Calls mpirun for a step, with a hostfile and the wrapper in the program's place."""

from __future__ import annotations

import asyncio
import re
import shutil
import socket
from dataclasses import dataclass
from typing import Mapping, Sequence

from ..model.config import STEP_VARIABLE, Paths
from ..pod.mpi import Launch, Mpi, Mpich, OpenMpi
from ..pod.ssh import write_client
from ..pod.workspace import wrapper_command
from ..system.network import interface_of
from ..system.pipes import Pump, Sink
from ..system.processes import Children, kill_marked
from ..system.waiting import in_thread
from .allocation import Worker

# Seeing these, mpirun would ask a batch system for its hosts, or take itself for a rank.
_FOREIGN_PREFIXES = ("SLURM_", "PBS_", "LSB_", "SGE_", "OMPI_COMM_WORLD_", "PMI_")
# mpirun and its ssh both set the process group, and mpirun warns when it comes second.
_HARMLESS_RACE = re.compile(rb".*Warning: setpgid\(\d+,\d+\) failed in parent.*\n")


@dataclass(frozen=True)
class MpiHost:
    """What the launcher's pod offers to every call of mpirun."""

    mpi: Mpi
    paths: Paths
    children: Children
    address: str
    env: Mapping[str, str]


class Mpirun:
    def __init__(
        self,
        host: MpiHost,
        step: str,
        seating: Sequence[tuple[Worker, list[int]]],
        extra_args: Sequence[str],
        output: Sink,
    ) -> None:
        self._step = step
        self._output = output
        self._muted = False
        self.abort_may_return = isinstance(host.mpi, Mpich)  # There the caller runs on until it is killed.
        self._directory = host.paths.private / step
        self._directory.mkdir()
        hostfile = self._directory / "hostfile"
        by_rank = sorted((rank, worker.address) for worker, ranks in seating for rank in ranks)
        in_blocks = [rank for _, ranks in seating for rank in ranks] == list(range(len(by_rank)))
        # Open MPI 4 moves its own host to the front of an ordinary hostfile.
        in_blocks &= all(worker.address != host.address for worker, _ in seating[1:])
        blocks = [(worker.address, len(ranks)) for worker, ranks in seating]
        # In a list of that kind, it knows its own host only by name.
        names = {host.address: socket.gethostname()} if isinstance(host.mpi, OpenMpi) and host.mpi.major < 5 else {}
        listed = "".join(f"{names.get(each, each)}\n" for _, each in by_rank)
        hostfile.write_text(host.mpi.hostfile(blocks) if in_blocks else listed)
        facts = [(worker.address, worker.facts or {}) for worker, _ in seating]
        ports = [(address, known["ssh_port"]) for address, known in facts if known["ssh_port"]]
        interfaces = {interface_of(host.address), *(known["interface"] for _, known in facts)}
        launch = Launch(
            hostfile=hostfile,
            ranks=len(by_rank),
            hosts=len(seating),
            address=host.address,
            # With no daemons to reach, mpirun needs no interface, and it refuses to be given loopback.
            interfaces=[] if None in interfaces or not ports else sorted(map(str, interfaces)),
            ssh=write_client(self._directory, host.paths, ports, host.env) if ports else None,
            extra_args=extra_args,
            rank_by_rank=not in_blocks,
        )
        argv, settings = host.mpi.command(launch, host.env)
        env = {name: value for name, value in host.env.items() if not name.startswith(_FOREIGN_PREFIXES)}
        # We end mpirun with SIGKILL, so its session files go where we clear up after it.
        env = {**env, **settings, "TMPDIR": str(self._directory), STEP_VARIABLE: step}
        self._child = host.children.spawn([*argv, *wrapper_command(host.paths, "rank")], env)
        self.exited = self._child.exited
        self._pump = Pump(self._child.stdout, self._deliver)

    def mute(self) -> None:
        """Once we know why the step ends, mpirun's guesses about lost daemons would only mislead."""
        self._muted = True

    def kill(self) -> None:
        self.mute()
        self._child.kill_group()

    async def close(self) -> None:
        self.kill()
        await in_thread(kill_marked, STEP_VARIABLE, self._step)
        await self._pump.finish()
        shutil.rmtree(self._directory, ignore_errors=True)

    async def catch_up(self) -> None:
        await self._pump.caught_up()

    async def _deliver(self, data: bytes) -> None:
        data = _HARMLESS_RACE.sub(b"", data)
        if data and not self._muted:
            written = asyncio.Event()
            self._output("mpirun", True, data, written.set)
            await written.wait()
