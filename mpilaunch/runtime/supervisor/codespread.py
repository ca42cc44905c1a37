"""The supervisor's side of the code: it takes uploads, and sees that every worker has the current version."""

from __future__ import annotations

import asyncio
import collections
import shutil
import time
from pathlib import Path
from typing import TYPE_CHECKING, Callable

from ..model import failures
from ..model.config import Paths
from ..model.failures import JobFailedError
from ..model.record import Record
from ..pod.workspace import unpack_embedded_code
from ..shipping.edits import EditFinder
from ..shipping.peer import CodePeer
from ..shipping.store import CodeStore, Entries, Upload, dump_entries
from ..system.waiting import in_background, in_thread
from ..wire.frames import pieces
from .allocation import Allocation, Worker

if TYPE_CHECKING:
    from ..wire.answers import Answering

_COPIES_AT_ONCE = 2
_UPLOAD_STALL = 120.0
# After an upload has broken off, its client gets this long to start again.
_UPLOAD_RESUME = 40.0


class CodeSpread:
    def __init__(self, allocation: Allocation, own: CodePeer, address: str, paths: Paths) -> None:
        self.version = 0
        self.announce: Callable[[int], None] = lambda version: None
        self.edits = EditFinder(own.store, paths.code) if allocation.config.pool else None
        self._allocation = allocation
        self._config = allocation.config
        self._changes = allocation.changes
        self._own = own
        self._address = address
        self._paths = paths
        self._lock = asyncio.Lock()
        self._give_up_at: float | None = None
        in_background(self._spread())

    def is_current(self, worker: Worker) -> bool:
        return worker.code_version == self.version > 0

    def is_held(self) -> bool:
        return self._own.store.version == self.version > 0

    async def obtain(self, record: Record, interrupted: Callable[[], bool]) -> None:
        """Returns when this pod has the code, or when `interrupted`. Call it with every worker present."""
        if record.code_version > self.version:
            self.version = record.code_version
            self._changes.notify()
        if self.is_held():
            return
        if self._config.code == "gate":
            await self._fetch_from_gate(interrupted)
        elif self.version:
            await self._recover(interrupted)
        elif self._config.code == "staged":
            await self._import_staged()
        elif self._config.code == "upload" and not record.attempt:
            await self._await_upload(interrupted)
        elif self._config.pool:
            await self._start_from_manifests()
        else:
            raise JobFailedError(failures.code_lost("every pod that had a copy is gone"))

    async def receive(self, channel: Answering) -> None:
        """A client's sync: our index out, its changes in."""
        async with self._lock:
            self._give_up_at = float("inf")
            try:
                await self._collect_edits()
                for piece in pieces(await in_thread(dump_entries, self._own.store.entries)):
                    channel.send({"kind": "index"}, piece)
                channel.send({"kind": "end", "running": len(self._allocation.step_listeners)})
                upload, entries = await in_thread(Upload, self._own.store), None
                while entries is None:
                    entries = await in_thread(upload.take, *await asyncio.wait_for(channel.receive(), _UPLOAD_STALL))
                if entries != self._own.store.entries or not self.version:
                    await self._commit(entries)
            finally:
                self._give_up_at = time.monotonic() + _UPLOAD_RESUME
                self._changes.notify()

    async def await_spread(self) -> None:
        workers = self._allocation.workers.values()
        await self._changes.until(lambda: all(each.loss or each.failure or self.is_current(each) for each in workers))

    async def share_edits(self) -> None:
        async with self._lock:
            await self._collect_edits()

    def clear_staging(self) -> None:
        if self._config.code == "staged":
            shutil.rmtree(self._paths.staging, ignore_errors=True)

    async def _collect_edits(self) -> None:
        entries = await in_thread(self.edits.collect) if self.edits and self.is_held() else None
        if entries is not None:
            await self._commit(entries, tree_is_current=True)

    async def _commit(self, entries: Entries, tree_is_current: bool = False) -> None:
        await in_thread(self._own.store.commit, self.version + 1, entries, tree_is_current)
        self._adopt_own_version()

    def _adopt_own_version(self) -> None:
        self.version = self._own.store.version
        self.announce(self.version)
        self._changes.notify()

    async def _await_upload(self, interrupted: Callable[[], bool]) -> None:
        self._give_up_at = self._give_up_at or time.monotonic() + self._config.start_timeout
        while not await self._changes.until(lambda: self.is_held() or interrupted(), 1):
            if time.monotonic() > self._give_up_at:
                raise JobFailedError(failures.code_lost("no client finished uploading it"))

    async def _fetch_from_gate(self, interrupted: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _UPLOAD_STALL
        while not await self._own.fetch((self._config.gate or {})["name"], self._config.control_port, 1):
            if await self._changes.until(interrupted, 0.5):
                return
            if time.monotonic() > deadline:
                raise JobFailedError(failures.code_lost("the gate's pod, which had it, is gone"))
        self._adopt_own_version()

    async def _import_staged(self) -> None:
        staged = await in_thread(_open_store, self._paths.staging)
        if not staged.version:
            raise JobFailedError(failures.code_lost("it is not on the staging volume"))
        await in_thread(self._own.store.copy_from, staged, 1)
        self._adopt_own_version()

    async def _start_from_manifests(self) -> None:
        async with self._lock:
            if self._config.code == "embedded":
                await in_thread(unpack_embedded_code, self._paths.code_archive, self._paths.code)
            if not self.version:
                await self._commit((self.edits and await in_thread(self.edits.collect)) or {}, tree_is_current=True)

    async def _recover(self, interrupted: Callable[[], bool]) -> None:
        """This launcher took over, and gets the code back from a worker."""
        async with self._lock:
            while not interrupted() and not self.is_held():
                best = max(self._allocation.workers.values(), key=lambda worker: worker.code_version)
                if best.code_version != self.version and not self._config.pool:
                    raise JobFailedError(failures.code_lost("every pod that had a copy is gone"))
                if best.code_version and not await self._own.fetch(best.address, best.code_port, best.code_version):
                    await asyncio.sleep(1)
                elif not self.is_held():
                    self._allocation.log.note("the latest sync was lost with the pods that had it; sync again")
                    await self._commit(self._own.store.entries)
        self._changes.notify()

    async def _spread(self) -> None:
        while True:
            self._assign_copies()
            await self._changes.next()

    def _assign_copies(self) -> None:
        workers = [worker for worker in self._allocation.workers.values() if not worker.loss and not worker.failure]
        holders = [(worker.address, worker.code_port) for worker in workers if self.is_current(worker)]
        holders += [(self._address, self._own.port)] if self.is_held() else []
        busy = collections.Counter(worker.fetching_from for worker in workers)
        free = [holder for turn in range(_COPIES_AT_ONCE) for holder in dict.fromkeys(holders) if busy[holder] <= turn]
        for worker in workers:
            if self.is_current(worker):
                worker.prepare()
            elif free and not worker.fetching_from:
                worker.fetching_from = address, port = free.pop()
                worker.channel.send({"kind": "fetch", "address": address, "port": port, "version": self.version})


def _open_store(directory: Path) -> CodeStore:
    return CodeStore(directory, None)
