"""Starts a rank's program, in the environment and the directory that it should have."""

from __future__ import annotations

import contextlib
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, Mapping

from . import failures, toolkit
from .config import STEP_VARIABLE
from .defaults import with_defaults
from .failures import JobFailedError
from .processes import Child, best_shell
from .rankvars import World, set_torch_variables
from .workspace import SHELL_VARIABLES, Workspace


@dataclass(frozen=True)
class Share:
    """This worker's part of a step, as the supervisor sends it."""

    step: str
    command: list[str] | str
    env: dict[str, str]
    workdir: str | None
    log_dir: str | None
    torch_env: bool
    has_input: bool
    ranks: list[int]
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


class RankStarter:
    def __init__(self, share: Share, workspace: Workspace) -> None:
        self._share = share
        self._workspace = workspace
        self._cwd = os.path.normpath(os.path.join(workspace.cwd, share.workdir or "."))
        self._borrows_libmpi: bool | None = None
        # Open MPI's daemon would remove the ranks' shared memory files, but we end it with SIGKILL.
        self._shared_memory = Path("/dev/shm", f"mpilaunch-{share.step}")
        with contextlib.suppress(OSError):
            self._shared_memory.mkdir(mode=0o700)

    def clear_up(self) -> None:
        shutil.rmtree(self._shared_memory, ignore_errors=True)

    def start(self, number: int, wrapper: Wrapper | None) -> Child:
        command, pod = self._share.command, self._workspace.pod.name
        if not os.path.isdir(self._cwd):
            raise JobFailedError(failures.bad_directory("workdir", self._cwd, pod, "there is no such directory"))
        env = self._environment(number, wrapper.env if wrapper else {})
        argv = [best_shell(env), "-c", command] if isinstance(command, str) else list(command)
        program = argv[0]
        path = shutil.which(program, path=env.get("PATH")) if "/" not in program else None
        if not path and os.path.isfile(os.path.join(self._cwd, program)):  # mpirun looks there too.
            path = os.path.join(self._cwd, program)
            argv[0] = program if "/" in program else f"./{program}"
        if path and wrapper:
            self._lend_libmpi(path, wrapper.env, env)
        passed = [wrapper.pmi_fd] if wrapper and wrapper.pmi_fd is not None else []
        if passed:
            env["PMI_FD"] = str(passed[0])
        with_stdin = self._share.has_input and number == 0
        try:
            with _bound_to(wrapper.cpus if wrapper else None):
                spawn = self._workspace.children.spawn
                return spawn(argv, env, self._cwd, separate_stderr=True, with_stdin=with_stdin, pass_fds=passed)
        except OSError as error:
            missing = isinstance(error, FileNotFoundError)
            if not path and (missing or "/" not in program):
                raise JobFailedError(failures.command_not_found(program, pod)) from None
            reason = "its interpreter is missing" if missing else str(error.strerror)
            raise JobFailedError(failures.command_not_executable(program, pod, reason)) from None

    def _environment(self, number: int, mpi_env: Mapping[str, str]) -> dict[str, str]:
        share, workspace = self._share, self._workspace
        ignored = {*SHELL_VARIABLES, "TMPDIR", *({"PATH", "LD_LIBRARY_PATH"} & workspace.env.keys())}
        # What MPI added, except where it would replace the pod's own search paths and scratch directory.
        added = {
            name: value
            for name, value in mpi_env.items()
            if name not in ignored and not toolkit.mentions_toolkit(value)
        }
        env = with_defaults(
            {**workspace.env, **added, **share.env}, workspace.interface, workspace.cpus, len(share.ranks)
        )
        if "OMPI_COMM_WORLD_RANK" in env and self._shared_memory.is_dir():
            component = "sm" if "PRTE_LAUNCHED" in env else "vader"
            env.setdefault(f"OMPI_MCA_btl_{component}_backing_directory", str(self._shared_memory))
        env.update(
            {
                STEP_VARIABLE: share.step,
                "PWD": self._cwd,
                "PYTHONPATH": os.pathsep.join(filter(None, [str(workspace.site_directory), env.get("PYTHONPATH")])),
                "MPILAUNCH_BUNDLE": str(workspace.paths.bundle),
                "MPILAUNCH_EXIT_SOCKET": str(workspace.exit_socket),
                "MPILAUNCH_RANK": str(number),
                "MPILAUNCH_MASTER_ADDR": share.master_addr,
                "MPILAUNCH_MASTER_PORT": str(share.master_port),
            }
        )
        # Without mpirun, these variables are all that tells one rank from another.
        if share.torch_env or not share.through_mpirun:
            place = number, share.world_size, share.ranks.index(number), len(share.ranks)
            world = World(*place, share.group_rank, share.group_world_size, share.master_addr, share.master_port)
            set_torch_variables(env, world, run_id=workspace.config.name)
        return env

    def _lend_libmpi(self, path: str, mpi_env: Mapping[str, str], env: dict[str, str]) -> None:
        """The one case in which a rank sees the toolkit: its program cannot even load without a libmpi."""
        prefix = mpi_env.get("OPAL_PREFIX", "")
        if self._borrows_libmpi is None:
            self._borrows_libmpi = toolkit.mentions_toolkit(prefix) and toolkit.lacks_libmpi(path, env)
        if self._borrows_libmpi:
            env["LD_LIBRARY_PATH"] = ":".join(filter(None, [env.get("LD_LIBRARY_PATH"), toolkit.MPI_LIBRARIES]))
            env["OPAL_PREFIX"] = env["PMIX_PREFIX"] = prefix


@contextlib.contextmanager
def _bound_to(cpus: set[int] | None) -> Iterator[None]:
    """A child inherits this thread's affinity, which carries mpirun's binding from the wrapper to the rank."""
    ours = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cpus or ours)
    try:
        yield
    finally:
        os.sched_setaffinity(0, ours)
