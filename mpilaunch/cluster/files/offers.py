"""The client's end of runtime/results/offering.py: one pod's files, listed page by page and read in batches."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from ...runtime.results.items import BatchRequest, Item, ListRequest, Page, Part
from ...runtime.wire.frames import Frames

Pieces = Iterator[tuple[Part, bytes]]


class Offer(Protocol):
    problems: list[str]
    takes_receipts: bool

    def items(self) -> Iterator[Item]:
        """In their order."""

    def label(self, item: Item) -> str:
        """Such as `worker-1`."""

    def digests(self, items: Sequence[Item]) -> list[str]: ...

    def contents(self, items: Sequence[tuple[Item, int]]) -> Iterator[Pieces]:
        """Each from that offset on. Read each to its end."""

    def confirm(self, receipts: Sequence[tuple[str, str, str]]) -> None: ...


class PodOffer:
    takes_receipts = True

    def __init__(self, frames: Frames[Any, Any], request: ListRequest, label: str) -> None:
        """A `{}` in the label takes the number of the item's worker."""
        self.problems: list[str] = []
        self._frames = frames
        self._label = label
        self._is_live = request["scope"] != "held"
        frames.send(request)
        self._page, self._rows = self._receive()

    @property
    def is_absent(self) -> bool:
        return self._page["kind"] == "absent"

    @property
    def has_others(self) -> bool:
        return self._page["has_others"]

    def items(self) -> Iterator[Item]:
        while True:
            yield from map(Item.read, self._rows)
            if self._page["is_last"]:
                return
            self._page, self._rows = self._ask({"kind": "more"}, [])

    def label(self, item: Item) -> str:
        return self._label.format(item.worker) + "-copy" * item.is_of_a_copy

    def digests(self, items: Sequence[Item]) -> list[str]:
        return self._ask({"kind": "digests"}, [(each.source, each.offset, each.size) for each in items])[1]

    def contents(self, items: Sequence[tuple[Item, int]]) -> Iterator[Pieces]:
        rows = [(each.source, each.offset, each.size, each.version, each.mtime_ns, start) for each, start in items]
        self._frames.send({"kind": "get"}, json.dumps(rows).encode())
        return (self._pieces() for _ in items)

    def confirm(self, receipts: Sequence[tuple[str, str, str]]) -> None:
        if self._is_live:
            self._ask({"kind": "got"}, receipts)

    def release(self) -> None:
        self._ask({"kind": "release"}, [])

    def _pieces(self) -> Pieces:
        while True:
            part, data = self._frames.receive()
            yield part, data
            if part["is_last"]:
                return

    def _ask(self, request: BatchRequest, rows: Sequence[Any]) -> tuple[Page, list[Any]]:
        self._frames.send(request, json.dumps(rows).encode())
        return self._receive()

    def _receive(self) -> tuple[Page, list[Any]]:
        page, body = self._frames.receive()
        self.problems += page["problems"]
        return page, json.loads(body)
