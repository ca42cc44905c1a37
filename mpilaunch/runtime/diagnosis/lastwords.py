"""Finds the error in the end of a rank's output."""

from __future__ import annotations

import itertools
import re
from typing import NamedTuple

from .rules import LOST_PEER

_TRACEBACK = "Traceback (most recent call last):"
# A traceback that is followed by more than this was caught and survived.
_EPILOGUE = 12
_WITHOUT_TRACEBACK = 8
# torchrun's own, which only say that a child has failed.
_OF_A_LAUNCHER = r"ChildFailedError|SignalException|CalledProcessError"
# Other children may go on printing until their launcher has stopped them.
_BEFORE_A_LAUNCHERS = 80
# What a C++ exception that nobody caught says, such as that of NCCL's watchdog.
_WHAT = re.compile(r"(?:^|: ) *what\(\): +(.*)")
# Pages of these follow it: torch's frames, Open MPI's, and advice that comes with every CUDA error.
_FRAMES_AND_ADVICE = re.compile(
    r"(?:^|: )\s*frame #\d+: |Exception raised from \S+ at |^\[\S+:\d+\] (?:\[ ?\d+\] |\*\*\* |Signal code: )"
    r"|CUDA kernel errors might be asynchronously|For debugging consider passing CUDA_|`TORCH_USE_CUDA_DSA`"
)


class LastWords(NamedTuple):
    lines: list[str]  # To show.
    exception: str  # Its first line. Empty if there is no traceback.
    error: str  # What the rules are tried on.
    everything: str

    @property
    def lost_peer(self) -> bool:
        return bool(re.search(LOST_PEER, self.error))


def last_words(tail: bytes) -> LastWords:
    text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", tail.decode("utf-8", "replace"))
    lines = [line.rstrip().rpartition("\r")[2][:500] for line in text.split("\n") if line.strip()]
    lines = [line for line in lines if not _FRAMES_AND_ADVICE.search(line)]
    everything = "\n".join(lines)
    tracebacks = sorted([*_tracebacks(lines, everything), *_aborts(lines, everything)], key=lambda pair: pair[0])
    is_nested = any(re.search(_OF_A_LAUNCHER, words.exception) for _, words in tracebacks[-1:])
    own = _of_the_children(tracebacks) if is_nested else []
    if own:
        return next((words for words in reversed(own) if not words.lost_peer), own[-1])
    if tracebacks and (is_nested or len(lines) - tracebacks[-1][0] <= _EPILOGUE):
        return tracebacks[-1][1]
    return LastWords(lines[-_WITHOUT_TRACEBACK:], "", "\n".join(lines[-_WITHOUT_TRACEBACK:]), everything)


def _of_the_children(tracebacks: list[tuple[int, LastWords]]) -> list[LastWords]:
    """The last traceback is their launcher's. If a signal killed the child, it had survived any of Python's."""
    place, launchers = tracebacks[-1]
    since = place - len(launchers.lines) + len(launchers.error.split("\n")) - _BEFORE_A_LAUNCHERS
    codes = re.findall(r"exitcode *: (-?\d+)", launchers.error.rpartition("Root Cause")[2])
    was_killed = bool(codes and codes[0].startswith("-"))
    own = [words for at, words in tracebacks if at >= since and not re.search(_OF_A_LAUNCHER, words.exception)]
    return [words for words in own if not (was_killed and words.lines[0] == _TRACEBACK)]


def _aborts(lines: list[str], everything: str) -> list[tuple[int, LastWords]]:
    found = []
    for place, said in enumerate(map(_WHAT.search, lines)):
        if said:
            error = [said[1], *itertools.takewhile(lambda line: _TRACEBACK not in line, lines[place + 1 : place + 6])]
            found.append((place, LastWords(error, said[1], "\n".join(error), everything)))
    return found


def _tracebacks(lines: list[str], everything: str) -> list[tuple[int, LastWords]]:
    """Each with the place of its exception. torch puts `[rank3]: ` before every line, and children mix theirs."""
    found = []
    for start, line in enumerate(lines):
        prefix, marker, _ = line.partition(_TRACEBACK)
        prefix = prefix if prefix.endswith(": ") else ""
        rest = [
            (n, each[len(prefix) :]) for n, each in enumerate(lines) if marker and n > start and each.startswith(prefix)
        ]
        end = next((index for index, (_, each) in enumerate(rest) if each[:1] != " "), None)
        if end is None or rest[end][1].startswith(_TRACEBACK):
            continue
        texts = [each for _, each in rest]
        after = texts[end : end + (40 if re.search(_OF_A_LAUNCHER, texts[end]) else 6)]
        error = after[: next((n for n, each in enumerate(after) if _TRACEBACK in each), len(after))]
        words = LastWords([_TRACEBACK, *texts[:end], *error], error[0], "\n".join(error), everything)
        found.append((rest[end][0], words))
    return found
