"""One step's ranks on one worker: starting them, watching them, and ending them."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import os
import shutil
import signal
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Callable, Iterator, Mapping

from . import failures
from .config import STEP_VARIABLE
from .defaults import with_defaults
from .failures import JobFailedError
from .output import Pump
from .processes import Child, best_shell, is_alive, kill_marked, send_signal, with_programs_behind_shells
from .rankvars import World, set_torch_variables
from .record import Failure
from .uplink import Uplink
from .waiting import in_background, in_thread
from .workspace import SHELL_VARIABLES, Workspace

# How long a Python that is known to have failed may take to go, once only C code is left to run.
_FINALISING_PATIENCE = 3.0
# And while its exit handlers and threads still run, which may be uploading results.
_MINIMUM_HANDLER_PATIENCE = 10.0


@dataclass(frozen=True)
class Share:
    """This worker's part of a step, as the supervisor sends it."""

    step: str
    label: str
    command: list[str] | str
    env: dict[str, str]
    first_rank: int
    ranks: int
    world_size: int
    group_rank: int
    group_world_size: int
    master_addr: str
    master_port: int
    through_mpirun: bool


@dataclass(frozen=True)
class Wrapper:
    """What mpirun gave the process that stands in for a rank."""

    env: Mapping[str, str]
    cpus: set[int]
    pmi_fd: int | None
    is_gone: Callable[[], bool]


@dataclass
class _Rank:
    number: int
    child: Child
    wrapper: Wrapper | None
    signalled: bool = False
    exiting_since: dict[int, float] = field(default_factory=dict)  # By the id of a Python process.
    hung_with_code: int = 0


