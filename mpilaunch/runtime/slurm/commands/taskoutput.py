"""Where srun puts its tasks' output. It writes the files itself, so the script finds them even without a volume."""

from __future__ import annotations

import contextlib
import os
from typing import TYPE_CHECKING, Mapping

from ...wire.frames import write_all
from ..semantics import values
from ..semantics.errors import SlurmError
from ..semantics.filenames import expand_pattern

if TYPE_CHECKING:
    from ...wire.answers import Placement


class TaskOutput:
    def __init__(self, options: Mapping[str, str], cwd: str) -> None:
        self.hosts: list[tuple[int, str]] = []  # For each rank, its node's index and name.
        self._cwd = cwd
        self._labelled = "label" in options
        self._append = values.appends(options.get("open-mode", "truncate"))
        self._patterns = {False: options.get("output", "all"), True: options.get("error", options.get("output", "all"))}
        self._targets: dict[tuple[int, bool], int | None] = {}
        self._files: dict[str, int] = {}

    @property
    def is_one_stream(self) -> bool:
        """Then a task needs one pipe for both, which keeps its lines in their order."""
        out, err = self._patterns.values()
        if out == err == "all":
            with contextlib.suppress(OSError):
                return os.path.sameopenfile(1, 2)
        return out == err and out != "all" and not out.isdigit()

    def open(self, placed: Placement) -> None:
        self.hosts = placed["tasks"]
        env = {**os.environ, **placed["variables"]}
        for rank, (node, host) in enumerate(self.hosts):
            for stderr, pattern in self._patterns.items():
                if pattern.lower() in ("all", "none") or pattern.isdigit():
                    shown = pattern.lower() == "all" or pattern == str(rank)
                    self._targets[rank, stderr] = 1 + stderr if shown else None
                else:
                    self._targets[rank, stderr] = self._file(expand_pattern(pattern, env, rank, node, host))

    def write(self, source: str, stderr: bool, data: bytes) -> None:
        if not source.isdigit():
            return write_all(2, b"".join(b"srun: " + line for line in data.splitlines(keepends=True)))
        stream = int(source), stderr
        if self._labelled:
            label = b"%*d: " % (len(str(len(self.hosts) - 1)), stream[0])
            data = b"".join(label + line + b"\n" for line in data[: len(data) - data.endswith(b"\n")].split(b"\n"))
        target = self._targets[stream]
        if target is not None:
            write_all(target, data)

    def _file(self, name: str) -> int:
        path = os.path.join(self._cwd, name)
        if path not in self._files:
            try:
                os.makedirs(os.path.dirname(path), exist_ok=True)
                flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | (0 if self._append else os.O_TRUNC)
                self._files[path] = os.open(path, flags, 0o666)
            except OSError as error:
                raise SlurmError(f"Could not open {path}: {error.strerror}. Choose another file.") from None
        return self._files[path]
