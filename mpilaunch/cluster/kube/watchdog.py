"""A stream to a pod on a lost node neither ends nor fails, since keep-alives go only as far as the API server."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable, Iterator

from ...runtime.model.podstate import is_on_silent_node
from .api import Api, ApiError, Object

_PATIENCE = 10.0


class Watchdog:
    """Looks at the pod while a read or write is stuck, and hangs up if nothing more can come of it."""

    def __init__(self, api: Api, pod: Object, hang_up: Callable[[], None]) -> None:
        self.reason: str | None = None
        self._api = api
        self._pod = pod
        self._hang_up = hang_up
        self._waiting_since: dict[int, float] = {}
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    @contextlib.contextmanager
    def waiting(self) -> Iterator[None]:
        """Only this counts as stuck: a caller that is slow to read must still get what the pod sent."""
        self._waiting_since[threading.get_ident()] = time.monotonic()
        try:
            yield
        finally:
            del self._waiting_since[threading.get_ident()]

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.wait(_PATIENCE):
            if self._is_stuck() and (reason := self._loss()) and self._is_stuck():
                self.reason = reason
                self._hang_up()
                return

    def _is_stuck(self) -> bool:
        return any(time.monotonic() > since + _PATIENCE for since in self._waiting_since.copy().values())

    def _loss(self) -> str | None:
        try:
            pod = self._api.get("Pod", self._pod["metadata"]["name"])
        except ApiError:
            return None
        if pod is None or pod["metadata"]["uid"] != self._pod["metadata"]["uid"]:
            return "the pod was deleted"
        return f"its node {pod['spec']['nodeName']} has stopped answering" if is_on_silent_node(pod) else None
