"""The supervisor's side: it runs the probes as a step, and reports."""

from __future__ import annotations

import json
import sys
from dataclasses import replace
from typing import Callable, Sequence

from ..check.findings import findings_in
from ..check.report import as_text
from ..model import failures
from ..model.config import Paths
from ..model.loglines import CHECK, CHECK_DATA
from ..model.record import Failure
from ..model.share import OURS
from ..system.pipes import Sink
from .allocation import Allocation
from .step import Step, StepSpec


class Check:
    def __init__(
        self,
        allocation: Allocation,
        paths: Paths,
        seating: Sequence[tuple[int, int]],
        env: dict[str, str],
        output: Sink,
    ) -> None:
        self._output = output
        self._measured = bytearray()
        command = [sys.executable, "-I", "-S", str(paths.bundle), "probe", *(str(slots) for _, slots in seating[:1])]
        probes = [(ordinal, 1) for ordinal, _ in seating]
        spec = StepSpec(command, probes, 0, self._hear, lambda _: None, env=env, kind=OURS)
        self.step = Step(spec, allocation, None)

    async def run(self) -> Failure | None:
        failure = await self.step.run()
        if failure:
            return replace(failure, cause=replace(failure.cause, message=f"in the check, {failure.cause.message}"))
        report = json.loads(self._measured)
        report["findings"] = findings_in(report)
        faults = [each["text"] for each in report["findings"] if each["fault"]]
        self._output(CHECK, True, as_text(report).encode(), lambda: None)
        self._output(CHECK_DATA, True, json.dumps({"ok": not faults, **report}).encode() + b"\n", lambda: None)
        return failures.check_failed(faults) if faults else None

    def _hear(self, source: str, stderr: bool, data: bytes, written: Callable[[], None]) -> None:
        if stderr:
            return self._output(source, stderr, data, written)
        self._measured += data
        written()
