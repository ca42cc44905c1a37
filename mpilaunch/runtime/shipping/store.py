"""A pod's copy of the shipped code.

Contents lie compressed in packs that never change, and an index says where each file's is. The working tree is
made from those, so whatever ranks do to it, the pod can still give a true copy to others.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import signal
import stat
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Callable, Dict, Iterable, Mapping, NamedTuple

from ..model.config import EXIT_REPLACE_ME
from ..wire.frames import PIECE

if TYPE_CHECKING:
    from ..wire.requests import FromCaller

FILE, DIRECTORY, LINK = "f", "d", "l"


class Entry(NamedTuple):
    kind: str
    mode: int
    size: int = 0
    mtime_ns: int = 0
    content: str = ""  # A file's digest, or a link's target.
    pack: str = ""
    offset: int = 0
    length: int = 0
    stamp: str = ""  # How the client recognises its file as unchanged. Empty if no client sent it.
    edited: bool = False  # Changed on the bastion since.

    @property
    def appearance(self) -> tuple[object, ...]:
        """What the tree shows of it."""
        return self[:5]


Entries = Dict[str, Entry]


def dump_entries(entries: Mapping[str, Entry | None]) -> bytes:
    return zlib.compress(json.dumps(entries, separators=(",", ":")).encode(), 1)


def load_changes(data: bytes) -> dict[str, Entry | None]:
    """None stands for a removal."""
    return {name: row and Entry(*row) for name, row in json.loads(zlib.decompress(data)).items()}


def load_entries(data: bytes) -> Entries:
    return {name: entry for name, entry in load_changes(data).items() if entry}


def file_digest(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(PIECE):
            digest.update(block)
    return digest.hexdigest()[:32]


class PackWriter:
    def __init__(self, write: Callable[[bytes], object], on_read: Callable[[int], None] = lambda size: None) -> None:
        self.id = os.urandom(8).hex()
        self.size = 0
        self._write = write
        self._on_read = on_read

    def add(self, path: Path, status: os.stat_result) -> Entry:
        """The entry for what is at `path`; a file's content goes into the pack."""
        mode = stat.S_IMODE(status.st_mode)
        if stat.S_ISLNK(status.st_mode):
            return Entry(LINK, 0, content=os.readlink(path))
        if stat.S_ISDIR(status.st_mode):
            return Entry(DIRECTORY, mode | stat.S_IRWXU)  # We must be able to fill it.
        offset, size, digest = self.size, 0, hashlib.sha256()
        with path.open("rb") as file:
            block = file.read(PIECE)
            # Weights and archives do not compress, and trying costs more time than the upload.
            worthwhile = len(block) < 1 << 16 or len(zlib.compress(block[: 1 << 16], 1)) < 0.9 * (1 << 16)
            compressor = zlib.compressobj(1 if worthwhile else 0)
            while block:
                size += len(block)
                digest.update(block)
                self._append(compressor.compress(block))
                self._on_read(len(block))
                block = file.read(PIECE)
        self._append(compressor.flush())
        return Entry(FILE, mode, size, status.st_mtime_ns, digest.hexdigest()[:32], self.id, offset, self.size - offset)

    def _append(self, data: bytes) -> None:
        self.size += len(data)
        self._write(data)


