"""What clients have fetched from this pod, by the stamps of their copies. A copy with such a stamp is no edit."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import itertools
import json
from pathlib import Path
from typing import Iterable, Sequence

from ..model.config import Paths

# Names come in the order of a walk, so only the folders on the way to the present one are asked for again.
_FOLDERS_HELD = 16


class Receipts:
    """There is a file for each folder, so that memory does not grow with all that was ever fetched."""

    def __init__(self, paths: Paths) -> None:
        self._directory = paths.work / "receipts"
        self._of_folder = functools.lru_cache(_FOLDERS_HELD)(self._read)

    def of(self, name: str) -> dict[str, str]:
        """By a copy's stamp, the version here that it was made from. That is empty if another pod's was."""
        return self._of_folder(_folder_of(name)).get(name, {})

    def forget(self, names: Iterable[str]) -> None:
        """What comes under these names from now on does not descend from those copies."""
        self.add([(name, "", "") for name in names if self.of(name)])

    def add(self, rows: Sequence[Sequence[str]]) -> None:
        new = [(name, stamp, version) for name, stamp, version in rows if self.of(name).get(stamp) != version]
        for folder, its_rows in itertools.groupby(new, lambda row: _folder_of(row[0])):
            self._directory.mkdir(exist_ok=True)
            with self._file_for(folder).open("ab", buffering=0) as file:
                file.write(json.dumps(list(its_rows)).encode() + b"\n")

    def _read(self, folder: str) -> dict[str, dict[str, str]]:
        known: dict[str, dict[str, str]] = {}
        with contextlib.suppress(FileNotFoundError), self._file_for(folder).open() as lines:
            for line in lines:
                with contextlib.suppress(ValueError):  # Another process is in the middle of it.
                    for name, stamp, version in json.loads(line):
                        if stamp:
                            known.setdefault(name, {})[stamp] = version
                        else:
                            known.pop(name, None)
        return known

    def _file_for(self, folder: str) -> Path:
        return self._directory / hashlib.sha256(folder.encode("utf-8", "surrogateescape")).hexdigest()[:32]


def _folder_of(name: str) -> str:
    return name.rpartition("/")[0]
