"""A `concurrent.futures.Executor` whose calls run on every rank of a pool."""

from __future__ import annotations

import atexit
import collections
import concurrent.futures
import logging
import threading
from collections.abc import Callable
from types import TracebackType
from typing import Any, ParamSpec, TypeVar

from ...errors import InputError
from ...manifests.codefiles import require_directory
from ...printing import LogPrinter
from ...runtime.model.failures import counted
from ...spec.job import Job
from ...spec.profile import with_the_profile
from ...spec.secrets import own_secrets
from ..finding import find_pool
from ..pool.pool import ClusterPool
from ..poolhandle import Pool, job_from
from . import call as calling
from .call import Call
from .ownpool import OwnPool

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger("mpilaunch")
# The other keys describe the pods.
_OF_EACH_CALL = ("code", "output", "retries", "time_limit")
# Long enough to read why a pool ended.
_POOL_TTL = 600


class Executor(concurrent.futures.Executor):
    """Takes a job's keys, apart from the command, and starts pods for them at the first call.

    Up to `parallel` calls run side by side, each on pods of its own. With `pool`, they all run on that pool instead.
    """

    def __init__(
        self,
        job: Job | None = None,
        *,
        parallel: int = 1,
        pool: Pool | str | None = None,
        context: str | None = None,
        **keys: Any,
    ) -> None:
        for key in keys.keys() & {"command", "per_node", "on_launcher", "sbatch"}:
            raise InputError(f"{key}: an Executor calls functions, on every rank. Drop it.")
        if not isinstance(parallel, int) or parallel < 1:
            raise InputError(f"parallel: {parallel!r} is out of range. Make it a whole number, at least 1.")
        whole = job_from(job, {**keys, "command": calling.command(), "per_node": False, "on_launcher": False})
        whole = whole.model_copy(update={"code": require_directory(whole.code)}) if whole.code else whole
        own_secrets(whole)  # For its errors.
        self._borrowed = None
        if pool:
            self._each_call = whole
            self._borrowed = pool._holder if isinstance(pool, Pool) else find_pool(pool, whole.namespace, context).job
        else:
            whole = with_the_profile(whole)
            if not whole.image:
                raise InputError("image: it is required. Give it here or in the site profile, or name a `pool`.")
            chosen = {key: getattr(whole, key) for key in _OF_EACH_CALL if key in whole.model_fields_set}
            self._each_call = Job(**chosen, command=whole.command, per_node=False)
        self._pods = whole.model_copy(update={"command": ["true"], "time_limit": None, "ttl": whole.ttl or _POOL_TTL})
        self._parallel = parallel
        self._context = context
        self._changed = threading.Condition()
        self._waiting: collections.deque[Call[Any]] = collections.deque()
        self._unfinished: set[Call[Any]] = set()
        self._lanes: dict[threading.Thread, OwnPool | None] = {}
        self._is_shut = self._is_ending = False

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Call[T]:
        """The call is pickled now. Its future's `result()` is rank 0's value, and `results()` are every rank's."""
        call: Call[T] = Call(calling.message_for(fn, args, kwargs, self._each_call.code))
        with self._changed:
            if self._is_shut:
                raise RuntimeError("cannot schedule new futures after shutdown")
            self._waiting.append(call)
            self._unfinished.add(call)
            if len(self._lanes) < min(self._parallel, len(self._unfinished)):
                self._add_a_lane()
            self._changed.notify_all()
        call.add_done_callback(self._forget)
        return call

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Frees the pods once the calls are done. Ctrl-C cancels them."""
        with self._changed:
            self._is_shut = True
            unwanted = list(self._waiting) if cancel_futures else []
        for call in unwanted:
            call.cancel()
        if not wait:
            return threading.Thread(target=self.shutdown, daemon=True).start()
        try:
            with self._changed:
                self._changed.wait_for(lambda: not self._unfinished)
        finally:
            self._end()

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if error and not isinstance(error, Exception):
            return self._end()
        self.shutdown()

    def _end(self) -> None:
        lanes = self._let_go()
        for thread, own in lanes.items():
            while own and thread.is_alive():  # It may be in the middle of starting that pool.
                own.remove()
                thread.join(0.5)
            own.free() if own else thread.join()
        atexit.unregister(self._at_exit)

    def _let_go(self) -> dict[threading.Thread, OwnPool | None]:
        with self._changed:
            self._is_shut = self._is_ending = True
            lanes, calls = dict(self._lanes), list(self._unfinished)
            self._changed.notify_all()
        for call in calls:
            call.cancel()
        for own in filter(None, lanes.values()):
            own.remove()
        return lanes

    def _at_exit(self) -> None:
        if self._unfinished:
            _log.warning(f"mpilaunch cancels {counted(len(self._unfinished), 'call')} that nothing has waited for")
        self._let_go()

    def _forget(self, call: Any) -> None:
        with self._changed:
            self._unfinished.discard(call)
            if call in self._waiting:
                self._waiting.remove(call)
            self._changed.notify_all()

    def _add_a_lane(self) -> None:
        own = None if self._borrowed else OwnPool(self._pods, self._context)
        thread = threading.Thread(target=self._serve, args=[own], daemon=True)
        self._lanes[thread] = own
        atexit.unregister(self._at_exit)
        atexit.register(self._at_exit)
        thread.start()

    def _serve(self, own: OwnPool | None) -> None:
        """A lane takes a call only when its pods are ready, so none waits for pods while others stand idle."""
        while self._await_a_call():
            try:
                pool = own.ready() if own else ClusterPool(self._borrowed)  # type: ignore[arg-type]
            except Exception as error:
                return self._retire(own, error)
            with self._changed:
                call = self._waiting.popleft() if self._waiting and not self._is_ending else None
            if call:
                self._make(call, pool)

    def _await_a_call(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._is_ending)
            return not self._is_ending

    def _retire(self, own: OwnPool | None, error: Exception) -> None:
        if own:
            own.free()
        with self._changed:
            del self._lanes[threading.current_thread()]
            stranded = [] if self._lanes else list(self._waiting)
        if not stranded and not self._is_ending:
            _log.warning(f"mpilaunch runs fewer calls side by side: {error}")
        for call in stranded:
            call._fail(error)

    def _make(self, call: Call[Any], pool: ClusterPool) -> None:
        try:
            if message := call._begin():
                call._conclude(*pool.call(self._each_call, message, LogPrinter().print, call._stop_with))
        except Exception as error:
            call._fail(error)
