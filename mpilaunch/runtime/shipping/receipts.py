"""What clients have fetched from this pod, by the stamps of their copies. A copy with such a stamp is no edit."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import Iterable, Sequence

from ..model.config import Paths


class Receipts:
    def __init__(self, paths: Paths) -> None:
        self._file: Path = paths.work / "receipts"
        # By file and a copy's stamp, the version here that it was made from. That is empty if another pod's was.
        self._known: dict[str, dict[str, str]] = {}
        with contextlib.suppress(FileNotFoundError), self._file.open() as lines:
            for line in lines:
                with contextlib.suppress(ValueError):  # Another process is in the middle of it.
                    for name, stamp, version in json.loads(line):
                        if stamp:
                            self._known.setdefault(name, {})[stamp] = version
                        else:
                            self._known.pop(name, None)

    def of(self, name: str) -> dict[str, str]:
        return self._known.get(name, {})

    def forget(self, names: Iterable[str]) -> None:
        """What comes under these names from now on does not descend from those copies."""
        self.add([(name, "", "") for name in names if name in self._known])

    def add(self, rows: Sequence[Sequence[str]]) -> None:
        new = [(name, stamp, version) for name, stamp, version in rows if self.of(name).get(stamp) != version]
        if new:
            with self._file.open("ab", buffering=0) as file:
                file.write(json.dumps(new).encode() + b"\n")
