"""Gives `python train.py | tee log` the result of its program.

`pipefail` would also fail `yes | head` and `ps | grep x | wc -l`, and Debian's sh has none. So the program is wrapped
to leave its status in a file, and only where the rest of a one-line command just passes its output on.
"""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

FILTERS = (
    "tee",
    "cat",
    "ts",
    "logger",
    "tail",
    "tr",
    "cut",
    "sed",
    "awk",
    "gawk",
    "mawk",
    "grep",
    "egrep",
    "gzip",
    "bzip2",
    "xz",
    "zstd",
)

# With these a filter stops reading, and the program may then die of it.
_LEAVES_EARLY = (
    r"^e?grep .*(?<!\S)(-[a-zA-Z]*[qml]|--(quiet|silent|max-count))"
    r"""|^sed .*(?<![a-zA-Z])[qQ]\d*([\s;}'"]|$)|awk .*\bexit\b"""
)
_OPERATOR = re.compile(r"\|\||&&|\|&?|;|(?<![<>])&(?!>)")
_OPENING, _CLOSING = ("if", "for", "while", "until", "{"), ("fi", "done", "}")
_KILLED_BY_SIGPIPE = 141


class _Stage(NamedTuple):
    operator: str  # Before it.
    start: int
    end: int


def with_result_of_the_program(script: str, status_file: Path) -> str:
    stages = _stages(script)
    texts = [_without_prefixes(script[each.start : each.end].strip()) for each in stages]
    last = len(stages) - 1
    while last > 0 and stages[last].operator in ("|", "|&") and _is_filter(texts[last]):
        if re.search(_LEAVES_EARLY, texts[last]):
            return script
        last -= 1
    if last == len(stages) - 1 or _is_filter(texts[last]) or any(text.startswith("!") for text in texts):
        return script
    _, start, end = stages[last]
    file = shlex.quote(str(status_file))
    # A trap, since under `set -e` nothing after the program would run.
    noting = f" ( trap {shlex.quote(f'echo $? >{file}')} EXIT; ( {script[start:end]} ) ) "
    judging = (
        f"set -- $?; if [ -s {file} ]; then read -r mpilaunch_status <{file}; "
        f'case $mpilaunch_status in 0|{_KILLED_BY_SIGPIPE}) ;; *) exit "$mpilaunch_status";; esac; fi; exit "$1"'
    )
    return f"{script[:start]}{noting}{script[end : stages[-1].end]}; {judging}"


def _without_prefixes(text: str) -> str:
    return re.sub(r"^((stdbuf|unbuffer|sudo)( +-\S+)* +)?(/\S*/)?", "", text)


def _is_filter(text: str) -> bool:
    return os.path.basename("".join(text.split()[:1])) in FILTERS


def _stages(script: str) -> list[_Stage]:
    """The commands at the top of a one-line script. There are none if it has more lines, or we may misread it."""
    plain = _blanked(script.rstrip().rstrip(";")).rstrip()
    if "\n" in plain.lstrip() or re.search(r"<<|\bcase\b|\[\[|>\|", plain):
        return []
    stages, depth, start, operator = [], 0, 0, ""
    piece_start = 0
    for found in [*_OPERATOR.finditer(plain), None]:
        end = found.start() if found else len(plain)
        words = plain[piece_start:end].split()
        while words and words[0] in (*_OPENING, *_CLOSING, "then", "else", "elif", "do", "time"):
            depth += (words[0] in _OPENING) - (words[0] in _CLOSING)
            del words[0]
        piece_start = found.end() if found else end
        if depth < 0 or "{" in words:
            return []
        if depth == 0:
            stages.append(_Stage(operator, start, end))
            start, operator = piece_start, found[0] if found else ""
    return [] if depth else stages


def _blanked(script: str) -> str:
    """With a letter for each character that is quoted, escaped or in brackets, and without a closing comment."""
    plain, at = "", 0
    closers: list[str] = []
    while at < len(script):
        letter, pair, inside = script[at], script[at : at + 2], closers[-1] if closers else ""
        size, was_inside = 1, bool(closers)
        if letter == inside:
            closers.pop()
        elif inside == "'":
            pass
        elif letter == "\\":
            size = 2
        elif pair in ("$(", "${"):
            size = 2
            closers.append(")" if pair == "$(" else "}")
        elif letter == "`" or (inside != '"' and letter in "'\"("):
            closers.append(")" if letter == "(" else letter)
        elif letter == "#" and not closers and plain[-1:] in ("", " ", "\t"):
            return plain if "\n" not in script[at:] else "<<"
        is_hidden = was_inside or closers or size == 2
        plain += "  " if pair == "\\\n" and not was_inside else "x" * size if is_hidden else letter
        at += size
    return "<<" if closers or "$'" in script else plain
