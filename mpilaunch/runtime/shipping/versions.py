"""How the client and the pods tell a file's versions apart, and name one that must be kept beside another."""

from __future__ import annotations

import hashlib
import os
import stat
from pathlib import Path
from typing import Callable, Iterator

from .store import file_digest

_KINDS = (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK)
_LONGEST_NAME = 255


def stamp_of(status: os.stat_result) -> str:
    """With the change time, since a copy can keep both size and modification time."""
    if stat.S_ISDIR(status.st_mode):
        return f"{status.st_mode:o}"
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def status_of(path: Path | str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def content_of(path: Path | str) -> str:
    """As an entry has it: a link's target, a file's digest, and else nothing."""
    return os.readlink(path) if os.path.islink(path) else file_digest(path) if os.path.isfile(path) else ""


def with_suffix(path: str, suffix: str) -> str:
    folder, name = os.path.split(path)
    while len(os.fsencode(name + suffix)) > _LONGEST_NAME:
        name = name[:-1]
    return os.path.join(folder, name + suffix)


def conflict_path(path: str, content: str) -> str:
    """Nothing is there, or the same content."""
    salt = content
    while True:
        salt = hashlib.sha256(os.fsencode(salt)).hexdigest()
        candidate = with_suffix(path, f".conflict-{salt[:8]}")
        if not os.path.lexists(candidate) or (content and content_of(candidate) == content):
            return candidate


def walk(
    directory: Path | str,
    prefix: str = "",
    enters: Callable[[str, os.stat_result], bool] = lambda path, status: True,
    on_error: Callable[[OSError], object] = lambda error: None,
) -> Iterator[tuple[str, str, os.stat_result]]:
    """Each name, path and status, in the order of the names' parts."""
    try:
        for name in sorted(os.listdir(directory)):
            path = f"{os.fspath(directory).rstrip('/')}/{name}"
            status = status_of(path)
            if status and name != "__pycache__" and stat.S_IFMT(status.st_mode) in _KINDS:
                yield prefix + name, path, status
                if stat.S_ISDIR(status.st_mode) and enters(path, status):
                    yield from walk(path, f"{prefix}{name}/", enters, on_error)
    except FileNotFoundError:
        pass
    except OSError as error:
        on_error(error)
