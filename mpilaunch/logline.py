"""A line of a job's log, as the API gives it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .runtime.model.loglines import LAST_NOTE, NOTE, PAUSED, Entry, rank_in


@dataclass(frozen=True)
class LogLine:
    """`source` is a rank's number or `GROUP/NUMBER`, `setup-N`, `mpirun`, `mpilaunch` for our own words, or `gap`."""

    source: str
    stderr: bool
    data: bytes  # Ends with a newline, unless the rank had not finished the line.

    @property
    def rank(self) -> int | None:
        return rank_in(self.source)

    @property
    def group(self) -> str | None:
        return self.source.rpartition("/")[0] or None

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace").removesuffix("\n")


def line_from(entry: Entry) -> LogLine:
    return LogLine(entry.source, entry.stderr or rank_in(entry.source) is None, entry.data)


def for_the_api(line: LogLine) -> LogLine:
    """There a launcher's last line is a note like any other."""
    return replace(line, source=NOTE) if line.source == LAST_NOTE or line.source.startswith(PAUSED) else line


def note(text: str, source: str = NOTE) -> LogLine:
    return LogLine(source, True, text.encode(errors="replace") + b"\n")
