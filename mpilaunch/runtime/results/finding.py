"""Lists a pod's files, each with how it stands to what was shipped."""

from __future__ import annotations

import contextlib
import glob
import hashlib
import heapq
import itertools
import os
import re
import stat
import time
from pathlib import Path
from typing import Iterable, Iterator, Sequence

from ..model.config import Paths
from ..shipping.receipts import Receipts
from ..shipping.store import DIRECTORY, FILE, LINK, Entries, Entry
from ..shipping.tree import Tree
from ..shipping.versions import stamp_of, status_of, walk
from .items import CHANGED, EDITED, SHIPPED, Item, Wanted

# Without code the ranks' directory may be the whole image, or a large volume.
_SEARCH_PATIENCE = 10.0
_OF_MPI = re.compile(r"/tmp/(ompi|prte|pmix|openmpi)[.-][^/]*")


class Finder:
    def __init__(self, paths: Paths, workdir: str = "", run: str = "") -> None:
        """With `run`, of the code's directory only what has changed since that run began."""
        self.problems: list[str] = []
        self._paths = paths
        self._tree = Tree(paths, run if run and (paths.trees / run).is_dir() else "")
        self._root = str(self._tree.directory)
        self.receipts = Receipts(paths)
        if not self._tree.version and paths.code_archive.exists() and (paths.work / "code.unpacked").exists():
            self._tree.entries = _embedded_entries(paths.code_archive)
        began = status_of(paths.run_marker(run)) if run else None
        self._run_began = began.st_mtime_ns if began else 0
        own = os.fsdecode(paths.prepared.read_bytes()) if paths.prepared.exists() else str(paths.code)
        self._cwd = self._in_the_tree(os.path.realpath(os.path.join(own, workdir)))  # sbatch's is a link.

    def under(self, wanted: Sequence[Wanted]) -> Iterator[Item]:
        return in_order([self._under(each) for each in wanted])

    def written(self) -> Iterator[Item]:
        """The files made or changed since the setup, in the code's directory or else the ranks'."""
        prepared, deadline = status_of(self._paths.prepared), time.monotonic() + _SEARCH_PATIENCE
        root = self._root if f"{self._cwd}/".startswith(f"{self._root}/") else self._cwd
        if not prepared or not os.path.isdir(root):
            return
        device = os.stat(root).st_dev

        def enters(path: str, status: os.stat_result) -> bool:
            is_ours = path == str(self._paths.root) or _OF_MPI.fullmatch(path)
            return status.st_dev == device and not is_ours and time.monotonic() < deadline

        for name, path, status in walk(root, "", enters):
            is_recent = status.st_ctime_ns >= prepared.st_mtime_ns and status.st_dev == device
            item = self._item(name, path, status, root) if is_recent and stat.S_ISREG(status.st_mode) else None
            if item and item.state != SHIPPED:
                yield item

    def _in_the_tree(self, path: str) -> str:
        path, code = os.path.normpath(path), str(self._paths.code)
        return self._root + path[len(code) :] if f"{path}/".startswith(f"{code}/") else path

    def _under(self, wanted: Wanted) -> Iterator[Item]:
        folder = self._in_the_tree(os.path.join(self._cwd, wanted.folder))
        if not wanted.pattern:
            return self._from(folder, os.path.basename(folder) or "root")
        if wanted.pattern == "." and not f"{folder}/".startswith(f"{self._root}/"):
            return self.written()  # Else it would be all that the image has there.
        if wanted.pattern == ".":
            prepared = status_of(self._paths.prepared)
            return self._from(folder, ".", since=prepared.st_mtime_ns if prepared else 0)
        if os.path.lexists(os.path.join(folder, wanted.pattern)):
            return self._from(os.path.normpath(os.path.join(folder, wanted.pattern)), wanted.pattern)
        found = glob.glob(os.path.join(glob.escape(folder), wanted.pattern), recursive=True)
        tops: list[str] = []
        for name in sorted((os.path.relpath(path, folder) for path in found), key=lambda name: name.split("/")):
            if not tops or not (name.startswith(f"{tops[-1]}/") or tops[-1] == "."):
                tops.append(name)
        return itertools.chain.from_iterable(self._from(os.path.join(folder, name), name) for name in tops)

    def _from(self, asked: str, top: str, since: int = 0) -> Iterator[Item]:
        """A link that was asked for by name stands for what it leads to. What setup changed is older than `since`."""
        real, prefix = os.path.realpath(asked), "" if top == "." else f"{top}/"
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            try:
                status = os.stat(real)
            except PermissionError as error:
                return self._complain(error)
            found: Iterable[tuple[str, str, os.stat_result]] = [(top, real, status)] if prefix else []
            if stat.S_ISDIR(status.st_mode):
                found = itertools.chain(found, walk(real, prefix, on_error=self._complain))
            for name, path, status in found:
                item = self._item(name, path, status, real)
                if item and (status.st_ctime_ns >= since or item.state != CHANGED):
                    yield item if real == asked else item._replace(path=os.path.normpath(asked + path[len(real) :]))

    def _item(self, name: str, path: str, status: os.stat_result, top: str) -> Item | None:
        kind = {stat.S_IFREG: FILE, stat.S_IFDIR: DIRECTORY, stat.S_IFLNK: LINK}.get(stat.S_IFMT(status.st_mode))
        is_in_tree = path.startswith(f"{self._root}/")
        if not kind or (is_in_tree and status.st_ctime_ns < self._run_began):
            return None
        key, version = path[len(self._root) + 1 :] if is_in_tree else path, stamp_of(status)
        base, receipts = self._tree.base_of(key), self.receipts.of(key)
        try:
            state = CHANGED if not base or not self._tree.is_untouched(key, status) else SHIPPED
            link = os.readlink(path) if kind == LINK else ""
        except FileNotFoundError:
            return None
        if link.startswith(f"{top.rstrip('/')}/"):  # It would mean nothing on the client's machine.
            link = os.path.relpath(link, os.path.dirname(path))
        return Item(
            *(name, kind, stat.S_IMODE(status.st_mode), status.st_size * (kind == FILE), status.st_mtime_ns),
            link=link,
            path=path,
            version=version,
            state=EDITED if base and base.edited and state == SHIPPED else state,
            base=base.content if base else "",
            copies=[stamp for stamp, made_from in receipts.items() if made_from == version],
            # The stamp of an edit is that of the client's file before it.
            ancestors=[*filter(receipts.get, receipts), *([base.stamp] if base and base.edited else [])],
            key=key,
            is_of_a_copy=self._tree.directory != self._paths.code,
            source=path,
        )

    def _complain(self, error: OSError) -> None:
        self.problems.append(f"cannot read {error.filename}: {error.strerror}")


def in_order(streams: Iterable[Iterable[Item]]) -> Iterator[Item]:
    """Paths may overlap, so a file that two of them find is listed once."""
    for _, same_name in itertools.groupby(heapq.merge(*streams, key=lambda item: item.order), lambda item: item.name):
        yield from {(item.source, item.offset, item.worker): item for item in same_name}.values()


def _embedded_entries(archive_path: Path) -> Entries:
    import tarfile

    entries = {}
    with tarfile.open(archive_path, encoding="utf-8") as archive:
        for member in archive:
            file = archive.extractfile(member) if member.isfile() else None
            content = hashlib.sha256(file.read()).hexdigest()[:32] if file else member.linkname
            kind = FILE if file else LINK if member.issym() else DIRECTORY
            entries[member.name] = Entry(kind, member.mode, member.size, content=content)
    return entries
