"""The format of the launcher's log: `NUMBER [SOURCE] text`.

Kubernetes merges stdout with stderr and drops old output. The tag keeps what the merge would lose, and the
number lets a reader resume without repeats and notice a gap. A rank's SOURCE is its number, or `GROUP/NUMBER`.
After SOURCE, `:err` marks standard error, `~` a
final carriage return (container runtimes strip those), and `+` a line that has not ended yet.
"""

from __future__ import annotations

import re
from typing import NamedTuple

NOTE = "mpilaunch"
# The source of a launcher's last line, whether the job has ended or another launcher will take over.
LAST_NOTE = "end"
# The source of a note that output may be missing.
GAP = "gap"
# A failed job's evidence and fix, and the report of a check: for people, and as JSON.
WHY, CHECK, CHECK_DATA = "why", "check", "check-json"
# The moments of the start, as JSON, if they were asked for.
TIMINGS = "timings"
# With a worker's ordinal after it: a note that a rank there waits at a breakpoint.
PAUSED = "paused-"
# With an attempt and a rank after it: a piece of what a function has returned. It is never in a log.
RETURNED = "returned-"

_LINE = re.compile(rb"(\d+) \[([a-z0-9/-]+)(:err)?(~)?(\+)?\] (.*)", re.DOTALL)


class Entry(NamedTuple):
    number: int
    source: str
    stderr: bool
    data: bytes  # As written, with its newline if it had one.


def rank_in(source: str) -> int | None:
    number = source.rpartition("/")[2]
    return int(number) if number.isdigit() else None


def format_lines(first_number: int, source: str, stderr: bool, data: bytes) -> list[bytes]:
    tag = source.encode() + (b":err" if stderr else b"")

    def line(number: int, text: bytes, flag: bytes) -> bytes:
        if text.endswith(b"\r"):
            return b"%d [%s~%s] %s\n" % (number, tag, flag, text[:-1])
        return b"%d [%s%s] %s\n" % (number, tag, flag, text)

    *whole, rest = data.split(b"\n")
    pieces = [(text, b"") for text in whole] + ([(rest, b"+")] if rest else [])
    if b"\r\r" in data:
        pieces = [piece for text, flag in pieces for piece in _with_single_returns(text, flag)]
    return [line(number, *piece) for number, piece in enumerate(pieces, first_number)]


def _with_single_returns(text: bytes, flag: bytes) -> list[tuple[bytes, bytes]]:
    """A line's flag stands for one final return, and the one before would be stripped in its turn."""
    start = text.rstrip(b"\r")
    more = len(text) - len(start) - 1
    return [(start + b"\r", b"+"), *[(b"\r", b"+")] * (more - 1), (b"\r", flag)] if more > 0 else [(text, flag)]


def parse_line(line: bytes) -> Entry | None:
    """Takes a line without its newline. Returns None for one that the supervisor did not write."""
    match = _LINE.fullmatch(line)
    if not match:
        return None
    number, source, stderr, carriage_return, unfinished, text = match.groups()
    ending = (b"\r" if carriage_return else b"") + (b"" if unfinished else b"\n")
    return Entry(int(number), source.decode(), bool(stderr), text + ending)
