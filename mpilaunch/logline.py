"""A line of a job's log, as the API gives it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .runtime.model.loglines import LAST_NOTE, NOTE, PAUSED, Entry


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
    return LogLine(entry.source, entry.stderr or not entry.source.isdigit(), entry.data)


def for_the_api(line: LogLine) -> LogLine:
    """There a launcher's last line is a note like any other."""
    return replace(line, source=NOTE) if line.source == LAST_NOTE or line.source.startswith(PAUSED) else line


def note(text: str, source: str = NOTE) -> LogLine:
    return LogLine(source, True, text.encode(errors="replace") + b"\n")
