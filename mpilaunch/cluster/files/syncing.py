"""Sends a pod what it lacks of a directory."""

from __future__ import annotations

import logging
import stat
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ...manifests.codefiles import CodeFile, CodeFolder, unreadable
from ...manifests.codereport import announce
from ...runtime.model.failures import some_of
from ...runtime.shipping.store import FILE, Entries, Entry, PackWriter, dump_entries, file_digest, load_entries
from ...runtime.shipping.versions import stamp_of
from ...runtime.wire.calling import ask, next_answer
from ...runtime.wire.frames import PIECE, pieces

if TYPE_CHECKING:
    from ...runtime.wire.answers import Calling

OnProgress = Callable[[int, int], None]

_log = logging.getLogger("mpilaunch")


@dataclass(frozen=True)
class Synced:
    changed: int
    removed: int
    bytes_sent: int


def sync_directory(frames: Calling, folder: CodeFolder, on_progress: OnProgress | None = None) -> Synced:
    """`on_progress` gets the bytes read so far, and of how many."""
    frames.send({"kind": "sync"})
    files = folder.files()
    index = b""
    while True:
        answer, piece = next_answer(frames)
        if answer["kind"] == "end":
            break
        index += piece
    remote = load_entries(index)
    stale = [file for file in files if file.name not in remote or remote[file.name].stamp != stamp_of(file.status)]
    announce(folder, stale)
    try:
        changes, pack = _send_contents(frames, stale, remote, on_progress)
    except OSError as error:
        raise unreadable(error) from None
    # What was made or edited on the bastion is not ours to remove.
    removed = {name for name, entry in remote.items() if entry.stamp and not entry.edited} - {
        file.name for file in files
    }
    removed -= {parent.as_posix() for name, entry in remote.items() if entry.edited for parent in Path(name).parents}
    for piece in pieces(dump_entries({**changes, **dict.fromkeys(removed)})):
        frames.send({"kind": "changes"}, piece)
    notes = ask(frames, {"kind": "commit", "pack": pack.id}).get("notes")
    changed = [name for name, entry in changes.items() if name not in remote or _differs(remote[name], entry)]
    # A pool of the first release has no notes, and keeps no second version.
    _tell_of_edits(files, remote, set(changed) if notes is None else set(), set(changes))
    for note in notes or ():
        _log.warning(note)
    if answer["running"] and (changed or removed):
        _log.info("a run that is in progress on the pool now sees the changed files too")
    return Synced(len(changed), len(removed), pack.size)


def _send_contents(
    frames: Calling, stale: list[CodeFile], remote: Entries, on_progress: OnProgress | None
) -> tuple[Entries, PackWriter]:
    total, done = sum(file.status.st_size for file in stale if stat.S_ISREG(file.status.st_mode)), 0
    buffer = bytearray()

    def write(data: bytes) -> None:
        buffer.extend(data)
        if len(buffer) >= PIECE // 4:
            frames.send({"kind": "data"}, bytes(buffer))
            buffer.clear()

    def count(size: int) -> None:
        nonlocal done
        done += size
        if on_progress:
            on_progress(min(done, total), total)

    writer, changes = PackWriter(write, count), {}
    by_content = {entry.content: entry for entry in remote.values() if entry.kind == FILE}
    sizes = {entry.size for entry in by_content.values()}
    for file in stale:
        # A file that was only touched, copied or renamed is there already.
        may_be_there = stat.S_ISREG(file.status.st_mode) and file.status.st_size in sizes
        entry = by_content.get(file_digest(file.path)) if may_be_there else None
        if entry:
            entry = entry._replace(
                mode=stat.S_IMODE(file.status.st_mode), mtime_ns=file.status.st_mtime_ns, edited=False
            )
            count(entry.size)
        changes[file.name] = (entry or writer.add(file.path, file.status))._replace(stamp=stamp_of(file.status))
    frames.send({"kind": "data"}, bytes(buffer))
    return changes, writer


def _tell_of_edits(files: list[CodeFile], remote: Entries, changed: set[str], sent: set[str]) -> None:
    edited = [
        file.name for file in files if file.name in remote and remote[file.name].edited and remote[file.name].stamp
    ]
    replaced, kept = [name for name in edited if name in changed], [name for name in edited if name not in sent]
    if replaced:
        _log.warning(f"your newer {some_of(replaced)} replaced what was edited on the bastion")
    if kept:
        _log.warning(f"the pool keeps the bastion's edits to {some_of(kept)}; touch your copy to replace them")


def _differs(old: Entry, new: Entry) -> bool:
    return (old.kind, old.mode, old.content) != (new.kind, new.mode, new.content)
