"""Finds what was changed in the bastion's working tree, so that workers can run what was just compiled there."""

from __future__ import annotations

import contextlib
import os
import stat
from pathlib import Path
from typing import Iterator

from .store import DIRECTORY, FILE, LINK, CodeStore, Entries, Entry, PackWriter


class EditFinder:
    def __init__(self, store: CodeStore, tree: Path) -> None:
        self._store = store
        self._tree = tree
        self._left_by_setup: dict[str, tuple[object, ...]] = {}

    def ignore_present_state(self) -> None:
        """Each worker runs the setup itself, and may get another result."""
        self._left_by_setup = {name: _looks(path, status) for name, path, status in walk(self._tree, "")}

    def collect(self) -> Entries | None:
        """The entries with the edits, whose contents are then in the store; None if there are none."""
        known = self._store.entries
        found = {name: (path, status) for name, path, status in walk(self._tree, "")}
        changes: dict[str, Entry | None] = dict.fromkeys(known.keys() - found.keys())
        edited = {
            name
            for name, (path, status) in found.items()
            if _looks(path, status) not in (self._left_by_setup.get(name), name in known and _entry_looks(known[name]))
        }
        edited |= {parent for name in edited for parent in _parents(name) if parent not in known}
        if not edited and not changes:
            return None
        partial = self._store.directory / "edits.partial"
        with partial.open("wb") as pack:
            writer = PackWriter(pack.write)
            for name in sorted(edited):
                with contextlib.suppress(FileNotFoundError, PermissionError):
                    stamp = known[name].stamp if name in known else ""
                    changes[name] = writer.add(*found[name])._replace(stamp=stamp, edited=True)
        partial.replace(self._store.pack_path(writer.id))
        return self._store.merged(changes)


def walk(directory: Path | str, prefix: str) -> Iterator[tuple[str, Path, os.stat_result]]:
    with contextlib.suppress(OSError):
        for item in list(os.scandir(directory)):
            with contextlib.suppress(FileNotFoundError):
                status = item.stat(follow_symlinks=False)
                if item.name != "__pycache__" and stat.S_IFMT(status.st_mode) in (
                    stat.S_IFREG,
                    stat.S_IFDIR,
                    stat.S_IFLNK,
                ):
                    yield prefix + item.name, Path(item.path), status
                    if stat.S_ISDIR(status.st_mode):
                        yield from walk(item.path, f"{prefix}{item.name}/")


def _parents(name: str) -> Iterator[str]:
    while name := name.rpartition("/")[0]:
        yield name


def _looks(path: Path, status: os.stat_result) -> tuple[object, ...]:
    if stat.S_ISLNK(status.st_mode):
        return LINK, os.readlink(path)
    if stat.S_ISDIR(status.st_mode):
        return (DIRECTORY,)
    return FILE, stat.S_IMODE(status.st_mode), status.st_size, status.st_mtime_ns


def _entry_looks(entry: Entry) -> tuple[object, ...]:
    return {LINK: (LINK, entry.content), DIRECTORY: (DIRECTORY,)}.get(entry.kind, entry[:4])
