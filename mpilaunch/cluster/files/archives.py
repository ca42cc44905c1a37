"""A pool of the first release can only send a tar. This offers it, so that the same rule merges it."""

from __future__ import annotations

import hashlib
import tarfile
from collections.abc import Iterator, Sequence
from typing import IO

from ...errors import ClusterError
from ...runtime.results.items import Item, Part
from ...runtime.shipping.store import DIRECTORY, FILE, LINK
from ...runtime.wire.frames import PIECE
from .offers import Pieces


class ArchiveOffer:
    takes_receipts = False

    def __init__(self, archive: IO[bytes], folder: str, label: str) -> None:
        """Its members get the folder before their names."""
        self.problems: list[str] = []
        self._archive = archive
        self._label = label
        archive.seek(0)
        try:
            with tarfile.open(fileobj=archive, mode="r:", encoding="utf-8") as tar:
                self._items = sorted((_item(member, folder) for member in tar), key=lambda item: item.order)
        except tarfile.TarError as error:
            raise ClusterError(f"the files from {label} arrived incomplete ({error}).") from None

    def items(self) -> Iterator[Item]:
        return iter(self._items)

    def label(self, item: Item) -> str:
        return self._label

    def digests(self, items: Sequence[Item]) -> list[str]:
        digests = [hashlib.sha256() for _ in items]
        for item, digest in zip(items, digests, strict=True):
            for _, data in self._pieces(item):
                digest.update(data)
        return [digest.hexdigest()[:32] for digest in digests]

    def contents(self, items: Sequence[tuple[Item, int]]) -> Iterator[Pieces]:
        return (self._pieces(item) for item, _ in items)

    def confirm(self, receipts: Sequence[tuple[str, str, str]]) -> None:
        pass

    def _pieces(self, item: Item) -> Pieces:
        part: Part = {
            "kind": "part",
            "start": 0,
            "is_last": False,
            "version": "",
            "mtime_ns": item.mtime_ns,
            "problem": "",
            "has_moved_on": False,
        }
        self._archive.seek(item.offset)
        for done in range(0, item.size, PIECE):
            yield part, self._archive.read(min(PIECE, item.size - done))
        yield {**part, "is_last": True}, b""


def _item(member: tarfile.TarInfo, folder: str) -> Item:
    kind = FILE if member.isfile() else DIRECTORY if member.isdir() else LINK if member.issym() else ""
    name, mtime_ns = f"{folder}/{member.name}" if folder else member.name, int(member.mtime * 1e9)
    return Item(name, kind, member.mode, member.size, mtime_ns, member.linkname, "", "", offset=member.offset_data)
