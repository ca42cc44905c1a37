"""The folder into which files come back. Pods run the user's code and all it downloaded, so no name is trusted."""

from __future__ import annotations

import contextlib
import itertools
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from ...runtime.results.items import Item, Wanted
from ...runtime.shipping.store import DIRECTORY, FILE, LINK
from ...runtime.shipping.versions import with_suffix


class Target:
    def __init__(self, folder: Path, wanted: Sequence[Wanted], note: Callable[[str], None]) -> None:
        self.folder = os.fspath(folder)
        self._wanted = wanted
        self._note = note
        self._folders: dict[str, str] = {}
        self._lock = threading.Lock()

    def why_not(self, item: Item) -> str:
        parts = item.order
        is_plain = item.kind in (FILE, DIRECTORY, LINK) and not {"", ".", ".."} & set(parts) and "\0" not in item.name
        if not is_plain or (os.name == "nt" and set(item.name) & set("\\:")):
            return f"it is no plain file, or would lie outside {self.folder}"
        if not any(each.covers(item.name) for each in self._wanted):
            return "it was not asked for"
        if item.kind == LINK and (self._is_named(parts) or not _points_inside(parts, item.link)):
            return f"it is a link that points outside {self.folder}"
        return ""

    @contextlib.contextmanager
    def exclusively(self) -> Iterator[None]:
        """Against other clients that fetch into the same folder, where its file system has locks."""
        with self._lock, contextlib.ExitStack() as stack:
            self._folders.clear()
            os.makedirs(self.folder, exist_ok=True)
            if sys.platform != "win32":
                import fcntl

                with contextlib.suppress(OSError):
                    stack.callback(os.close, held := os.open(self.folder, os.O_RDONLY))
                    fcntl.flock(held, fcntl.LOCK_EX)
            yield

    def path_for(self, item: Item) -> str:
        """Makes the folders on the way."""
        parent, _, leaf = item.name.rpartition("/")
        return f"{self.folder_for(parent)}{os.sep}{leaf}"

    def behind_link(self, item: Item, path: str) -> str:
        """A file goes where the user's own link leads."""
        is_theirs = item.kind == FILE and self._is_the_users(item.order, path)
        return os.path.realpath(path) if is_theirs and not os.path.isdir(path) else path

    def folder_for(self, name: str) -> str:
        if name and name not in self._folders:
            parent, _, leaf = name.rpartition("/")
            self._folders[name] = self._made(name.split("/"), os.path.join(self.folder_for(parent), leaf))
        return self._folders[name] if name else self.folder

    def _made(self, parts: list[str], wanted: str) -> str:
        others = (with_suffix(wanted, f".folder{number or ''}") for number in itertools.count())
        for path in itertools.chain([wanted], others):
            with contextlib.suppress(FileExistsError):
                os.mkdir(path)
            if os.path.isdir(path) and (not os.path.islink(path) or self._may_follow(parts, path)):
                break
        if path != wanted:
            self._note(f"{wanted} is no folder here, so what belongs in it is in {path}")
        # A link that a job made may be replaced before the files are written.
        return os.path.realpath(path) if os.path.islink(path) and not self._is_named(parts) else path

    def _may_follow(self, parts: list[str], path: str) -> bool:
        tops = [each.named for each in self._wanted if parts[: len(each.named)] == each.named]
        real = Path(os.path.realpath(path))
        stays_inside = any(real.is_relative_to(Path(self.folder, *top).resolve()) for top in tops)
        return stays_inside or self._is_the_users(parts, path)

    def _is_the_users(self, parts: list[str], link: str) -> bool:
        """No job could have made it."""
        return self._is_named(parts) or not _points_inside(parts, os.readlink(link))

    def _is_named(self, parts: list[str]) -> bool:
        return any(each.named[: len(parts)] == parts for each in self._wanted)


def _points_inside(name: Sequence[str], link: str) -> bool:
    """`..` is allowed only at the start: after another link, it could lead anywhere."""
    parts = PurePosixPath(link).parts
    ups = next((index for index, part in enumerate(parts) if part != ".."), len(parts))
    return bool(link) and not link.startswith("/") and "\0" not in link and ".." not in parts[ups:] and ups < len(name)
