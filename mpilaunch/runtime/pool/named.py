"""A pool's named runs: each has a record and a log on the bastion, which outlast its client."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import shutil
import time
from pathlib import Path
from typing import TYPE_CHECKING, Awaitable, Callable

from ..model import failures
from ..model.loglines import LAST_NOTE, NOTE, WHY, format_lines
from ..model.record import Failure, Record
from ..pod.command import as_text
from ..pod.spool import Spool, read_spool
from ..system.waiting import Changes, in_thread
from ..wire.calling import RefusedError
from ..wire.frames import pieces

if TYPE_CHECKING:
    from ..wire.answers import Answering, Handlers, RunFacts
    from ..wire.requests import OfARun, Plain, Run

# The spool has two such files.
_LOG_FILE_BYTES = 4 << 20
_FINISHED_RUNS_KEPT = 100
_LONGEST_NAME = 40


class NamedRun:
    def __init__(self, name: str, run_id: str, request: Run, folder: Path, changes: Changes) -> None:
        self.name, self.id, self.folder = name, run_id, folder
        self.record = Record()
        self.shape = 0, 0
        self.stop: Callable[[Failure], None] = lambda reason: None
        # Gives up the run's own copy of the code, while that holds output which nobody has fetched.
        self.release: Callable[[], Awaitable[list[str]]] | None = None
        self._request = request
        self._changes = changes
        self._created = time.time()
        self._spool = Spool(folder, _LOG_FILE_BYTES)
        self._lines = 0
        folder.mkdir(parents=True)

    def write(self, source: str, stderr: bool, data: bytes) -> None:
        lines = format_lines(self._lines + 1, source, stderr, data)
        self._lines += len(lines)
        self._spool.write(b"".join(lines))

    def end(self, failure: Failure | None) -> None:
        record = self.record.ended_by(failure)
        if record.cause and record.state == "Failed":
            fix = failures.fix_for(record.cause, self.name)
            self._note(WHY, f"{record.cause.evidence}\n{fix} [{record.cause.code}]".strip())
        self._note(LAST_NOTE, failures.verdict(record.state, record.cause, record.exit_code, False))
        self.record, self.stop = record, lambda reason: None
        self._changes.notify()

    def facts(self) -> RunFacts:
        request = self._request
        return {
            "name": self.name,
            "id": self.id,
            "command": as_text(request["command"])[:1000],
            "created": self._created,
            "workers": self.shape[0],
            "slots": self.shape[1],
            "workdir": request.get("workdir"),
            "output": request.get("output", []) if self.release else [],
            "record": self.record.to_json(),
        }

    def _note(self, source: str, text: str) -> None:
        self.write(source, False, text.encode("utf-8", "replace") + b"\n")


class NamedRuns:
    def __init__(self, pool: str, folder: Path, changes: Changes) -> None:
        self._pool = pool
        self._folder = folder
        self._changes = changes
        self._runs: dict[str, NamedRun] = {}

    def handlers(self) -> Handlers:
        return {"runs": self._list, "named": self._attend_to}

    def add(self, run_id: str, request: Run) -> NamedRun:
        """A job file with a name is run again and again, so a name that is taken gets a number."""
        wanted = request["name"]
        numbered = (f"{wanted[: _LONGEST_NAME - 1 - len(str(n))]}-{n}" for n in itertools.count(2))
        name = next(each for each in itertools.chain([wanted], numbered) if each not in (*self._runs, self._pool))
        for old in [run for run in self._runs.values() if run.record.finished and not run.release][
            :-_FINISHED_RUNS_KEPT
        ]:
            self._forget(old)
        self._runs[name] = NamedRun(name, run_id, request, self._folder / run_id, self._changes)
        return self._runs[name]

    def _forget(self, run: NamedRun) -> None:
        self._runs.pop(run.name, None)
        shutil.rmtree(run.folder, ignore_errors=True)

    async def _list(self, request: Plain, channel: Answering) -> None:
        channel.send({"kind": "runs", "runs": [run.facts() for run in self._runs.values()], "notes": []})

    async def _attend_to(self, request: OfARun, channel: Answering) -> None:
        run, action, notes = self._runs.get(request["name"]), request["action"], []
        if not run:
            raise RefusedError(f"the pool {self._pool} no longer has the run {request['name']}.")
        if action in ("cancel", "delete"):
            run.stop(failures.cancelled("run"))
        if action in ("log", "follow"):
            await _send_log(run, channel, request.get("first", 1), action == "follow")
        elif action != "look":
            await self._changes.until(lambda: run and run.record.finished)
        if action in ("fetched", "delete") and (release := run.release):
            run.release = None
            notes = await release()
        if action == "delete":
            self._forget(run)
        channel.send({"kind": "runs", "runs": [run.facts()], "notes": notes})


async def _send_log(run: NamedRun, channel: Answering, first: int, follows: bool) -> None:
    had_ended, calls = not follows, 0

    def wait() -> bool:
        """It ends now and then, to find out whether the client is still there."""
        nonlocal had_ended, calls
        goes_on, had_ended, calls = not had_ended, run.record.finished or had_ended, calls + 1
        time.sleep(0.05 * (not had_ended))
        return goes_on and (had_ended or bool(calls % 600))

    while True:
        with contextlib.closing(read_spool(run.folder, first, wait)) as blocks:  # type: ignore[type-var]
            while block := await in_thread(next, blocks, b""):
                first = int(block[block.rfind(b"\n", 0, -1) + 1 :].partition(b" ")[0]) + 1
                for piece in pieces(block):
                    channel.send({"kind": "output", "source": NOTE, "stderr": False}, piece)
                await channel.drain()
        if had_ended:
            return
        await asyncio.sleep(0.05)
        channel.send({"kind": "output", "source": NOTE, "stderr": False})
        await channel.drain()
