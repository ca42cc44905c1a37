"""The caller's side of a request, shared by the client and the commands in a pod."""

from __future__ import annotations

import contextlib
import os
import signal
import socket
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Iterator, overload

from .frames import ChannelClosedError, Frames

if TYPE_CHECKING:
    from .answers import (
        Answer,
        Calling,
        Done,
        Measures,
        Placement,
        Readiness,
        RefusalCode,
        Result,
        Session,
        SlurmInfo,
        Stacks,
        Usages,
    )
    from .requests import (
        AwaitReady,
        Commit,
        Execute,
        FromCaller,
        GetJob,
        GetSession,
        GetStacks,
        GetUsage,
        Measure,
        MpirunRequest,
        Plain,
        Run,
        Scancel,
        Srun,
        TimeLimit,
    )

Show = Callable[[str, bool, bytes], None]  # Takes the source, whether it is standard error, and the data.

REQUEST_SOCKET = "requests"


class RefusedError(Exception):
    """A handler raises it to refuse a request, and it is raised again at the caller's end."""

    def __init__(self, text: str, code: RefusalCode = "impossible") -> None:
        super().__init__(text)
        self.code = code


def call_supervisor(private: Path) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(str(private / REQUEST_SOCKET))
    return connection


def call_debugger(private: Path, rank: str = "") -> socket.socket | None:
    """Of that rank, or else the lowest that waits at a breakpoint. See rank/debugger.py."""
    for path in sorted(private.glob(f"paused-{rank or '*'}-*"), key=lambda path: path.name.split("-")[1].zfill(9)):
        connection = socket.socket(socket.AF_UNIX)
        if not connection.connect_ex(str(path)):
            return connection
        connection.close()  # Its process has ended.
    return None


def frames_over(connection: socket.socket) -> Frames[Any, Any]:
    return Frames(lambda: connection.recv(1 << 18), connection.sendall)


def next_answer(frames: Calling, uncoded: RefusalCode = "failed") -> tuple[Answer, bytes]:
    answer, body = frames.receive()
    if answer["kind"] == "error":
        # The first release has only its words.
        raise RefusedError(
            answer["text"], answer.get("code", "going-away" if "going away" in answer["text"] else uncoded)
        )
    return answer, body


@overload
def ask(frames: Calling, request: AwaitReady) -> Readiness: ...
@overload
def ask(frames: Calling, request: GetStacks) -> Stacks: ...
@overload
def ask(frames: Calling, request: GetUsage) -> Usages: ...
@overload
def ask(frames: Calling, request: Measure) -> Measures: ...
@overload
def ask(frames: Calling, request: GetSession) -> Session: ...
@overload
def ask(frames: Calling, request: GetJob) -> SlurmInfo: ...
@overload
def ask(frames: Calling, request: Scancel | TimeLimit | Plain | Commit) -> Done: ...
def ask(frames: Calling, request: FromCaller) -> object:
    frames.send(request)
    return next_answer(frames)[0]


def follow_run(
    frames: Calling,
    request: Run | Execute | Srun | MpirunRequest,
    show: Show,
    stdin: int = 0,
    on_placed: Callable[[Placement], None] = lambda placement: None,
    patience: float | None = None,
    on_sent: Callable[[], None] = lambda: None,
) -> Result:
    """`stdin` is read if the request says so. Ctrl-C cancels the run; a second one stops waiting.

    So does SIGTERM, and with `patience` the process then exits within that time, even if its output is blocked.
    """
    frames.send(request)
    on_sent()
    wanted = threading.Semaphore(0)
    if request["stdin"]:
        threading.Thread(target=_send_input, args=(frames, stdin, wanted), daemon=True).start()
    with _cancelling_on_signal(frames, patience):
        while True:
            answer, body = next_answer(frames, "impossible")
            if answer["kind"] == "output":
                show(answer["source"], answer["stderr"], body)
            elif answer["kind"] == "want-input":
                wanted.release()
            elif answer["kind"] == "placed":
                on_placed(answer)
            elif answer["kind"] == "result" and "statuses" in answer:
                return answer


def forward_signals(frames: Calling) -> None:
    """As srun and mpirun do. A script's trap counts on that for a checkpoint."""

    def forward(number: int) -> None:
        with contextlib.suppress(ChannelClosedError):
            frames.send({"kind": "signal", "number": number})

    for number in (signal.SIGUSR1, signal.SIGUSR2, signal.SIGALRM):
        signal.signal(number, lambda number, _: threading.Thread(target=forward, args=[number], daemon=True).start())
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # In the background, our read of the terminal then just fails.


def _send_input(frames: Calling, fd: int, wanted: threading.Semaphore) -> None:
    data = b"first"
    with contextlib.suppress(ChannelClosedError):
        while data and wanted.acquire():
            try:
                data = os.read(fd, 1 << 16)
            except OSError:  # Closed, or a terminal while we are in the background.
                data = b""
            frames.send({"kind": "input"}, data)


@contextlib.contextmanager
def _cancelling_on_signal(frames: Calling, patience: float | None) -> Iterator[None]:
    """A handler, since an exception could strike in the middle of a frame."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def send_cancel() -> None:
        with contextlib.suppress(ChannelClosedError):
            frames.send({"kind": "cancel"})

    def cancel(number: int, _: object) -> None:
        if number == signal.SIGTERM and patience:
            timer = threading.Timer(patience, os._exit, [128 + number])
            timer.daemon = True
            timer.start()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=send_cancel, daemon=True).start()

    previous = {number: signal.signal(number, cancel) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
