"""A line of a job's log, as the API gives it."""

from __future__ import annotations

from dataclasses import dataclass

from .runtime.model.loglines import LAST_NOTE, NOTE, Entry


@dataclass(frozen=True)
class LogLine:
    """`source` is a rank's number, `setup-N`, `mpirun`, `mpilaunch` for our own words, or `gap` for lost lines."""

    source: str
    stderr: bool
    data: bytes  # Ends with a newline, unless the rank had not finished the line.

    @property
    def rank(self) -> int | None:
        return int(self.source) if self.source.isdigit() else None

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace").removesuffix("\n")


def line_from(entry: Entry) -> LogLine:
    source = NOTE if entry.source == LAST_NOTE else entry.source
    return LogLine(source, entry.stderr or not source.isdigit(), entry.data)


def note(text: str, source: str = NOTE) -> LogLine:
    return LogLine(source, True, text.encode(errors="replace") + b"\n")
