"""Brings a port of a job's pod to this machine. Each connection goes to the pod that is there by then."""

from __future__ import annotations

import contextlib
import logging
import socket
import threading
from collections.abc import Iterator
from typing import Any

from ..errors import InputError
from .kube.api import ApiError
from .state.monitor import Monitor
from .visiting import Visitor, place_in

_log = logging.getLogger("mpilaunch")
# A browser's request waits this long for a pod that is being replaced.
_POD_PATIENCE = 20.0


class Forwarding:
    def __init__(
        self, visitor: Visitor, monitor: Monitor, listener: socket.socket, port: int, worker: int | None
    ) -> None:
        self.local_port: int = listener.getsockname()[1]
        self._job = visitor.job
        self._monitor = monitor
        self._listener = listener
        self._port = port
        self._worker = worker
        self._last_trouble = ""
        threading.Thread(target=self._accept, daemon=True).start()

    def wait(self) -> None:
        """Until the job has ended and its pods have gone."""
        self._monitor.until(lambda: self._monitor.status.finished and not self._monitor.status.kept_until)

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=self._listener.accept()[:1], daemon=True).start()

    def _serve(self, local: socket.socket) -> None:
        with local:
            self._monitor.until(lambda: place_in(self._monitor.snapshot, self._worker), _POD_PATIENCE)
            if not (pod := place_in(self._monitor.snapshot, self._worker)):
                return self._note(f"the pod does not run now: {self._monitor.status.waiting or 'it has ended'}")
            name = pod["metadata"]["name"]
            try:
                remote = self._job.api.forward_port(name, self._port)
            except ApiError as error:
                return self._note(str(error))
            with contextlib.closing(remote):
                sent: list[bool] = []
                threading.Thread(target=lambda: sent.append(_copy(local, remote)), daemon=True).start()
                is_refused = not _copy(remote, local) and not sent
                self._note(f"nothing answers on localhost:{self._port} in {name}, or not yet" * is_refused)
                with contextlib.suppress(OSError):
                    local.shutdown(socket.SHUT_RDWR)

    def _note(self, trouble: str) -> None:
        if trouble and trouble != self._last_trouble:
            _log.warning(trouble)
        self._last_trouble = trouble


@contextlib.contextmanager
def forwarding(visitor: Visitor, local: int, remote: int, worker: int | None) -> Iterator[Forwarding]:
    """A local port of 0 is any free one."""
    worker = visitor.ordinal(worker)
    if not 0 <= local < 1 << 16 or not 0 < remote < 1 << 16:
        raise InputError(f"{local}:{remote} has a port that is out of range. Use numbers from 1 to 65535.")
    try:
        listener = socket.create_server(("127.0.0.1", local))
    except OSError as error:
        problem = (error.strerror or "").partition(" (")[0].lower()
        raise InputError(f"cannot listen on port {local}: {problem}. Choose another, or :{remote} for any.") from None
    with listener, visitor.job.monitored() as monitor:
        if monitor.status.finished and not monitor.status.kept_until:
            raise InputError(f"{visitor.job.name} has ended, and its pods are gone.")
        try:
            yield Forwarding(visitor, monitor, listener, remote, worker)
        finally:
            with contextlib.suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)


def _copy(source: Any, target: Any) -> bool:
    """Returns whether anything came."""
    has_data = False
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            has_data = True
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)
    return has_data
