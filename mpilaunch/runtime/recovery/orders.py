"""The launcher's side of the medic: it names the pods to replace, and gives way if it may have been replaced itself."""

from __future__ import annotations

import asyncio
import time
from typing import TYPE_CHECKING

from ..model import failures
from ..system.kube import api_server_answers
from ..system.waiting import in_background, in_thread

if TYPE_CHECKING:
    from ..supervisor.supervisor import Supervisor
    from ..wire.channel import Channel
    from ..wire.messages import Attending, ToMedic

_INTERVAL = 0.5


class MedicOrders:
    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._allocation = supervisor.allocation
        self._timeout = supervisor.config.heartbeat_timeout
        self._medic: Attending | None = None
        self._medic_lost_at = 0.0
        self._in_touch_at = 0.0  # With the API server.
        # From the start: a cut may come before any medic has called, and a later one will still replace this pod.
        self._watching = None if supervisor.config.pool else in_background(self._watch_own_link())
        supervisor.allocation.serve_medic = self._serve

    def may_be_cut_off(self) -> bool:
        """Someone has fallen silent since the API server last answered, and so it may be we who are lost."""
        return 0 < self._in_touch_at < max(self._allocation.silence_noticed_at, self._medic_lost_at)

    async def _serve(self, hello: Attending, channel: Channel[Attending, ToMedic]) -> None:
        supervisor, allocation, self._medic = self._supervisor, self._allocation, hello
        try:
            while True:
                await allocation.changes.until(lambda: supervisor.record.finished, _INTERVAL)
                goes_on = supervisor.may_go_on()
                channel.send(
                    {
                        "kind": "orders",
                        "missing": allocation.missing() if goes_on else [],
                        "silent": [worker.uid for worker in allocation.silent.values() if goes_on],
                        "faulty": sorted(allocation.faulty),
                        "is_over": supervisor.record.finished,
                    }
                )
                answer, _ = await asyncio.wait_for(channel.receive(), self._timeout)
                allocation.removed.update(answer["removed"])
        finally:
            if self._medic is hello:
                self._medic, self._medic_lost_at = None, time.monotonic()

    async def _watch_own_link(self) -> None:
        """Ranks on our side of a cut hold their leases from us. They must stop before the medic replaces this pod."""
        supervisor, sure_at = self._supervisor, time.monotonic()
        while True:
            is_needed = not self._in_touch_at or self.may_be_cut_off() or not self._hears_another_node()
            asked_at = time.monotonic()
            if is_needed and await in_thread(api_server_answers):
                self._in_touch_at = asked_at
                self._allocation.changes.notify()
            # One that has never answered may be closed to this pod, and its silence says nothing.
            if not is_needed or self._in_touch_at in (0, asked_at):
                sure_at = asked_at
            elif time.monotonic() - sure_at > self._timeout and supervisor.may_go_on():
                return supervisor.evict(failures.launcher_lost("was cut off from the cluster"))
            await asyncio.sleep(_INTERVAL if self.may_be_cut_off() else min(2, self._timeout / 4))

    def _hears_another_node(self) -> bool:
        here = self._supervisor.workspace.pod.node
        if self._medic and self._medic["node"] != here:
            return True
        return any(each.node not in ("", here) for each in self._allocation.workers.values())
