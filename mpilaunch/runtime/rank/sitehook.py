"""The `sitecustomize` of every Python rank. It is copied out of the bundle, and suits any Python 3.

It makes `import mpilaunch` work, and tells the agent when the interpreter begins to exit. That moment orders
failures better than the exit itself, and it exposes a rank that failed and then hangs, as one does in
MPI_Finalize while its peers wait for it. It also lets the agent take the stacks, and see the variables that Python has.
"""

import atexit
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_pid = os.getpid()
_address = os.environ.get("MPILAUNCH_EXIT_SOCKET")
_identity = [os.environ.get("MPILAUNCH_STEP", ""), os.environ.get("MPILAUNCH_RANK", ""), str(_pid)]
_known_code = 0
_WATCHED = os.environ.get("MPILAUNCH_WATCHED", "").split()


def _tell_agent(stage: str, code: int) -> None:
    if os.getpid() != _pid or not _address:
        return
    try:
        import _socket

        link = _socket.socket(_socket.AF_UNIX, _socket.SOCK_DGRAM)
        try:
            link.settimeout(1)
            variables = [name + "=" + os.environ[name][:200] for name in _WATCHED if name in os.environ]
            link.sendto(os.fsencode("\0".join([" ".join([*_identity, stage, str(code)]), *variables])), _address)
        finally:
            link.close()
    except (ImportError, OSError):
        pass


def _offer_stacks() -> None:
    """The agent reads the file through /proc, so nothing is left to clear up."""
    path = os.path.join(os.path.dirname(_address or ""), "stacks-" + str(os.getpid()))
    try:
        import _signal  # type: ignore[import-not-found]
        import faulthandler

        fd = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        os.unlink(path)
        faulthandler.register(_signal.SIGURG, fd, all_threads=True)
    except (ImportError, OSError, RuntimeError):
        pass


def _code_of_uncaught_exception() -> int:
    """Not 0 if an exception unwound the main program; libraries also print ones that they survive."""
    traceback = getattr(sys, "last_traceback", None)
    if traceback is None or traceback.tb_frame.f_back is not None:
        return 0
    if traceback.tb_frame.f_code.co_name not in ("<module>", "_run_module_as_main"):
        return 0
    return 130 if isinstance(sys.last_value, KeyboardInterrupt) else 1


def _watch_exceptions() -> None:
    previous = sys.excepthook

    def excepthook(*details: "Any") -> None:
        code = _code_of_uncaught_exception()
        if code:
            _tell_agent("raised", code)
        previous(*details)

    sys.excepthook = excepthook


class _ExitWitness:
    """Rides on a SystemExit. If that is freed when no Python code runs any more, nothing caught it."""

    latest = 0

    def __init__(self, code: object) -> None:
        self.code = 0 if code is None else code & 0xFF if isinstance(code, int) else 1
        self.serial = _ExitWitness.latest = _ExitWitness.latest + 1

    def __del__(self) -> None:
        global _known_code
        if self.serial == _ExitWitness.latest and sys._getframe().f_back is None:
            _known_code = self.code


def _witnessed(leave: "Callable[..., Any]") -> "Any":
    """Python shows no hook its exit code. Only mpi4py blocks on the way out, so only then do we look."""

    def exit(code: object = None) -> None:
        try:
            leave(code)
        except SystemExit as request:
            if "mpi4py.MPI" in sys.modules:
                request.__dict__["_mpilaunch"] = _ExitWitness(code)
            raise

    return exit


def _run_shadowed_sitecustomize() -> None:
    import importlib.machinery
    import importlib.util

    here = os.path.dirname(os.path.abspath(__file__))
    spec = importlib.machinery.PathFinder.find_spec(__name__, [entry for entry in sys.path if entry != here])
    if spec and spec.loader:
        module = importlib.util.module_from_spec(spec)
        module.__dict__["_mpilaunch_hook"] = sys.modules[__name__]
        sys.modules[__name__] = module
        spec.loader.exec_module(module)


def _install() -> None:
    import builtins

    # Last, so that an installed mpilaunch wins.
    sys.path.append(os.environ.get("MPILAUNCH_BUNDLE", os.devnull))
    # The first handler registered is the last to run.
    atexit.register(lambda: _tell_agent("finalising", _code_of_uncaught_exception() or _known_code))
    if _address:
        _tell_agent("started", 0)
        _offer_stacks()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=_offer_stacks)
    program = os.path.basename("".join(getattr(sys, "argv", [])[:1]))
    if "MPILAUNCH_NODE_LIST" in os.environ and program.startswith(("accelerate", "deepspeed", "ds", "colossalai")):
        sys.argv[:] = __import__("_mpilaunch_nodeargs").with_node_arguments(sys.argv, os.environ)
    is_a_later_rank = os.environ.get("MPILAUNCH_RANK", "0") != "0" and "MPILAUNCH_NODE_LIST" not in os.environ
    if is_a_later_rank and os.environ.get("MPILAUNCH_STORE_WAIT") != "0":
        __import__("_mpilaunch_storewait").install()
    sys.exit = _witnessed(sys.exit)
    for name in ("exit", "quit"):
        if hasattr(builtins, name):
            setattr(builtins, name, _witnessed(getattr(builtins, name)))
    try:
        _run_shadowed_sitecustomize()
    finally:
        _watch_exceptions()


if __name__ == "sitecustomize":
    _install()
