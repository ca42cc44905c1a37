"""One call of a function: what is sent to the ranks, and the future of what they answer."""

from __future__ import annotations

import contextlib
import functools
import io
import json
import pickle
import sys
import threading
import zipfile
from collections.abc import Callable, Mapping
from concurrent.futures import Future, InvalidStateError
from pathlib import Path
from typing import Any, TypeVar

import cloudpickle

from ...errors import CallError, InputError
from ...runtime.model.record import Cause, Failure
from . import callee

T = TypeVar("T")


class RemoteTraceback(Exception):
    """Shown above a rank's exception, whose own traceback cannot travel."""


class Call(Future[T]):
    """A `Future` that can be cancelled while it runs. `cause` is that of its failure, if the ranks failed."""

    def __init__(self, message: bytes) -> None:
        super().__init__()
        self.cause: Cause | None = None
        self._message = message
        self._answers: list[bytes] = []
        self._stop: Callable[[], None] | None = None
        self._has_begun = False
        self._cancelling = threading.Lock()

    def results(self, timeout: float | None = None) -> list[T]:
        """Every rank's value, in order."""
        return [self.result(timeout), *(_value_in(answer, rank) for rank, answer in enumerate(self._answers, 1))]

    def running(self) -> bool:
        return self._has_begun and not self.done()

    def cancel(self) -> bool:
        """It stays pending for the base class, which would else refuse."""
        if not super().cancel():
            return False
        if self._cancelling.acquire(blocking=False):
            self._message = b""
            self.set_running_or_notify_cancel()
            if self._stop:
                self._stop()
        return True

    def _begin(self) -> bytes:
        self._has_begun = True
        return self._message

    def _stop_with(self, stop: Callable[[], None]) -> None:
        self._stop = stop
        if self.cancelled():
            stop()

    def _fail(self, error: BaseException) -> None:
        self._message, self._stop = b"", None
        with contextlib.suppress(InvalidStateError):
            self.set_exception(error)

    def _conclude(self, answers: Mapping[int, bytes], ranks: int, failure: Failure | None, blamed: int | None) -> None:
        if failure:
            self.cause = failure.cause
            return self._fail(_error_of(failure, answers.get(blamed, b"") if blamed is not None else b""))
        for rank in (rank for rank in range(ranks) if not _is_whole(answers.get(rank, b""))):
            return self._fail(CallError(f"rank {rank} exited without returning, or its pod was lost just then."))
        self._message, self._stop, self._answers = b"", None, [answers[rank] for rank in range(1, ranks)]
        try:
            value = _value_in(answers[0], 0)
        except (InputError, CallError) as error:
            return self._fail(error)
        with contextlib.suppress(InvalidStateError):
            self.set_result(value)


def command() -> list[str]:
    """Its `__main__` stays empty, for the classes that were in the client's."""
    read = f"compile(sys.stdin.buffer.read({len(_callee())}), '<mpilaunch>', 'exec')"
    return ["python3", "-c", f"import sys; names = {{'__name__': 'callee'}}; exec({read}, names); names['main']()"]


def message_for(function: Callable[..., Any], arguments: object, options: object, code: Path | None) -> bytes:
    try:
        data, has_code = callee.dump((function, arguments, options), "the function with its arguments")
    except callee.NotSendableError as error:
        raise InputError(str(error)) from error.__cause__
    header = {
        "version": callee.version(),
        "has_code": has_code,
        "zip_size": len(_cloudpickle()),
        "paths": _paths_in(code),
    }
    return b"".join([_callee(), json.dumps(header).encode(), b"\n", _cloudpickle(), data])


def _paths_in(code: Path | None) -> list[str]:
    """What this Python imports from the code's folder, such as a `src`, the ranks import from their copy."""
    root = code.resolve() if code else None
    entries = [Path(entry).resolve() for entry in sys.path]
    inside = (each for each in entries if root and each.is_relative_to(root) and not each.is_relative_to(sys.prefix))
    return [each.relative_to(root or "").as_posix() for each in inside]


@functools.cache
def _callee() -> bytes:
    return Path(callee.__file__).read_bytes()


@functools.cache
def _cloudpickle() -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in Path(cloudpickle.__file__).parent.glob("*.py"):
            archive.writestr(f"cloudpickle/{path.name}", path.read_bytes())
    return buffer.getvalue()


def _is_whole(answer: bytes) -> bool:
    return len(answer) == 9 + int.from_bytes(answer[1:9], "big")


def _value_in(answer: bytes, rank: int) -> Any:
    if answer[:1] == callee.REFUSAL:
        raise InputError(answer[9:].decode())
    try:
        return pickle.loads(memoryview(answer)[9:])
    except Exception as error:
        fix = "Return plain data, or tensors on the CPU, of packages that this Python has too"
        raise CallError(f"the value that rank {rank} returned cannot be loaded here: {error}. {fix}.") from error


def _error_of(failure: Failure, answer: bytes) -> BaseException:
    cause = failure.cause
    fix = " ".join(part for part in cause.fix.replace(". ", ".\0").split("\0") if "`mpilaunch logs" not in part)
    ours = "\n".join(filter(None, [f"mpilaunch: {cause.message} [{cause.code}]", fix and f"Fix: {fix}"]))
    error: BaseException = CallError(
        "\n".join(filter(None, [ours.removeprefix("mpilaunch: "), cause.evidence])), cause, failure.exit_code
    )
    if answer[:1] == callee.ERROR and _is_whole(answer):
        trace, _, data = answer[9:].partition(b"\n")
        with contextlib.suppress(Exception):  # Its class may be missing here, or take other arguments.
            error = loaded if isinstance(loaded := pickle.loads(data), Exception) else error
        error.__cause__ = RemoteTraceback(f"\n{json.loads(trace)}{ours}")
    return error
