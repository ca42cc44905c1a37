"""A directory in which ranks run, and the entries that it was made from. An update loses nothing that they wrote."""

from __future__ import annotations

import contextlib
import fcntl
import glob
import json
import os
import shutil
import stat
from typing import Iterator, Mapping, NamedTuple

from ..model.config import Paths
from .receipts import Receipts
from .store import DIRECTORY, LINK, CodeStore, Entries, Entry, dump_entries, load_entries, merged, write_at_once
from .versions import conflict_path, content_of, stamp_of, status_of, walk


class Clash(NamedTuple):
    name: str
    moved_to: str  # Empty if the pod's own version keeps the name.


class Tree:
    def __init__(self, paths: Paths, run: str = "", yields_to_edits: bool = True) -> None:
        """The pod's own, or a run's copy of it."""
        self.directory = paths.trees / run if run else paths.code
        self.version = 0
        self.entries: Entries = {}
        # Where the pod kept its own file, which then does not descend from the entry.
        self.spared: set[str] = set()
        self.written_at = 0
        self.record = paths.trees / f"{run}.record" if run else paths.work / "tree"
        self._paths = paths
        self._yields_to_edits = yields_to_edits
        self._read_at = ""
        self._read()

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Against other threads and processes."""
        with open(self._paths.work / "tree.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self._read()
            yield

    def base_of(self, name: str) -> Entry | None:
        return None if name in self.spared else self.entries.get(name)

    def is_untouched(self, name: str, status: os.stat_result) -> bool:
        entry = self.base_of(name)
        if not entry or stat.S_ISDIR(status.st_mode) or entry.kind == DIRECTORY:
            return bool(entry and entry.kind == DIRECTORY and stat.S_ISDIR(status.st_mode))
        looks_so = (status.st_size, status.st_mtime_ns) == (entry.size, entry.mtime_ns)
        return (looks_so and status.st_ctime_ns < self.written_at) or _has(self.path_of(name), status, entry)

    def path_of(self, name: str) -> str:
        return os.fsdecode(os.fsencode(self.directory) + b"/" + name.encode("utf-8", "surrogateescape"))

    def adopt(self, changes: Mapping[str, Entry | None]) -> None:
        """They are in the directory already."""
        self.spared -= changes.keys()
        self.save(self.version, merged(self.entries, changes))

    def update(self, store: CodeStore, version: int) -> list[Clash]:
        if version == self.version:
            return []
        old, new, clashes = self.entries, store.entries_of(version), []
        self.directory.mkdir(exist_ok=True)
        receipts = Receipts(self._paths)
        replaced = [name for name in sorted(old.keys() - new.keys(), reverse=True) if self._remove(name, new)]
        for name, entry in sorted(new.items()):
            if name not in old or old[name].appearance != entry.appearance:
                status = status_of(path := self.path_of(name))
                is_other = status and not _has(path, status, entry)
                clash = self._make_way(name, entry, status, receipts) if status and is_other else None
                clashes += [clash] if clash else []
                if not clash or clash.moved_to:
                    self._place(name, entry, store)
                    replaced += [name] if is_other else []
        receipts.forget(replaced)
        self.spared &= new.keys()
        self.save(version, new)
        return clashes

    def save(self, version: int, entries: Entries) -> None:
        write_at_once(self.record, json.dumps([version, sorted(self.spared)]).encode() + b"\n" + dump_entries(entries))
        status = self.record.stat()
        self.version, self.entries = version, entries
        self.written_at, self._read_at = status.st_mtime_ns, stamp_of(status)

    def _read(self) -> None:
        status = status_of(self.record)
        if status and stamp_of(status) != self._read_at:
            head, _, index = self.record.read_bytes().partition(b"\n")
            self.version, spared = json.loads(head)
            self.entries, self.spared = load_entries(index), set(spared)
            self.written_at, self._read_at = status.st_mtime_ns, stamp_of(status)

    def _remove(self, name: str, new: Entries) -> bool:
        entry, path, parent = self.entries[name], self.path_of(name), name.rpartition("/")[0]
        # No client removes an edit. It has only lost its folder.
        is_orphan = entry.edited and parent and (parent not in new or new[parent].kind != DIRECTORY)
        was_removed_there = parent in self.entries and self.entries[parent].edited
        with contextlib.suppress(OSError):  # A directory stays if ranks have put results in it.
            if self.is_untouched(name, os.lstat(path)) and (was_removed_there or not is_orphan):
                (os.rmdir if entry.kind == DIRECTORY else os.unlink)(path)
                return True
        return False

    def _make_way(self, name: str, entry: Entry, status: os.stat_result, receipts: Receipts) -> Clash | None:
        path, base = self.path_of(name), self.base_of(name)
        if stat.S_ISDIR(status.st_mode):
            if entry.kind == DIRECTORY or all(stat.S_ISDIR(each.st_mode) for _, _, each in walk(path)):
                return None
        elif base and self.is_untouched(name, status) and base.edited <= entry.edited:
            return None
        elif base and base.content == entry.content:
            return Clash(name, "")
        elif entry.kind != DIRECTORY and self._is_older(name, entry, receipts):
            self.spared.add(name)
            return Clash(name, "")
        aside = conflict_path(path, content_of(path))
        os.replace(path, aside)
        return Clash(name, os.path.relpath(aside, self.directory))

    def _is_older(self, name: str, entry: Entry, receipts: Receipts) -> bool:
        """Whether what comes is no edit of the user's, but a copy of what some rank wrote."""
        return not self._yields_to_edits if entry.edited else entry.stamp in receipts.of(name)

    def _place(self, name: str, entry: Entry, store: CodeStore) -> None:
        """A file appears by a rename, so a running program sees the old one or the new one and never a mix."""
        path, partial = self.path_of(name), self.record.with_name("file.partial")
        status = status_of(path)
        is_directory = bool(status and stat.S_ISDIR(status.st_mode))
        self.spared.discard(name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if entry.kind == DIRECTORY:
            if status and not is_directory:
                os.unlink(path)
            os.makedirs(path, exist_ok=True)
            return os.chmod(path, entry.mode)
        partial.unlink(missing_ok=True)
        if entry.kind == LINK:
            os.symlink(entry.content.encode("utf-8", "surrogateescape"), partial)
        else:
            with open(partial, "wb") as file:
                file.writelines(store.content(entry))
            os.chmod(partial, entry.mode)
            os.utime(partial, ns=(entry.mtime_ns, entry.mtime_ns))
        if is_directory:
            shutil.rmtree(path)
        os.replace(partial, path)
        if status and path.endswith(".py"):
            _forget_bytecode(path)


def _has(path: str, status: os.stat_result, entry: Entry) -> bool:
    is_link = stat.S_ISLNK(status.st_mode)
    if entry.kind == DIRECTORY or is_link != (entry.kind == LINK) or (not is_link and status.st_size != entry.size):
        return False
    try:
        return content_of(path) == entry.content
    except PermissionError:
        return False


def _forget_bytecode(path: str) -> None:
    """Python would take it for that of any source with the same size and the same second."""
    folder, name = os.path.split(glob.escape(path))
    for compiled in glob.glob(f"{folder}/__pycache__/{name[:-3]}.*.pyc"):
        with contextlib.suppress(OSError):
            os.unlink(compiled)
