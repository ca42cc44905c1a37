"""Calls mpirun for a step, with a hostfile and the wrapper in the program's place."""

from __future__ import annotations

import asyncio
import contextlib
import re
import shutil
import socket
from dataclasses import dataclass
from typing import TYPE_CHECKING, Mapping, Sequence

from ..model import failures
from ..model.config import STEP_VARIABLE, Paths
from ..model.failures import JobFailedError
from ..pod.mpi import Launch, Mpi, Mpich, OpenMpi, detect
from ..pod.ssh import write_client
from ..pod.workspace import Workspace, copy_out, wrapper_command
from ..system.network import interface_of
from ..system.pipes import Pump, Sink, deliverer
from ..system.processes import Children, kill_marked
from ..system.toolkit import with_tools
from ..system.waiting import in_thread
from .allocation import Worker

if TYPE_CHECKING:
    from .remoteshell import RemoteShell

# Seeing these, mpirun would ask a batch system for its hosts, or take itself for a rank.
_FOREIGN_PREFIXES = ("SLURM_", "PBS_", "LSB_", "SGE_", "OMPI_COMM_WORLD_", "PMI_")
# The rank that spawns may get no more than MPI_ERR_UNKNOWN.
_NO_SLOTS = re.compile(rb"for this job are already filled|not enough slots available")
# As MPICH and Intel MPI say it, in the rank that spawns or in a spawned process that does not find its parent.
SPAWN_FAILED = re.compile(r"does not support Spawns|MPI_Comm_spawn\w*\(.*\) failed|MPI_Open_port\(.*\) failed")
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


class MpiFinder:
    """Asks this pod's mpirun what it is, once."""

    def __init__(self, workspace: Workspace) -> None:
        self.why_none = "there is none"
        self._workspace = workspace
        self._detection: asyncio.Future[Mpi | None] | None = None

    def look(self) -> asyncio.Future[Mpi | None]:
        """Call it only once this pod's PATH is final."""
        if not self._detection:
            self._detection = asyncio.ensure_future(self._detect())
            # What went wrong is raised when its turn comes, if it does.
            self._detection.add_done_callback(lambda detection: detection.exception())
        return self._detection

    def abandon(self) -> None:
        if self._detection and not self._detection.done():
            self._workspace.abandon_setup()

    async def _detect(self) -> Mpi | None:
        async def ignore(data: bytes) -> None:
            """The workers show the same."""

        # It may be the image's scripts that put mpirun on the PATH. They may also need what only workers have.
        with contextlib.suppress(JobFailedError):
            await self._workspace.enter_image(ignore)
        return await detect(self._workspace.children, with_tools(self._workspace.env))

    async def find(self, workers: Sequence[Worker], step_env: Mapping[str, str] | None = None) -> MpiHost | None:
        workspace, found = self._workspace, await self.look()
        if bool(found) != any(worker.facts and worker.facts["has_mpi"] for worker in workers):
            where = "the launcher but not the workers" if found else "the workers but not the launcher"
            fix = "Put MPI on the image's PATH, or use --layout job, where mpirun runs on worker 0 after its setup."
            raise JobFailedError(failures.image_incomplete(f"mpirun is on the PATH of {where}", fix))
        if found and not found.is_known:
            self.why_none, found = f"mpilaunch does not know this one ({found.name})", None
        env = {
            **with_tools(workspace.env),
            **{name: value for name, value in (step_env or {}).items() if "_MCA_" in name},
        }
        return MpiHost(found, workspace.paths, workspace.children, workspace.pod.address, env) if found else None


def why_no_ssh(host: MpiHost, workers: Sequence[Worker]) -> str:
    """Empty if mpirun can use it, or has no other pod to reach."""
    remote = [worker.facts for worker in workers if worker.facts and worker.address != host.address]
    lacks_client = "the image has no ssh" if remote and not shutil.which("ssh", path=host.env["PATH"]) else ""
    return next((facts["why_no_sshd"] for facts in remote if not facts["ssh_port"]), lacks_client)


class Mpirun:
    def __init__(self, host: MpiHost, step: str, output: Sink) -> None:
        self.remote_shell: RemoteShell | None = None
        self._host = host
        self._step = step
        self._output = output
        self.is_muted = False
        self.lacked_slots = self.could_not_spawn = False
        self.abort_may_return = isinstance(host.mpi, Mpich)  # There the caller runs on until it is killed.
        self._directory = host.paths.private / step
        self._directory.mkdir()

    async def start(self, seating: Sequence[tuple[Worker, list[int]]], extra_args: Sequence[str]) -> None:
        host, step, workers = self._host, self._step, [worker for worker, _ in seating]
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
        facts = [(worker.address, worker.facts) for worker, _ in seating if worker.facts]
        ports = [(address, known["ssh_port"]) for address, known in facts if known["ssh_port"]]
        interfaces = {interface_of(host.address), *(known["interface"] for _, known in facts)}
        if why_no_ssh(host, workers):
            from .remoteshell import RemoteShell

            if not (host.paths.private / "wrapper.py").exists():  # A launcher has no ranks, and so no wrapper yet.
                copy_out("wrapper.py", host.paths.private / "wrapper.py")
            self.remote_shell = RemoteShell(step, workers, self._directory, host.paths)
            await self.remote_shell.listen()
        ssh = (
            self.remote_shell.program
            if self.remote_shell
            else write_client(self._directory, host.paths, ports, host.env)
        )
        launch = Launch(
            hostfile=hostfile,
            ranks=len(by_rank),
            hosts=len(seating),
            address=host.address,
            # With no daemons to reach, mpirun needs no interface, and it refuses to be given loopback.
            interfaces=[] if None in interfaces or not ssh else sorted(map(str, interfaces)),
            ssh=ssh,
            extra_args=extra_args,
            rank_by_rank=not in_blocks,
            has_real_ssh=not self.remote_shell,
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
        self.is_muted = True

    def kill(self) -> None:
        self.mute()
        self._child.kill_group()

    async def close(self) -> None:
        self.kill()
        if self.remote_shell:
            self.remote_shell.close()
        await in_thread(kill_marked, STEP_VARIABLE, self._step)
        await self._pump.finish()
        shutil.rmtree(self._directory, ignore_errors=True)

    async def catch_up(self) -> None:
        await self._pump.caught_up()

    def overhear(self, data: bytes) -> None:
        """What mpirun or one of its daemons says."""
        self.lacked_slots |= bool(_NO_SLOTS.search(data))
        self.could_not_spawn |= bool(SPAWN_FAILED.search(data.decode("latin-1")))

    async def _deliver(self, data: bytes) -> None:
        data = _HARMLESS_RACE.sub(b"", data)
        self.overhear(data)
        if data and not self.is_muted:
            await deliverer(self._output, "mpirun", True)(data)
