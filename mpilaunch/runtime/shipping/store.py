"""A pod's copy of the shipped code.

Contents lie compressed in packs that never change, and each version has an index that says where each file's is. The
working tree is made from those, so whatever ranks do to it, the pod can still give a true copy to others.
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
from typing import TYPE_CHECKING, Callable, Collection, Dict, Iterable, Mapping, NamedTuple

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


def file_digest(path: Path | str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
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


def merged(entries: Entries, changes: Mapping[str, Entry | None]) -> Entries:
    result = {name: entry for name, entry in {**entries, **changes}.items() if entry}
    # What lay below a directory goes with it. This also keeps every path clear of links.
    for name in sorted(result):
        parent, _, leaf = name.rpartition("/")
        if leaf in ("", ".", "..") or (leaf != name and (parent not in result or result[parent].kind != DIRECTORY)):
            del result[name]
    return result


class CodeStore:
    """It has the latest version, and those that runs still use. Its methods block, so they are called on a thread."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.version = 0
        self.entries: Entries = {}
        directory.mkdir(exist_ok=True)
        with contextlib.suppress(FileNotFoundError):
            version = int((directory / "latest").read_text())
            self.version, self.entries = version, load_entries(self.index_path(version).read_bytes())

    def index_path(self, version: int) -> Path:
        return self.directory / f"{version:d}.index"

    def pack_path(self, pack: str) -> Path:
        if not pack.isalnum():
            raise ValueError(f"not a pack: {pack!r}")
        return self.directory / f"{pack}.pack"

    def entries_of(self, version: int) -> Entries:
        return self.entries if version == self.version else load_entries(self.index_path(version).read_bytes())

    def missing_packs(self, entries: Entries) -> list[str]:
        return sorted(pack for pack in _packs_of(entries) if not self.pack_path(pack).exists())

    def add(self, version: int, entries: Entries) -> None:
        write_at_once(self.index_path(version), dump_entries(entries))

    def commit(self, version: int, entries: Entries, in_use: Collection[int] = ()) -> None:
        self.add(version, entries)
        write_at_once(self.directory / "latest", b"%d" % version)
        self.version, self.entries = version, entries
        needed = set()
        for path in self.directory.glob("*.index"):
            if int(path.stem) in (version, *in_use):
                needed |= _packs_of(self.entries_of(int(path.stem)))
            else:
                path.unlink()
        for path in self.directory.glob("*.pack"):
            if path.stem not in needed:
                path.unlink()

    def copy_from(self, other: CodeStore, version: int) -> None:
        for pack in _packs_of(other.entries):
            shutil.copyfile(other.pack_path(pack), self.pack_path(pack))
        self.commit(version, other.entries)

    def content(self, entry: Entry) -> Iterable[bytes]:
        with self.pack_path(entry.pack).open("rb", buffering=0) as pack:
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


class Upload:
    """The receiving end of a client's `data` and `changes` messages. Several may be going on at once."""

    def __init__(self, store: CodeStore) -> None:
        self._store = store
        self._partial = store.directory / f"upload-{os.urandom(4).hex()}"
        self._partial.write_bytes(b"")
        self._changes = b""
        self._pack = ""

    def take(self, message: FromCaller, body: bytes) -> bool:
        """Returns whether it was the last."""
        if message["kind"] == "data":
            with self._partial.open("r+b") as pack:  # Appending would make it again after it was cleared away.
                pack.seek(0, os.SEEK_END)
                pack.write(body)
        elif message["kind"] == "changes":
            self._changes += body
        elif message["kind"] == "commit":
            self._pack = message["pack"]
        return message["kind"] == "commit"

    def finish(self) -> dict[str, Entry | None]:
        """Commit the changes next, or another commit clears their pack away."""
        changes = load_changes(self._changes)
        if self._partial.stat().st_size:
            self._partial.replace(self._store.pack_path(self._pack))
        return changes

    def close(self) -> None:
        self._partial.unlink(missing_ok=True)


def has_a_version(directory: Path) -> bool:
    return (directory / "latest").exists()


def leave_no_partial_upload(directory: Path) -> None:
    """For a pod whose store is on a volume that outlives it."""

    def leave(*_: object) -> None:
        if not has_a_version(directory):
            shutil.rmtree(directory, ignore_errors=True)
        os._exit(EXIT_REPLACE_ME)

    signal.signal(signal.SIGTERM, leave)


def write_at_once(path: Path, data: bytes) -> None:
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def _packs_of(entries: Entries) -> set[str]:
    return {entry.pack for entry in entries.values() if entry.kind == FILE}
