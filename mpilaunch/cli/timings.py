"""Shows where a start went."""

from __future__ import annotations

import contextlib
import json
import threading
import time
from typing import TYPE_CHECKING

from ..errors import MpilaunchError
from ..logline import LogLine
from ..runtime.model.loglines import TIMINGS
from .console import say
from .view import View

if TYPE_CHECKING:
    from ..cluster.state.monitor import Monitor


class TimedView(View):
    """The later moments are by the launcher's clock, so `image` also holds its difference from ours."""

    def __init__(self, tag: bool, is_a_script: bool) -> None:
        super().__init__(tag, is_a_script=is_a_script)
        self._began = time.time()
        self._moments: dict[str, float] = {}

    def on_submitted(self, monitor: Monitor) -> None:
        def is_scheduled() -> bool:
            placed = sum("nodeName" in pod["spec"] for pod in monitor.snapshot.live_pods)
            return placed >= monitor.snapshot.shape.pod_count

        def await_scheduling() -> None:
            with contextlib.suppress(MpilaunchError):  # The log's reader meets the same error.
                monitor.until(is_scheduled)
                self._moments["scheduling"] = time.time()

        self._moments["submitting"] = time.time()
        threading.Thread(target=await_scheduling, daemon=True).start()

    def print(self, lines: list[LogLine]) -> None:
        super().print(lines)
        for later in (json.loads(line.data) for line in lines if line.source == TIMINGS):
            scheduled = min(self._moments.get("scheduling", later["image"]), later["image"])
            stages, last = [], self._began
            for stage, moment in {"submitting": self._moments["submitting"], "scheduling": scheduled, **later}.items():
                stages.append(f"{stage} {max(0, moment - last):.2f} s")
                last = max(last, moment)
            say(f"the start took {last - self._began:.2f} s: {', '.join(stages)}")
