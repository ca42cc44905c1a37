"""The supervisor's side of the code: it takes uploads, and sees that every worker has the versions that runs use."""

from __future__ import annotations

import asyncio
import collections
import contextlib
import shutil
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Callable, Mapping

from ..model import failures
from ..model.config import Paths
from ..model.failures import JobFailedError, some_of
from ..model.record import Record
from ..pod.workspace import unpack_embedded_code
from ..shipping.edits import EditFinder
from ..shipping.peer import CodePeer
from ..shipping.receipts import Receipts
from ..shipping.store import CodeStore, Entries, Entry, Upload, dump_entries, merged
from ..system.waiting import in_background, in_thread
from ..wire.frames import pieces
from .allocation import Allocation, Worker

if TYPE_CHECKING:
    from ..wire.answers import Answering

_COPIES_AT_ONCE = 2
_UPLOAD_STALL = 120.0
# After an upload has broken off, its client gets this long to start again.
_UPLOAD_RESUME = 40.0


@dataclass(eq=False)
class Lease:
    """Keeps a version for a run. The workers' tree stays at it too, unless it was being held at another."""

    version: int
    has_the_tree: bool


class CodeSpread:
    def __init__(self, allocation: Allocation, own: CodePeer, address: str, paths: Paths) -> None:
        self.version = 0
        self.announce: Callable[[int], None] = lambda version: None
        self.edits = EditFinder(own.store, own.tree) if allocation.config.pool and own.tree else None
        self._allocation = allocation
        self._config = allocation.config
        self._changes = allocation.changes
        self._own = own
        self._address = address
        self._paths = paths
        self._lock = asyncio.Lock()  # Never held while a client is awaited.
        self._give_up_at: float | None = None
        self._leases: set[Lease] = set()
        self._clashes: dict[tuple[str, str], list[str]] = {}
        allocation.on_clashes = lambda worker, clashes: self._hear_clashes(worker.pod, clashes)
        in_background(self._spread())

    @property
    def tree_version(self) -> int:
        return next((lease.version for lease in self._leases if lease.has_the_tree), self.version)

    def is_current(self, worker: Worker) -> bool:
        return worker.code_version == self.version > 0 and worker.tree_version == self.tree_version

    def is_held(self) -> bool:
        return self._own.store.version == self.version > 0

    def release(self, lease: Lease) -> None:
        self._leases.discard(lease)
        self._changes.notify()

    def take_notes(self) -> list[str]:
        """On files that both a pod and a sync had changed. They go into the log too."""
        clashes, self._clashes = self._clashes, {}
        kept = {name: pods for (name, aside), pods in clashes.items() if not aside}
        moved = {f"{name} as {aside}": pods for (name, aside), pods in clashes.items() if aside}
        notes = [
            text.format(some_of(sorted({pod for pods in found.values() for pod in pods})), some_of(list(found)))
            for found, text in (
                (kept, "what was written on {} is newer than what was sent, and stays: {}"),
                (moved, "what was written on {} had to make way for what was sent, and is kept: {}"),
            )
            if found
        ]
        for note in notes:
            self._allocation.log.note(note)
        return notes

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

    async def receive(self, channel: Answering) -> Lease:
        """A client's sync: our index out, its changes in. The new version is the client's, whoever synced meanwhile."""
        self._give_up_at, store = float("inf"), self._own.store
        with contextlib.ExitStack() as stack:
            stack.callback(self._expect_another_upload)
            async with self._lock:
                await self._collect_edits()
                seen, seen_version = store.entries, Lease(store.version, has_the_tree=False)
                self._leases.add(seen_version)
                stack.callback(self.release, seen_version)
            for piece in pieces(await in_thread(dump_entries, seen)):
                channel.send({"kind": "index"}, piece)
            # Only srun's steps hold no lease.
            channel.send({"kind": "end", "running": len(self._allocation.step_listeners) if self._config.slurm else 0})
            upload = stack.enter_context(contextlib.closing(await in_thread(Upload, store)))
            while not await in_thread(upload.take, *await asyncio.wait_for(channel.receive(), _UPLOAD_STALL)):
                pass
            async with self._lock:
                await self._collect_edits()
                changes = await in_thread(upload.finish)
                receipts = Receipts(self._paths)
                entries, kept = await in_thread(_with_the_edits, seen, changes, store.entries, receipts)
                self._hear_clashes("the bastion", [(name, "") for name in kept])
                if entries != store.entries or not self.version:
                    await self._commit(entries)
                return self._lease()

    async def await_spread(self) -> None:
        workers = self._allocation.workers.values()
        await self._changes.until(lambda: all(each.loss or each.failure or self.is_current(each) for each in workers))

    async def share_edits(self) -> Lease:
        async with self._lock:
            await self._collect_edits()
            return self._lease()

    def clear_staging(self) -> None:
        if self._config.code == "staged":
            shutil.rmtree(self._paths.staging, ignore_errors=True)

    def _lease(self) -> Lease:
        lease = Lease(self.version, self.tree_version == self.version)
        self._leases.add(lease)
        return lease

    def _in_use(self) -> list[int]:
        return sorted({lease.version for lease in self._leases} - {0})

    def _hear_clashes(self, pod: str, clashes: list[tuple[str, str]]) -> None:
        for name, aside in clashes:
            self._clashes.setdefault((name, aside), []).append(pod)

    def _expect_another_upload(self) -> None:
        self._give_up_at = time.monotonic() + _UPLOAD_RESUME
        self._changes.notify()

    async def _collect_edits(self) -> None:
        entries = await in_thread(self.edits.collect) if self.edits and self.is_held() else None
        if entries is not None:
            await self._commit(entries)

    async def _commit(self, entries: Entries) -> None:
        # Workers that were told of the present version are still asking for it.
        await in_thread(self._own.store.commit, self.version + 1, entries, [*self._in_use(), self.version])
        await self._adopt_own_version()

    async def _adopt_own_version(self) -> None:
        version = self._own.store.version
        if self._config.layout.has_launcher_pod:  # Else the tree is worker 0's, and its agent's to update.
            self._hear_clashes("the bastion", [*await self._own.update_tree(version)])
        self.version = version
        self.announce(version)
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
        await self._adopt_own_version()

    async def _import_staged(self) -> None:
        staged = await in_thread(CodeStore, self._paths.staging)
        if not staged.version:
            raise JobFailedError(failures.code_lost("it is not on the staging volume"))
        await in_thread(self._own.store.copy_from, staged, 1)
        await self._adopt_own_version()

    async def _start_from_manifests(self) -> None:
        async with self._lock:
            if self._config.code == "embedded":
                await in_thread(unpack_embedded_code, self._paths.code_archive, self._paths.code)
            if not self.version:
                await self._commit((self.edits and await in_thread(self.edits.collect, False)) or {})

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
            if self.is_held():
                await self._adopt_own_version()

    async def _spread(self) -> None:
        while True:
            self._assign_copies()
            await self._changes.next()

    def _assign_copies(self) -> None:
        workers = [worker for worker in self._allocation.workers.values() if not worker.loss and not worker.failure]
        holders = [(each.address, each.code_port) for each in workers if each.code_version == self.version > 0]
        holders += [(self._address, self._own.port)] if self.is_held() else []
        busy = collections.Counter(worker.fetching_from for worker in workers)
        free = [holder for turn in range(_COPIES_AT_ONCE) for holder in dict.fromkeys(holders) if busy[holder] <= turn]
        for worker in workers:
            shares_our_store = worker.ordinal == 0 and not self._config.layout.has_launcher_pod
            if self.is_current(worker):
                worker.prepare()
            elif (self.is_held() if shares_our_store else free) and not worker.fetching_from:
                worker.fetching_from = address, port = ("", 0) if shares_our_store else free.pop()
                worker.channel.send(
                    {
                        "kind": "fetch",
                        "address": address,
                        "port": port,
                        "version": self.version,
                        "in_use": self._in_use(),
                        "tree_version": self.tree_version,
                    }
                )


def _with_the_edits(
    seen: Entries, changes: Mapping[str, Entry | None], latest: Entries, receipts: Receipts
) -> tuple[Entries, list[str]]:
    """Those made during the upload stay, and those of which it brings only an earlier copy. It names the latter."""
    edits, kept = {}, []
    for name, edit in ((name, entry) for name, entry in latest.items() if entry.edited):
        change = changes.get(name)
        if change and change.content != edit.content and receipts.of(name).get(change.stamp):
            edits[name] = edit._replace(stamp=change.stamp)
            kept.append(name)
        elif not change and edit != seen.get(name):
            edits[name] = edit
    return merged(seen, {**changes, **edits}), kept
