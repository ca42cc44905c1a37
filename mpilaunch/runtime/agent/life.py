"""The life of a worker pod that holds no launcher: serve one while there is one, and else give the pod back."""

from __future__ import annotations

import asyncio
import contextlib
import sys
import time
from typing import TYPE_CHECKING

from ..model import failures
from ..model.config import JobConfig, Paths, Pod
from ..model.record import Record
from ..system.network import addresses_of
from ..system.waiting import in_thread
from ..wire.dialer import Dialer
from .agent import Agent

if TYPE_CHECKING:
    from ..wire.messages import SupervisorLink

# From the launcher's last sign of life until the workers make their last call. With that call and their exit,
# they are gone within a minute. It leaves time for the Job's back-off before a replacement: 10 s, then 20.
LAUNCHER_PATIENCE = 42.0
_MINIMUM_PATIENCE = 15.0
_LAST_CALL = 5.0


class WorkerLife:
    def __init__(self, agent: Agent, dialer: Dialer, config: JobConfig, pod: Pod, paths: Paths) -> None:
        self._agent = agent
        self._dialer = dialer
        self._config = config
        self._pod = pod
        self._paths = paths
        # A launcher from a dead node needs longer, and so does one that the Job has had to replace often.
        self._patience = max(LAUNCHER_PATIENCE, config.start_timeout if config.has_medic or config.recoveries else 0)

    async def run(self, first_call: SupervisorLink | None) -> tuple[Record, int]:
        """Returns the record and an exit code. A StatefulSet would restart the pod, so there it never returns."""
        deadline, may_extend = (
            time.monotonic() + self._first_patience(),
            self._first_patience() > self._config.start_timeout,
        )
        while True:
            channel = first_call or await self._dialer.dial_until(deadline) or await self._last_call(deadline)
            first_call = None
            if channel is None and may_extend and await self._launcher_may_be_starting():
                deadline, may_extend = time.monotonic() + self._config.start_timeout, False
                continue
            may_extend = False
            if channel is None:
                if self._config.layout.workers_exit:
                    return self._give_up()
                await self._scale_to_zero()
                deadline = time.monotonic() + _LAST_CALL
                continue
            await self._agent.serve(channel)
            record, now = self._agent.record, time.monotonic()
            if record and record.finished:
                if self._config.layout.workers_exit:
                    # 0 even after a failure: else the Job would delete the launcher's pod, and the log with it.
                    return record, 0
                deadline = now + _LAST_CALL
            else:
                deadline = max((self._agent.launcher_seen_at or now) + self._patience, now + _MINIMUM_PATIENCE)
            await asyncio.sleep(0.2)

    def _first_patience(self) -> float:
        """A launcher that has never run may still be waiting for its node or its image."""
        record = None
        with contextlib.suppress(OSError):
            record = Record.parse(self._paths.mounted_record.read_text())
        if record and record.finished:
            return _LAST_CALL  # Someone applied the manifests again.
        if record and record.attempt:
            return self._patience
        # The margin lets the launcher, which knows more, be the one that gives up.
        return self._config.start_timeout + _LAST_CALL

    async def _launcher_may_be_starting(self) -> bool:
        """It may have got its node late, and then has its own time for its image. Only a worker's name shows that."""
        config = self._config
        return config.layout.has_launcher_pod or bool(
            await in_thread(addresses_of, f"{config.worker_name(0)}.{config.name}")
        )

    async def _last_call(self, deadline: float) -> SupervisorLink | None:
        """If this pod is the one cut off, the launcher is still waiting for it, and it must not end the job."""
        from ..system.kube import api_server_answers

        while not await in_thread(api_server_answers) and time.monotonic() < deadline + self._config.start_timeout:
            channel = await self._dialer.dial_until(time.monotonic() + 1)
            if channel:
                return channel
        return await self._dialer.dial_until(time.monotonic() + _LAST_CALL)

    def _give_up(self) -> tuple[Record, int]:
        known = self._agent.record
        if known:
            failure = failures.launcher_lost(f"went away and was not replaced in time: {self._dialer.last_error}")
        else:
            waited = f"did not answer within {self._config.start_timeout:g} s: {self._dialer.last_error}"
            failure = failures.not_started("start-timeout", f"the launcher on {self._config.worker_name(0)} {waited}")
        return (known or Record(self._pod.job_uid)).ended_by(failure), failure.exit_code

    async def _scale_to_zero(self) -> None:
        from ..system.kube import ApiError, JobApi

        print(f"mpilaunch: no launcher answers ({self._dialer.last_error}); releasing the workers", file=sys.stderr)
        try:
            await in_thread(JobApi(self._config, self._pod.namespace).scale, False)
        except ApiError as error:
            print(f"mpilaunch: could not release the workers: {error}", file=sys.stderr)
