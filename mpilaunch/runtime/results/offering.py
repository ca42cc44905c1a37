"""The verb `offer`: on standard input and output, a client pages through a pod's files and takes what it wants."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import posixpath
import select
import sys
from typing import Any, Iterator

from ..model.config import Paths
from ..pod.spool import following
from ..shipping.copies import open_copies
from ..shipping.store import DIRECTORY
from ..shipping.versions import stamp_of
from ..wire.frames import MAX_FRAME, PIECE, ChannelClosedError, Frames
from .finding import Finder, in_order
from .holding import Holding
from .items import BatchRequest, Item, ListRequest, Page, Part, Wanted
from .parcels import items_in

# JSON may spell a byte of a name in six.
_PAGE_ITEMS, _PAGE_BYTES = 1000, MAX_FRAME // 8


class Offering:
    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._output = open(sys.stdout.fileno(), "wb", buffering=1 << 18, closefd=False)  # noqa: SIM115
        self._frames: Frames[ListRequest | BatchRequest, Page | Part]
        self._frames = Frames(lambda: os.read(0, PIECE), self._output.write)
        self._items: Iterator[Item] | None = iter(())
        self._finders: list[Finder] = []
        self._next_page: tuple[list[Item], bool] | None = None
        self._is_live = True
        self._has_others = False

    def serve(self) -> None:
        with contextlib.ExitStack() as stack, contextlib.suppress(ChannelClosedError, BrokenPipeError):
            while True:
                request, body = self._frames.receive()
                self._paths.fetch_marker.touch()
                if request["kind"] == "list":
                    self._is_live, self._next_page = request["scope"] != "held", None
                    self._items = self._find(request) if self._is_live else self._find_held(request, stack)
                self._answer(request["kind"], json.loads(body or b"[]"))
                self._output.flush()
                if request["kind"] == "get" and not self._next_page:  # While the client writes.
                    self._next_page = self._page()

    def _answer(self, kind: str, rows: list[Any]) -> None:
        if kind in ("list", "more"):
            self._send(*self._next_page or self._page())
            self._next_page = None
        elif kind == "digests":
            self._send([self._digest(*row) for row in rows])
        elif kind == "get":
            for row in rows:
                self._send_content(*row)
        elif kind == "got":
            for finder in self._finders[:1]:
                finder.receipts.add(rows)
            self._send([])
        else:
            Holding(self._paths).release()
            self._send([])

    def _find(self, request: ListRequest) -> Iterator[Item]:
        runs = [request["run"]] if request["run"] else ["", *open_copies(self._paths)]
        # A copy whose run has not begun has nothing of its own.
        runs = [run for run in runs if not run or self._paths.run_marker(run).exists()]
        self._finders = [Finder(self._paths, request["workdir"], run) for run in runs]
        if request["scope"] == "paths":
            return in_order(each.under([Wanted(*row) for row in request["wanted"]]) for each in self._finders)
        written = in_order(each.written() for each in self._finders)
        return (item for item in written if request["scope"] == "written" or not item.copies)

    def _find_held(self, request: ListRequest, stack: contextlib.ExitStack) -> Iterator[Item] | None:
        holding = Holding(self._paths)
        stack.enter_context(following(holding.directory))
        while not holding.is_announced:
            if select.select([0], [], [], 0.05)[0]:
                raise ChannelClosedError("the client has gone")
        folder = holding.folder()
        if not folder or not folder.is_dir():
            return None
        outputs, others = (
            in_order(items_in(path, int(path.stem)) for path in sorted(folder.glob(f"*.{kind}")))
            for kind in ("output", "others")
        )
        if not request["wanted"]:
            self._has_others = next(others, None) is not None
            return outputs
        (wanted,) = (Wanted(*row) for row in request["wanted"])
        chosen = self._renamed(in_order([outputs, others]), wanted)
        # Names that lose the same folder keep their order.
        return iter(sorted(chosen, key=lambda item: item.order)) if wanted.folder.startswith("/") else chosen

    def _renamed(self, items: Iterator[Item], wanted: Wanted) -> Iterator[Item]:
        """The user may spell a path as the ranks did, or as it would come back."""
        folder = posixpath.normpath(wanted.folder)
        prefix = "" if folder == "." else f"{folder.rstrip('/')}/"
        for item in items:
            spelt = item.path if prefix.startswith("/") else item.name
            if spelt.startswith(prefix) and wanted.covers(spelt[len(prefix) :]):
                yield item._replace(name=spelt[len(prefix) :])
            else:
                self._has_others |= item.kind != DIRECTORY

    def _page(self) -> tuple[list[Item], bool]:
        """With whether it is the last."""
        rows, size = [], 0
        for item in self._items or ():
            rows.append(item)
            size += 5 * len(item.path) + 50 * len(item.ancestors)
            if len(rows) == _PAGE_ITEMS or size > _PAGE_BYTES:
                return rows, False
        return rows, True

    def _send(self, rows: list[Any], is_last: bool = True) -> None:
        problems = [problem for finder in self._finders for problem in finder.problems]
        for finder in self._finders:
            finder.problems.clear()
        page: Page = {"kind": "page", "is_last": is_last, "problems": problems[:20], "has_others": self._has_others}
        self._frames.send({**page, "kind": "absent"} if self._items is None else page, json.dumps(rows).encode())

    def _digest(self, source: str, offset: int, size: int) -> str:
        digest = hashlib.sha256()
        with contextlib.suppress(OSError), open(source, "rb", buffering=0) as file:
            file.seek(offset)
            while size and (data := file.read(min(size, PIECE))):
                digest.update(data)
                size -= len(data)
            return digest.hexdigest()[:32]
        return ""

    def _send_content(self, source: str, offset: int, size: int, version: str, mtime_ns: int, start: int) -> None:
        """From `start` on, unless the file is no longer that version."""
        part: Part = {
            "kind": "part",
            "start": start,
            "is_last": False,
            "version": version,
            "mtime_ns": mtime_ns,
            "problem": "",
            "has_moved_on": False,
        }
        data = b""
        try:
            with open(source, "rb", buffering=0) as file:
                if self._is_live and stamp_of(status := os.fstat(file.fileno())) != version:
                    size = status.st_size
                    part.update({"start": 0, "version": stamp_of(status), "mtime_ns": status.st_mtime_ns})
                left = size - (file.seek(offset + part["start"]) - offset)
                while (data := file.read(min(left, PIECE))) and (left := left - len(data)):
                    self._frames.send(part, data)
                    self._paths.fetch_marker.touch()
                part["has_moved_on"] = self._is_live and stamp_of(os.fstat(file.fileno())) != part["version"]
        except OSError as error:
            part["problem"] = f"cannot read {source}: {error.strerror}"
        self._frames.send({**part, "is_last": True}, data)
