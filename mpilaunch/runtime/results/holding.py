"""A pod that has a job's results stays until a client has them all, or their time is up."""

from __future__ import annotations

import os
import shutil
import time
from pathlib import Path

from ..model.config import Paths
from ..pod.spool import await_followers
from ..shipping.store import write_at_once


class Holding:
    """The pod's own process and the clients' meet through files."""

    def __init__(self, paths: Paths) -> None:
        self.directory = paths.private / "holding"
        self.directory.mkdir(parents=True, exist_ok=True)
        self._announcement = self.directory / "folder"
        self._release = self.directory / "released"

    def announce(self, folder: Path | None) -> None:
        write_at_once(self._announcement, os.fsencode(folder or ""))

    def folder(self) -> Path | None:
        announced = self._announcement.read_bytes()
        return Path(os.fsdecode(announced)) if announced else None

    @property
    def is_announced(self) -> bool:
        return self._announcement.exists()

    def release(self) -> None:
        self._release.touch()

    def stay(self, seconds: float, patience: float, for_others: float = 0) -> None:
        """It blocks. A download that has begun gets `patience` more, and a second client `for_others` to begin."""
        began = time.monotonic()
        while not self._release.exists() and (waited := time.monotonic() - began) < seconds:
            time.sleep(min(1, 0.05 + waited / 100))
        time.sleep(for_others * self._release.exists())
        await_followers(self.directory, patience)
        self.clear_if_released()

    def clear_if_released(self) -> None:
        if self._release.exists() and (folder := self.folder()):
            shutil.rmtree(folder, ignore_errors=True)
