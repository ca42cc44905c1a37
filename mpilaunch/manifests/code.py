"""Packs a small code directory so that it fits in a ConfigMap."""

from __future__ import annotations

import gzip
import io
import os
import stat
import tarfile
from pathlib import Path

from ..errors import InputError
from .codefiles import CodeFile, CodeFolder, unreadable

# `kubectl apply` copies an object into an annotation of at most 256 KiB, where the archive stands in base64.
MAX_ARCHIVE_BYTES = (256 - 4) * 1024 * 3 // 4
# 2020-01-01. A fixed time keeps the archive the same after a fresh checkout; zip tools refuse one before 1980.
_MODIFIED = 1577836800


class CodeTooLargeError(InputError):
    pass


class _BoundedBuffer(io.BytesIO):
    def write(self, data: object) -> int:
        written = super().write(data)  # type: ignore[arg-type]
        if self.tell() > MAX_ARCHIVE_BYTES:
            raise OverflowError
        return written


def pack_code(folder: CodeFolder) -> bytes:
    files = folder.files()
    buffer = _BoundedBuffer()
    try:
        with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as zipped, tarfile.open(fileobj=zipped, mode="w") as tar:
            for file in files:
                _add(tar, file)
    except OverflowError:
        raise CodeTooLargeError(_too_large(folder.path, files)) from None
    except OSError as error:
        raise unreadable(error) from None
    return buffer.getvalue()


def _add(tar: tarfile.TarFile, file: CodeFile) -> None:
    member = tarfile.TarInfo(file.name)
    member.mtime = _MODIFIED
    member.mode = stat.S_IMODE(file.status.st_mode)
    if stat.S_ISREG(file.status.st_mode):
        member.size = file.status.st_size
        with file.path.open("rb") as content:
            tar.addfile(member, content)
        return
    if stat.S_ISLNK(file.status.st_mode):
        member.type, member.linkname = tarfile.SYMTYPE, os.readlink(file.path)
    else:
        member.type = tarfile.DIRTYPE
    tar.addfile(member)


def _too_large(directory: Path, files: list[CodeFile]) -> str:
    regular = sorted(
        (file for file in files if stat.S_ISREG(file.status.st_mode)), key=lambda file: -file.status.st_size
    )
    largest = ", ".join(f"{file.name} ({-(-file.status.st_size // 1024):,} KiB)" for file in regular[:5])
    return (
        f"code: {directory} is too large for the manifests: `kubectl apply` allows 256 KiB an object, which is "
        f"{MAX_ARCHIVE_BYTES // 1024} KiB of compressed code. The largest of its {len(regular):,} files: {largest}. "
        "`mpilaunch run` takes any size. Else list what the job does not need in .gitignore or .mpilaunchignore."
    )
