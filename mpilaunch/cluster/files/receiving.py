"""Unpacks what pods send back. They run the user's code and anything it downloaded, so nothing in it is trusted."""

from __future__ import annotations

import contextlib
import filecmp
import logging
import os
import shutil
import tarfile
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from ...errors import ClusterError, InputError
from ...runtime.slurm.node.newfiles import APPEND_HEADER

_log = logging.getLogger("mpilaunch")


class Inbox:
    """Archives from several pods at once, each under a label such as `worker-1`."""

    def __init__(self) -> None:
        self._archives: dict[str, IO[bytes]] = {}

    def add(self, label: str, data: bytes) -> None:
        if label not in self._archives:
            self._archives[label] = tempfile.TemporaryFile()  # noqa: SIM115
        self._archives[label].write(data)

    def close(self) -> None:
        for archive in self._archives.values():
            archive.close()

    def unpack(self, unpacker: Unpacker) -> list[Path]:
        """Merges them. Where pods differ on a file, the first keeps the name and the others add their label."""
        for label in sorted(self._archives, key=lambda label: (label == "bastion", len(label), label)):
            self._archives[label].seek(0)
            try:
                with unpacker.lock, tarfile.open(fileobj=self._archives[label], mode="r|", encoding="utf-8") as tar:
                    for member in tar:
                        unpacker.place(tar, member, label)
            except tarfile.TarError as error:
                raise ClusterError(f"the files from {label} arrived incomplete ({error}).") from None
            except OSError as error:
                raise InputError(
                    f"cannot write {error.filename or unpacker.target}: {error.strerror}. Choose another folder."
                ) from None
        return unpacker.written


class Unpacker:
    def __init__(self, target: Path) -> None:
        self.written: list[Path] = []
        self.target = target
        self.lock = threading.Lock()
        self._seen: set[Path] = set()

    def place(self, tar: tarfile.TarFile, member: tarfile.TarInfo, label: str) -> None:
        name = PurePosixPath(member.name)
        path = self.target.joinpath(*name.parts)
        if not self._is_safe(name) or not (member.isdir() or member.isfile() or member.issym()):
            _log.warning(
                f"left out {member.name!r} from {label}: it is no plain file, or would lie outside {self.target}"
            )
        elif member.isdir():
            if not path.is_symlink():
                path.mkdir(parents=True, exist_ok=True)
        elif member.issym() and not _points_inside(name, member.linkname):
            _log.warning(f"left out the link {member.name!r} from {label}: it points outside {self.target}")
        elif APPEND_HEADER in member.pax_headers and path.is_file() and not path.is_symlink() and member.isfile():
            with _beside(path) as partial, path.open("ab") as whole:
                _write(tar, member, partial)
                with partial.open("rb") as addition:
                    shutil.copyfileobj(addition, whole)
            self.written += [] if path in self.written else [path]
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _beside(path) as partial:
                _write(tar, member, partial)
                if path in self._seen and not _same(partial, path):
                    path = path.with_name(f"{path.name}.{label}")
                    _log.info(f"{label} has another {member.name}; it is saved as {path.name}")
                if path not in self._seen:
                    partial.replace(path)  # Replaces a link that is there, and does not write through it.
                    self._seen.add(path)
                    self.written.append(path)

    def _is_safe(self, name: PurePosixPath) -> bool:
        """No step on the way may be a link, whether it was there before or came with an archive."""
        if name.is_absolute() or not name.parts or ".." in name.parts:
            return False
        if os.name == "nt" and any(set(part) & set("\\:") for part in name.parts):
            return False
        return not any(self.target.joinpath(*parent.parts).is_symlink() for parent in name.parents[:-1])


def _points_inside(name: PurePosixPath, link: str) -> bool:
    """`..` is allowed only at the start: after another link, it could lead anywhere."""
    parts = PurePosixPath(link).parts
    ups = next((index for index, part in enumerate(parts) if part != ".."), len(parts))
    return bool(link) and not link.startswith("/") and ".." not in parts[ups:] and ups < len(name.parts)


@contextlib.contextmanager
def _beside(path: Path) -> Iterator[Path]:
    partial = path.with_name(f".mpilaunch-{os.urandom(6).hex()}")
    try:
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def _write(tar: tarfile.TarFile, member: tarfile.TarInfo, path: Path) -> None:
    content = None if member.issym() else tar.extractfile(member)
    if content is None:
        path.symlink_to(member.linkname)
        return
    with path.open("xb") as file:
        shutil.copyfileobj(content, file, 1 << 20)
    path.chmod(member.mode & 0o755 | 0o600)
    with contextlib.suppress(OverflowError, ValueError):
        os.utime(path, (member.mtime, member.mtime))


def _same(first: Path, second: Path) -> bool:
    if first.is_symlink() or second.is_symlink():
        return first.is_symlink() and second.is_symlink() and first.readlink() == second.readlink()
    return filecmp.cmp(first, second, shallow=False)
