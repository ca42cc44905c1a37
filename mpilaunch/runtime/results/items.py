"""What a pod says of one file, and which files a path stands for. Clients of other releases read this too."""

from __future__ import annotations

import fnmatch
import posixpath
from typing import Any, Literal, NamedTuple, Sequence, TypedDict

# Written on this pod, as edited on the bastion, or as the user sent it.
CHANGED, EDITED, SHIPPED = "changed", "edited", "shipped"
# Under some paths; written since the setup or the run began; that and never fetched; what a job left at its end.
Scope = Literal["paths", "written", "unfetched", "held"]


class Item(NamedTuple):
    """Fields may only be added, at the end."""

    name: str  # Relative to the client's folder.
    kind: str
    mode: int
    size: int
    mtime_ns: int
    link: str
    path: str  # On the pod.
    version: str  # Its stamp there.
    state: str = CHANGED
    base: str = ""  # The content from which it descends, if that was shipped.
    copies: Sequence[str] = ()  # The stamps of clients' copies of this version,
    ancestors: Sequence[str] = ()  # and of this or earlier ones.
    key: str = ""  # For receipts.
    worker: int = 0
    is_of_a_copy: bool = False  # Of the code, in which a run is still going.
    appends: bool = False  # It is only what to add to the client's file.
    source: str = ""  # The file to read it from, and where.
    offset: int = 0

    @classmethod
    def read(cls, row: Sequence[Any]) -> Item:
        return cls(*row[: len(cls._fields)])

    @property
    def order(self) -> list[str]:
        return self.name.split("/")


class Wanted(NamedTuple):
    """What matches `pattern` in `folder`, named relative to it. With no pattern, the folder under its own name."""

    folder: str
    pattern: str

    @classmethod
    def output(cls, path: str) -> Wanted:
        """`runs/a` comes back as ./runs/a, and `/tmp/a` as ./a."""
        path = posixpath.normpath(path)
        return cls.copy(path) if path.startswith(("/", "../")) or path == ".." else cls("", path)

    @classmethod
    def copy(cls, path: str) -> Wanted:
        """Under its last name, or from its first wildcard on."""
        parts = posixpath.normpath(path).split("/")
        start = next((n for n, part in enumerate(parts) if _has_wildcard(part)), len(parts) - 1)
        if parts[start] in ("", ".", ".."):
            return cls(path, "")
        return cls("/".join(parts[:start]) or "/" * path.startswith("/"), "/".join(parts[start:]))

    @property
    def named(self) -> list[str]:
        """The parts up to the first wildcard, which the user has spelt out."""
        parts = [] if self.pattern in ("", ".") else self.pattern.split("/")
        return parts[: next((n for n, part in enumerate(parts) if _has_wildcard(part)), len(parts))]

    def covers(self, name: str) -> bool:
        is_below = self.pattern in ("", ".") or f"{name}/".startswith(f"{self.pattern}/")
        return is_below or _begins_with(name.split("/"), self.pattern.split("/"))


class ListRequest(TypedDict):
    kind: Literal["list"]
    scope: Scope
    wanted: list[tuple[str, str]]  # Of what is held: one, or none for the job's output.
    workdir: str
    run: str


class BatchRequest(TypedDict):
    """Apart from `more` and `release`, with rows of JSON as its body."""

    kind: Literal["more", "digests", "get", "got", "release"]


class Page(TypedDict):
    """Its body has the items, or the digests. A pod that holds nothing answers `absent`."""

    kind: Literal["page", "absent"]
    is_last: bool
    problems: list[str]
    has_others: bool  # Than were asked for.


class Part(TypedDict):
    """Of a file's content."""

    kind: Literal["part"]
    start: int
    is_last: bool
    version: str
    mtime_ns: int
    problem: str
    has_moved_on: bool  # The file changed while it was read.


def _has_wildcard(part: str) -> bool:
    return any(letter in part for letter in "*?[")


def _begins_with(name: Sequence[str], pattern: Sequence[str]) -> bool:
    if not pattern or not name:
        return not pattern or pattern == ["**"]
    if pattern[0] == "**":
        return _begins_with(name, pattern[1:]) or _begins_with(name[1:], pattern)
    return (name[0] == pattern[0] or fnmatch.fnmatchcase(name[0], pattern[0])) and _begins_with(name[1:], pattern[1:])
