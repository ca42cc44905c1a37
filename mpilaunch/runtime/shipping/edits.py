"""Finds what was changed in the bastion's working tree, so that workers can run what was just compiled there."""

from __future__ import annotations

import contextlib
import os
import stat
from pathlib import Path
from typing import Iterator

from .store import DIRECTORY, FILE, LINK, CodeStore, Entries, Entry, PackWriter, merged
from .tree import Tree
from .versions import walk


class EditFinder:
    def __init__(self, store: CodeStore, tree: Tree) -> None:
        self._store = store
        self._tree = tree
        self._left_by_setup: dict[str, tuple[object, ...]] = {}

    def ignore_present_state(self) -> None:
        """Each worker runs the setup itself, and may get another result."""
        self._left_by_setup = {name: _looks(path, status) for name, path, status in walk(self._tree.directory)}

    def collect(self, are_edits: bool = True) -> Entries | None:
        """The latest entries with the edits, whose contents are then in the store; None if there are none."""
        with self._tree.locked():
            changes = self._changes(are_edits)
            if changes:
                self._tree.adopt(changes)
        return merged(self._store.entries, changes) if changes else None

    def _changes(self, are_edits: bool) -> dict[str, Entry | None]:
        known, latest = self._tree.entries, self._store.entries
        found = {name: (Path(path), status) for name, path, status in walk(self._tree.directory)}
        edited = {
            name
            for name, (path, status) in found.items()
            if _looks(path, status) not in (self._left_by_setup.get(name), name in known and _entry_looks(known[name]))
        }
        edited |= {parent for name in edited for parent in _parents(name) if parent not in known}

        def is_settled(name: str) -> bool:
            """Else a sync waits for a run to end, and the tree's update will keep both."""
            return known.get(name) == latest.get(name)

        changes: dict[str, Entry | None] = dict.fromkeys(filter(is_settled, known.keys() - found.keys()))
        if edited := set(filter(is_settled, edited)):
            partial = self._store.directory / "edits.partial"
            with partial.open("wb") as pack:
                writer = PackWriter(pack.write)
                for name in sorted(edited):
                    with contextlib.suppress(FileNotFoundError, PermissionError):
                        base = self._tree.base_of(name)
                        stamp = base.stamp if base else ""
                        changes[name] = writer.add(*found[name])._replace(stamp=stamp, edited=are_edits)
            partial.replace(self._store.pack_path(writer.id))
        return changes


def _parents(name: str) -> Iterator[str]:
    while name := name.rpartition("/")[0]:
        yield name


def _looks(path: Path | str, status: os.stat_result) -> tuple[object, ...]:
    if stat.S_ISLNK(status.st_mode):
        return LINK, os.readlink(path)
    if stat.S_ISDIR(status.st_mode):
        return (DIRECTORY,)
    return FILE, stat.S_IMODE(status.st_mode), status.st_size, status.st_mtime_ns


def _entry_looks(entry: Entry) -> tuple[object, ...]:
    return {LINK: (LINK, entry.content), DIRECTORY: (DIRECTORY,)}.get(entry.kind, entry[:4])
