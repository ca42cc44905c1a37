"""A named run on a pool, with what the commands do to a job. Only the pool's bastion knows of it."""

from __future__ import annotations

import contextlib
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ...errors import ClusterError, InputError
from ...logline import LogLine, line_from, note
from ...runtime.model.loglines import GAP, parse_line
from ...runtime.model.podstate import JOB_LABEL, Obstacle
from ...runtime.model.record import Record
from ...runtime.model.shape import NAMED_RUNS, shape_of
from ...runtime.wire.calling import next_answer
from ..job import ClusterJob
from ..kube.api import Api, ApiError
from ..kube.podstream import ConnectionLostError, conversation
from ..state.snapshot import Snapshot, is_ours, take_snapshot
from ..state.status import Results, Status, status_of, utc, written_record
from .pool import ClusterPool

if TYPE_CHECKING:
    from ...runtime.wire.answers import RunFacts
    from ...runtime.wire.requests import OfARun

Action = Literal["look", "wait", "cancel", "delete", "fetched", "log", "follow"]
_log = logging.getLogger("mpilaunch")
_RECONNECTIONS = 5


class RunOnPool:
    def __init__(self, api: Api, snapshot: Snapshot, name: str, facts: RunFacts | None = None) -> None:
        self.name = name
        self.namespace = api.namespace
        self.pool = ClusterJob(api, snapshot.name)
        self._snapshot = snapshot
        self._facts = facts

    @property
    def last_status(self) -> Status:
        facts = self._facts
        assert facts, "it has been asked"
        return replace(
            status_of(self._snapshot, Record.parse(facts["record"]) or Record()),
            name=self.name,
            created=utc(facts["created"]),
            workers=facts["workers"],
            slots=facts["slots"],
            command=facts["command"],
            pool=False,
            on_pool=self.pool.name,
            commit=None,
            dirty=None,
        )

    def status(self) -> Status:
        return self._ask("look")

    def wait(
        self, timeout: float | None = None, on_waiting: Callable[[Obstacle | None], object] | None = None
    ) -> Status:
        if timeout is None:
            return self._ask("wait")
        deadline = time.monotonic() + timeout
        while not self.status().finished:
            if time.monotonic() > deadline:
                raise TimeoutError(f"the run {self.name} has not finished after {timeout:g} s")
            time.sleep(min(1, timeout / 4))
        return self.last_status

    def cancel(self) -> Status:
        return self._ask("cancel")

    def delete(self) -> None:
        self._ask("delete")

    def results(self) -> Results | None:
        return None

    def fetch_output(self, folder: Path) -> bool:
        """Call it after `wait`."""
        facts = self._facts
        if not facts or not facts["output"]:
            return False
        if self.last_status.attempt:
            pool = ClusterPool(self.pool, take_snapshot(self.pool.api, self.pool.name))
            pool.calls.fetch_output(facts["output"], facts["workers"], facts["workdir"], facts["id"], folder)
        self._ask("fetched")
        return True

    def log_batches(self, follow: bool, rank: int | None, group: str | None = None) -> Iterator[list[LogLine]]:
        if group:
            raise InputError(f"{self.name} is a run on a pool, which has no groups. Drop --group.")
        for batch in self._converse("follow" if follow else "log"):
            yield batch if rank is None else [line for line in batch if line.rank == rank or line.source == GAP]

    def _ask(self, action: Action) -> Status:
        for _ in self._converse(action):
            pass
        return self.last_status

    def _converse(self, action: Action) -> Iterator[list[LogLine]]:
        """The run goes on whatever becomes of a connection, so we call again."""
        request: OfARun = {"kind": "named", "name": self.name, "action": action, "first": 1}
        failures = 0
        while True:
            began = time.monotonic()
            try:
                return (yield from self._converse_once(request))
            except (ConnectionLostError, ApiError) as error:
                failures = 1 + failures * (time.monotonic() - began < 30)
                if failures > _RECONNECTIONS or getattr(error, "status", 0) == 403:
                    raise
                time.sleep(0.25 * 2**failures)
                with contextlib.suppress(ApiError, InputError):
                    self._snapshot = replace(self._snapshot, all_pods=[])
                    self._snapshot = take_snapshot(self.pool.api, self.pool.name)

    def _converse_once(self, request: OfARun) -> Iterator[list[LogLine]]:
        bastion, pending = self._snapshot.running_launcher, b""
        if not bastion:
            raise ConnectionLostError(f"the bastion of {self.pool.name} is gone, and the run {self.name} with it.")
        with conversation(self.pool.api, bastion) as frames:
            frames.send(request)
            while (answered := next_answer(frames))[0]["kind"] != "runs":
                *lines, pending = (pending + answered[1]).split(b"\n")
                batch = []
                for entry in filter(None, map(parse_line, lines)):
                    if entry.number > request["first"]:
                        gone = f"lines {request['first']} to {entry.number - 1} of the log are no longer kept"
                        batch.append(note(f"{gone}. Set log_dir to keep all output on a volume", GAP))
                    batch.append(line_from(entry))
                    request["first"] = entry.number + 1
                yield batch
        answer = answered[0]
        assert answer["kind"] == "runs"
        self._facts = answer["runs"][0]
        for text in answer["notes"]:
            _log.warning(text)


def runs_on(api: Api, snapshot: Snapshot) -> list[RunOnPool]:
    """None if it is no pool that is up, or cannot be asked."""
    shape, bastion = snapshot.shape, snapshot.running_launcher
    if not shape.pool or NAMED_RUNS not in shape.features or not bastion or written_record(snapshot).finished:
        return []
    with contextlib.suppress(ClusterError), conversation(api, bastion) as frames:
        frames.send({"kind": "runs"})
        answer = next_answer(frames)[0]
        return (
            [RunOnPool(api, snapshot, each["name"], each) for each in answer["runs"]]
            if answer["kind"] == "runs"
            else []
        )
    return []


def find_run(api: Api, name: str, pool: str) -> RunOnPool | None:
    jobs = filter(is_ours, api.list_metadata("Job", labelSelector=f"{JOB_LABEL}={pool}" if pool else JOB_LABEL))
    pools = [job["metadata"]["name"] for job in jobs if shape_of(job).pool]
    with ThreadPoolExecutor(8) as threads:
        listed = threads.map(lambda each: runs_on(api, take_snapshot(api, each)), pools)
        found = [run for runs in listed for run in runs if run.name == name]
    if found[1:]:
        raise InputError(
            f"several pools have a run {name}. Name it as {' or '.join(f'{run.pool.name}/{name}' for run in found)}."
        )
    return found[0] if found else None
