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
from .diagnosis.hazards import WATCHED
from .failures import JobFailedError
from .processes import Child, best_shell
from .rankvars import World, as_under_srun, set_torch_variables
from .workspace import SHELL_VARIABLES, Workspace

# What a step's processes are: a job's ranks, srun's tasks, a batch script, or programs of our own.
RANK, TASK, SCRIPT, OURS = "rank", "task", "script", "ours"


@dataclass(frozen=True)
class Share:
    """This worker's part of a step, as the supervisor sends it."""

    step: str
    command: list[str] | str
    env: dict[str, str]
    workdir: str | None
    log_dir: str | None
    torch_env: bool
    input_ranks: list[int]
    ranks: list[int]
    role: str
    rank_envs: list[dict[str, str]]
    unset: list[str]
    links: dict[str, str]  # Paths to make, and where they lead.
    merge_stderr: bool
    world_size: int
    group_rank: int
    group_world_size: int
    master_addr: str
    master_host: str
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
    def __init__(self, share: Share, workspace: Workspace, note: Callable[[str], None]) -> None:
        self._note = note
        self._prepared = False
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
        if self._share.role == TASK and not self._prepared:
            from .slurm.node import prepare_for_tasks

            self._prepared = True
            self._cwd = prepare_for_tasks(self._workspace, self._cwd, self._share.links, self._note)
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
        pipes = {"with_stdin": number in self._share.input_ranks, "separate_stderr": not self._share.merge_stderr}
        try:
            with _bound_to(wrapper.cpus if wrapper else None):
                return self._workspace.children.spawn(argv, env, self._cwd, pass_fds=passed, **pipes)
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
        own = {name: value for name, value in workspace.env.items() if name not in share.unset}
        # MPI's daemon has the pod's environment, which must not bring back what the step leaves out.
        added = {name: value for name, value in added.items() if name not in share.unset}
        chosen = {**own, **added, **share.env, **share.rank_envs[share.ranks.index(number)]}
        threads = workspace.cpus / len(share.ranks) if share.role == RANK else None
        env = with_defaults(chosen, workspace.interface, threads)
        if "OMPI_COMM_WORLD_RANK" in env and self._shared_memory.is_dir():
            component = "sm" if "PRTE_LAUNCHED" in env else "vader"
            env.setdefault(f"OMPI_MCA_btl_{component}_backing_directory", str(self._shared_memory))
        search_path = [str(workspace.site_directory), *(env["PYTHONPATH"].split(":") if env.get("PYTHONPATH") else [])]
        env.update(
            {
                STEP_VARIABLE: share.step,
                "PWD": self._cwd,
                "PYTHONPATH": os.pathsep.join(dict.fromkeys(search_path)),
                "MPILAUNCH_BUNDLE": str(workspace.paths.bundle),
                "MPILAUNCH_EXIT_SOCKET": str(workspace.exit_socket),
                "MPILAUNCH_WATCHED": " ".join(WATCHED),
                "MPILAUNCH_RANK": str(number),
                "MPILAUNCH_MASTER_ADDR": share.master_addr,
                "MPILAUNCH_MASTER_PORT": str(share.master_port),
            }
        )
        place = number, share.world_size, share.ranks.index(number), len(share.ranks)
        world = World(*place, share.group_rank, share.group_world_size, share.master_addr, share.master_port)
        if share.role == TASK:
            return as_under_srun(env, world if share.torch_env else None)
        # Without mpirun, these variables are all that tells one rank from another.
        if share.role != SCRIPT and (share.torch_env or not share.through_mpirun):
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