class RankGroup:
    def __init__(self, share: Share, workspace: Workspace, uplink: Uplink) -> None:
        self.share = share
        self._workspace = workspace
        self._uplink = uplink
        self._ranks: dict[int, _Rank] = {}
        self._pumps: list[Pump] = []
        self._files: list[BinaryIO] = []
        self._stopping: asyncio.Task[None] | None = None
        self._closed = False
        # Open MPI's daemon would remove the ranks' shared memory files, but we end it with SIGKILL.
        self._shared_memory = Path("/dev/shm", f"mpilaunch-{share.step}")
        with contextlib.suppress(OSError):
            self._shared_memory.mkdir(mode=0o700)

    def start_all(self) -> None:
        """For a step without mpirun."""
        for local_rank in range(self.share.ranks):
            self.start(self.share.first_rank + local_rank)

    def start(self, number: int, wrapper: Wrapper | None = None) -> asyncio.Future[int] | None:
        """Returns the rank's coming exit status, or None if it was not started."""
        if self._stopping or self._closed:
            return None
        try:
            if number in self._ranks or not 0 <= number - self.share.first_rank < self.share.ranks:
                raise JobFailedError(failures.misplaced_rank(number, self._workspace.pod.name))
            log_file = self._open_log_file(number)
            env = self._environment(number, wrapper.env if wrapper else {})
            with _bound_to(wrapper.cpus if wrapper else None):
                child = self._spawn(env, wrapper.pmi_fd if wrapper else None)
        except JobFailedError as error:
            self._fail(error.failure)
            return None
        rank = self._ranks[number] = _Rank(number, child, wrapper)
        for fd, stderr in ((child.stdout, False), (child.stderr, True)):
            if fd is not None:
                self._pumps.append(Pump(fd, functools.partial(self._deliver, number, stderr, log_file)))
        self.report("started", rank=number)
        child.exited.add_done_callback(lambda exited: self._report_exit(rank, exited.result()))
        return child.exited

    def note_exiting(self, number: int, pid: int, stage: str, code: int) -> None:
        """A Python process of a rank has begun to exit, with a code that is known if it is not 0."""
        rank = self._ranks.get(number)
        if rank is None or rank.child.exited.done():
            return
        rank.exiting_since = {other: since for other, since in rank.exiting_since.items() if is_alive(other)}
        rank.exiting_since.setdefault(pid, time.monotonic())
        if code:
            handlers = max(_MINIMUM_HANDLER_PATIENCE, self._workspace.config.grace)
            in_background(self._end_if_hung(rank, pid, code, handlers if stage == "raised" else _FINALISING_PATIENCE))

    def stop(self, grace: float) -> asyncio.Task[None]:
        """SIGTERM now, SIGKILL after the grace. MPI's daemons stay, for a checkpoint may need them."""
        if not self._stopping:
            running = {rank.child.pid: rank for rank in self._ranks.values() if not rank.child.exited.done()}
            targets = with_programs_behind_shells(running)
            for pid, rank in running.items():
                # One that is on its way out keeps its own exit code: it may be the cause of this stop.
                if not any(target in rank.exiting_since for target in targets[pid]):
                    rank.signalled = True
                    send_signal(targets[pid], signal.SIGTERM)
            self._stopping = in_background(self._see_out([pid for pids in targets.values() for pid in pids], grace))
        return self._stopping

    async def close(self) -> None:
        """Ends every process of the step, and delivers the last of its output."""
        self._closed = True
        if self._pumps:  # A `tee` behind a rank may still be passing its lines on.
            await asyncio.wait([pump.task for pump in self._pumps], timeout=0.5)
        self._kill_ranks()
        await in_thread(kill_marked, STEP_VARIABLE, self.share.step)
        shutil.rmtree(self._shared_memory, ignore_errors=True)
        for pump in self._pumps:
            await pump.finish()
        for file in self._files:
            with contextlib.suppress(OSError):
                await in_thread(file.close)

    def report(self, kind: str, **fields: object) -> None:
        self._uplink.send(kind, b"", step=self.share.step, **fields)

    def _fail(self, failure: Failure) -> None:
        self.report("failed", failure=failure.to_dict())

    def _environment(self, number: int, mpi_env: Mapping[str, str]) -> dict[str, str]:
        share, workspace = self.share, self._workspace
        ignored = {*SHELL_VARIABLES, "TMPDIR", *({"PATH", "LD_LIBRARY_PATH"} & workspace.env.keys())}
        # What MPI added, except where it would replace the pod's own search paths and scratch directory.
        env = {**workspace.env, **{name: value for name, value in mpi_env.items() if name not in ignored}}
        env = with_defaults({**env, **share.env}, workspace.interface, workspace.cpus, share.ranks)
        if "OMPI_COMM_WORLD_RANK" in env and self._shared_memory.is_dir():
            component = "sm" if "PRTE_LAUNCHED" in env else "vader"
            env.setdefault(f"OMPI_MCA_btl_{component}_backing_directory", str(self._shared_memory))
        env.update(
            {
                STEP_VARIABLE: share.step,
                "PWD": workspace.cwd,
                "PYTHONPATH": os.pathsep.join(filter(None, [str(workspace.site_directory), env.get("PYTHONPATH")])),
                "MPILAUNCH_BUNDLE": str(workspace.paths.bundle),
                "MPILAUNCH_EXIT_SOCKET": str(workspace.exit_socket),
                "MPILAUNCH_RANK": str(number),
                "MPILAUNCH_MASTER_ADDR": share.master_addr,
                "MPILAUNCH_MASTER_PORT": str(share.master_port),
            }
        )
        # Without mpirun, these variables are all that tells one rank from another.
        if workspace.config.torch_env or not share.through_mpirun:
            place = number, share.world_size, number - share.first_rank, share.ranks
            world = World(*place, share.group_rank, share.group_world_size, share.master_addr, share.master_port)
            set_torch_variables(env, world, run_id=workspace.config.name)
        return env

    def _spawn(self, env: dict[str, str], pmi_fd: int | None) -> Child:
        command, cwd, pod = self.share.command, self._workspace.cwd, self._workspace.pod.name
        argv = [best_shell(env), "-c", command] if isinstance(command, str) else list(command)
        program = argv[0]
        on_path = "/" not in program and shutil.which(program, path=env.get("PATH"))
        in_cwd = not on_path and os.path.isfile(os.path.join(cwd, program))
        if in_cwd and "/" not in program:  # As mpirun does.
            argv[0] = f"./{program}"
        if pmi_fd is not None:
            env["PMI_FD"] = str(pmi_fd)
        try:
            passed = [] if pmi_fd is None else [pmi_fd]
            return self._workspace.children.spawn(argv, env, cwd, separate_stderr=True, pass_fds=passed)
        except OSError as error:
            missing = isinstance(error, FileNotFoundError)
            if not on_path and not in_cwd and (missing or "/" not in program):
                raise JobFailedError(failures.command_not_found(program, pod)) from None
            reason = "its interpreter is missing" if missing else str(error.strerror)
            raise JobFailedError(failures.command_not_executable(program, pod, reason)) from None

    def _open_log_file(self, number: int) -> BinaryIO | None:
        config = self._workspace.config
        if not config.log_dir:
            return None
        path = Path(config.log_dir, config.name, self.share.label, f"rank-{number}.log")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._files.append(path.open("ab"))
        except OSError as error:
            failure = failures.bad_directory("log_dir", config.log_dir, self._workspace.pod.name, str(error.strerror))
            raise JobFailedError(failure) from None
        return self._files[-1]

    async def _deliver(self, number: int, stderr: bool, log_file: BinaryIO | None, data: bytes) -> None:
        if log_file and not log_file.closed:
            problem = await in_thread(_append, log_file, data)
            if problem:
                self._uplink.send("note", text=f"rank {number}'s file in log_dir ends here: {problem}")
        await self._uplink.send_output(data, str(number), stderr, self.share.step)

    def _report_exit(self, rank: _Rank, status: int) -> None:
        if rank.hung_with_code and failures.shell_code(status) == 128 + signal.SIGKILL:
            status = rank.hung_with_code
        now = time.monotonic()
        began = rank.exiting_since.get(rank.child.pid)
        if began is None:
            # The rank is a script. A Python of it that began to exit only just now is what ended it.
            recent = [since for since in rank.exiting_since.values() if now - since < 5 or rank.hung_with_code]
            began = max(recent, default=now)
        # Once mpirun has killed the wrapper the rank counts as dead, whatever it made of the wreckage.
        abandoned = bool(rank.wrapper and rank.wrapper.is_gone() and not rank.hung_with_code)
        if abandoned:
            self.report("abandoned")
        self.report("exited", rank=rank.number, status=status, stopped=rank.signalled or abandoned, age=now - began)

    async def _end_if_hung(self, rank: _Rank, pid: int, code: int, patience: float) -> None:
        if not await _gone([pid], patience):
            text = f"rank {rank.number} failed with code {code} and then hung while exiting, so it was killed"
            self._uplink.send("note", text=text)
            rank.hung_with_code = code
            send_signal([pid], signal.SIGKILL)

    async def _see_out(self, pids: list[int], grace: float) -> None:
        if not await _gone(pids, grace):
            for rank in self._ranks.values():
                rank.signalled |= not rank.child.exited.done()
            self._kill_ranks()
        exits = [rank.child.exited for rank in self._ranks.values()]
        if exits:
            await asyncio.wait(exits, timeout=10)
        self.report("stopped")

    def _kill_ranks(self) -> None:
        for rank in self._ranks.values():
            rank.child.kill_group()


async def _gone(pids: list[int], timeout: float) -> bool:
    """Polls, since they need not be our children."""
    deadline, pause = time.monotonic() + timeout, 0.002
    while any(is_alive(pid) for pid in pids):
        if time.monotonic() >= deadline:
            return False
        await asyncio.sleep(pause)
        pause = min(pause * 2, 0.05)
    return True


def _append(file: BinaryIO, data: bytes) -> str | None:
    try:
        file.write(data)
        file.flush()
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError):
            file.close()
        return str(error)
    return None


@contextlib.contextmanager
def _bound_to(cpus: set[int] | None) -> Iterator[None]:
    """A child inherits this thread's affinity, which carries mpirun's binding from the wrapper to the rank."""
    ours = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cpus or ours)
    try:
        yield
    finally:
        os.sched_setaffinity(0, ours)
