"""A worker's results as one stream: for each file a frame with its item, and then its content.

Parcels lie on the staging volume too, but only the job's own runtime reads them.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import Iterable, Iterator

from ..shipping.store import FILE
from ..wire.frames import PIECE, SIZES, decode, encode
from .items import Item


def packed(items: Iterable[Item], problems: list[str]) -> Iterator[bytes]:
    for item in items:
        if item.kind != FILE:
            yield encode({"kind": "item", "row": item}, b"")
            continue
        try:
            file = open(item.source, "rb", buffering=0)  # noqa: SIM115
        except OSError as error:
            problems.append(f"cannot read {item.path}: {error.strerror}")
            continue
        with file:
            left = max(0, os.fstat(file.fileno()).st_size - file.seek(item.offset))
            yield encode({"kind": "item", "row": item._replace(size=left)}, b"")
            while left:
                data = file.read(min(left, PIECE))
                if not data:
                    problems.append(f"{item.path} was cut short while it was read, and ends in zeros")
                data = data or bytes(min(left, PIECE))
                left -= len(data)
                yield data


def items_in(parcel: Path, worker: int) -> Iterator[Item]:
    """Of a parcel that breaks off, those that are whole."""
    with parcel.open("rb") as file:
        length = os.fstat(file.fileno()).st_size
        while len(prefix := file.read(SIZES.size)) == SIZES.size:
            head_size = SIZES.unpack(prefix)[0]
            head = file.read(head_size)
            if len(head) < head_size:
                return
            item, offset = Item.read(decode(head, head_size)[0]["row"]), file.tell()
            if file.seek(item.size, os.SEEK_CUR) > length:
                return
            yield item._replace(worker=worker, source=str(parcel), offset=offset)
