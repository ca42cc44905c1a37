"""What a job has written in a node's copy of the submit directory."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import stat
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Callable

from ...model.config import Paths
from ...shipping.store import FILE
from ...shipping.versions import status_of, walk

if TYPE_CHECKING:
    from ...results.items import Item


def remember_present_files(paths: Paths) -> None:
    if not (paths.private / "shipped").exists():
        _remember(paths, {name: _stamp(status) for name, _, status in walk(paths.code, "")})


def remember_appending(paths: Paths, path: str) -> None:
    name = name_in_copy(paths, path)
    if name and name not in _read(paths, "appended"):
        size = os.path.getsize(path)
        _remember(paths, {name: [size, _digest(Path(path), size)]}, "appended")


def name_in_copy(paths: Paths, path: str) -> str | None:
    with contextlib.suppress(ValueError):
        return str(Path(os.path.realpath(path)).relative_to(paths.code))
    return None


def is_new(paths: Paths, path: str) -> bool:
    name = name_in_copy(paths, path)
    return name is not None and os.path.exists(path) and _read(paths, "shipped").get(name) != _stamp(os.stat(path))


def adjuster(paths: Paths) -> Callable[[Item], Item | None]:
    """Leaves out what setup and sbcast put there. Other jobs may add to a log too, so only our addition is sent."""
    shipped, appended = _read(paths, "shipped"), _read(paths, "appended")

    def adjust(item: Item) -> Item | None:
        status, start = status_of(item.source), appended.get(item.key)
        if not status or shipped.get(item.key) == _stamp(status):
            return None
        has_grown = item.kind == FILE and isinstance(start, list) and start[1] == _digest(Path(item.source), start[0])
        return item._replace(appends=True, offset=start[0]) if has_grown and isinstance(start, list) else item

    return adjust


def receive_file(paths: Paths, path: str, mode: int, policy: str) -> int:
    """Writes standard input there. `policy` says what becomes of a file: `refuse`, `replace` or `spare-own`."""
    if policy == "spare-own" and is_new(paths, path):
        return 0
    try:
        if policy == "refuse" and os.path.lexists(path):
            raise OSError(0, "it exists. Add --force")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        partial = f"{path}.partial-{os.urandom(4).hex()}"
        with open(partial, "wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        os.chmod(partial, mode)
        os.replace(partial, path)
    except OSError as error:
        print(f"cannot write {path} on {os.uname().nodename}: {error.strerror}.", file=sys.stderr)
        return 1
    if policy == "spare-own":
        _remember(paths, {str(name_in_copy(paths, path)): _stamp(os.stat(path))})
    return 0


def _stamp(status: os.stat_result) -> object:
    return "folder" if stat.S_ISDIR(status.st_mode) else [status.st_mode, status.st_size, status.st_mtime_ns]


def _digest(path: Path, size: int) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(min(1 << 20, size - file.tell())):
            digest.update(block)
    return digest.hexdigest()


def _remember(paths: Paths, facts: dict[str, object], kind: str = "shipped") -> None:
    with (paths.private / kind).open("a") as file:
        file.write(json.dumps(facts) + "\n")


def _read(paths: Paths, kind: str) -> dict[str, object]:
    facts: dict[str, object] = {}
    with contextlib.suppress(FileNotFoundError), (paths.private / kind).open() as file:
        for row in file:
            facts.update(json.loads(row))
    return facts
