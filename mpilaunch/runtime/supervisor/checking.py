"""The supervisor's side: it runs the probes as a step, and reports."""

from __future__ import annotations

import json
import sys
from dataclasses import replace
from typing import Callable

from ..check.findings import findings_in, is_fault
from ..check.report import as_json, as_text
from ..model import failures
from ..model.config import Paths
from ..model.failures import JobFailedError
from ..model.loglines import CHECK, CHECK_DATA
from ..model.share import OURS
from ..system.pipes import Sink
from .allocation import Allocation
from .step import Step, StepSpec
from .workload import Attempt


class Check:
    def __init__(
        self, allocation: Allocation, paths: Paths, attempt: Attempt, env: dict[str, str], output: Sink
    ) -> None:
        self._output = output
        self._measured = bytearray()
        command = [sys.executable, "-I", "-S", str(paths.bundle), "probe", str(attempt.seats[0].slots)]
        probes = [(worker.ordinal, 1) for worker in attempt.workers]
        spec = StepSpec(command, probes, 0, self._hear, env=env, kind=OURS)
        self.step = Step(spec, allocation, None)

    async def run(self) -> None:
        """Raises JobFailedError on a fault."""
        if failure := await self.step.run():
            cause = replace(failure.cause, message=f"in the check, {failure.cause.message}")
            raise JobFailedError(replace(failure, cause=cause))
        measured = json.loads(self._measured)
        found = findings_in(measured)
        report, faults = as_json(measured, found), list(filter(is_fault, found))
        self._output(CHECK, True, as_text(report).encode(), lambda: None)
        self._output(CHECK_DATA, True, json.dumps(report).encode() + b"\n", lambda: None)
        if faults:
            raise JobFailedError(
                failures.check_failed(faults[0].problem, faults[0].fix, [each.text for each in faults[1:]])
            )

    def _hear(self, source: str, stderr: bool, data: bytes, written: Callable[[], None]) -> None:
        if stderr:
            return self._output(source, stderr, data, written)
        self._measured += data
        written()