class CodeStore:
    """Its methods block, so the event loop calls them on a thread."""

    def __init__(self, directory: Path, tree: Path | None) -> None:
        self.directory = directory
        self.tree = tree
        self.version = 0
        self.entries: Entries = {}
        directory.mkdir(exist_ok=True)
        with contextlib.suppress(FileNotFoundError):
            version, _, index = (directory / "index").read_bytes().partition(b"\n")
            self.version, self.entries = int(version), load_entries(index)

    def pack_path(self, pack: str) -> Path:
        if not pack.isalnum():
            raise ValueError(f"not a pack: {pack!r}")
        return self.directory / f"{pack}.pack"

    def missing_packs(self, entries: Entries) -> list[str]:
        return sorted(pack for pack in _packs_of(entries) if not self.pack_path(pack).exists())

    def merged(self, changes: Mapping[str, Entry | None]) -> Entries:
        entries = {name: entry for name, entry in {**self.entries, **changes}.items() if entry}
        # What lay below a directory goes with it. This also keeps every path clear of links.
        for name in sorted(entries):
            parent, _, leaf = name.rpartition("/")
            if leaf in ("", ".", "..") or (
                leaf != name and (parent not in entries or entries[parent].kind != DIRECTORY)
            ):
                del entries[name]
        return entries

    def commit(self, version: int, entries: Entries, tree_is_current: bool = False) -> None:
        index, partial = self.directory / "index", self.directory / "index.partial"
        # Without an index, a container that is killed halfway starts over instead of trusting half a tree.
        index.unlink(missing_ok=True)
        old, self.version, self.entries = self.entries, 0, {}
        if self.tree and not tree_is_current:
            self._update_tree(self.tree, old, entries)
        partial.write_bytes(b"%d\n%s" % (version, dump_entries(entries)))
        partial.replace(index)
        self.version, self.entries = version, entries
        needed = _packs_of(entries)
        for path in self.directory.glob("*.pack"):
            if path.stem not in needed:
                path.unlink()

    def copy_from(self, other: CodeStore, version: int) -> None:
        for pack in _packs_of(other.entries):
            shutil.copyfile(other.pack_path(pack), self.pack_path(pack))
        self.commit(version, other.entries)

    def _update_tree(self, tree: Path, old: Entries, new: Entries) -> None:
        tree.mkdir(exist_ok=True)
        for name in sorted(old.keys() - new.keys(), reverse=True):
            with contextlib.suppress(OSError):  # A directory stays if ranks have put results in it.
                (os.rmdir if old[name].kind == DIRECTORY else os.unlink)(_native(tree, name))
        with contextlib.ExitStack() as stack:
            packs = {pack: stack.enter_context(self.pack_path(pack).open("rb")) for pack in _packs_of(new)}
            partial = os.fsencode(self.directory / "file.partial")
            for name, entry in sorted(new.items()):
                if name not in old or old[name].appearance != entry.appearance:
                    _place(entry, _native(tree, name), partial, packs)


class Upload:
    """The receiving end of a client's `data` and `changes` messages."""

    def __init__(self, store: CodeStore) -> None:
        self._store = store
        self._partial = store.directory / "upload.partial"
        self._partial.write_bytes(b"")
        self._changes = b""

    def take(self, message: FromCaller, body: bytes) -> Entries | None:
        """Returns the new entries at the last message."""
        if message["kind"] == "data":
            with self._partial.open("r+b") as pack:  # Appending would make it again after it was cleared away.
                pack.seek(0, os.SEEK_END)
                pack.write(body)
        elif message["kind"] == "changes":
            self._changes += body
        elif message["kind"] == "commit":
            if self._partial.stat().st_size:
                self._partial.replace(self._store.pack_path(message["pack"]))
            return self._store.merged(load_changes(self._changes))
        return None


def leave_no_partial_upload(directory: Path) -> None:
    """For a pod whose store is on a volume that outlives it."""

    def leave(*_: object) -> None:
        if not (directory / "index").exists():
            shutil.rmtree(directory, ignore_errors=True)
        os._exit(EXIT_REPLACE_ME)

    signal.signal(signal.SIGTERM, leave)


def _packs_of(entries: Entries) -> set[str]:
    return {entry.pack for entry in entries.values() if entry.kind == FILE}


def _native(tree: Path, name: str) -> bytes:
    return os.fsencode(tree) + b"/" + name.encode("utf-8", "surrogateescape")


def _place(entry: Entry, path: bytes, partial: bytes, packs: Mapping[str, BinaryIO]) -> None:
    """A file appears by a rename, so a running program sees the old one or the new one and never a mix."""
    is_directory = os.path.isdir(path) and not os.path.islink(path)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if entry.kind == DIRECTORY:
        if not is_directory:
            _unlink(path)
            os.mkdir(path)
        os.chmod(path, entry.mode)
        return
    _unlink(partial)
    if entry.kind == LINK:
        os.symlink(entry.content.encode("utf-8", "surrogateescape"), partial)
    else:
        with open(partial, "wb") as file:
            file.writelines(_unpacked(packs[entry.pack], entry))
        os.chmod(partial, entry.mode)
        os.utime(partial, ns=(entry.mtime_ns, entry.mtime_ns))
    if is_directory:
        shutil.rmtree(path)
    os.replace(partial, path)


def _unpacked(pack: BinaryIO, entry: Entry) -> Iterable[bytes]:
    pack.seek(entry.offset)
    decompressor, left = zlib.decompressobj(), entry.length
    while not decompressor.eof:
        data = decompressor.unconsumed_tail
        if not data and left:
            data = pack.read(min(left, PIECE))
            left -= len(data)
        block = decompressor.decompress(data, PIECE)
        if not data and not block and not decompressor.eof:
            raise OSError("a pack of the code is cut short")
        yield block


def _unlink(path: bytes) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.unlink(path)
