"""The installed libraries that an exception passed through, since many errors are a misfit of two versions."""

from __future__ import annotations

import glob
import re
from typing import Sequence

_IN_A_LIBRARY = re.compile(r"(.*/(?:site|dist)-packages)/(\w+)")
# Unless it says `raise`, no library means its caller to get these.
_SLIPS = r"(Attribute|Type|Key|Index|Name|UnboundLocal|Import|ModuleNotFound)Error\b|AssertionError$"
_NAMED = re.compile(r"(?:from|module|named) '(\w+)")


def misfit(exception: str, code: str, frames: Sequence[tuple[str, int, str]]) -> tuple[str, str]:
    """The innermost frame comes first, and its line is `code`. Returns words for the message, and a fix."""
    if frames and frames[0][2] == "__getattr__":  # It only tells its caller of the slip, as in torch's modules.
        return misfit(exception, "", frames[1:])
    paths = [frame[0] for frame in frames]
    innermost = _IN_A_LIBRARY.match("".join(paths[:1]))
    if not innermost or not _is_a_slip(exception, code, innermost[2]):
        return "", ""
    passed = [found[2] for found in map(_IN_A_LIBRARY.match, paths) if found]
    named = [name for name in _NAMED.findall(exception) if _version(innermost[1], name)]
    first, *others = (f"{name} {_version(innermost[1], name)}".strip() for name in dict.fromkeys([*passed, *named]))
    if not others:
        return f"in {first}", (
            f"mpilaunch does not know why. Check what the script gives that library, and whether a newer {passed[0]} "
            "has fixed this."
        )
    return f"in {first}, with {' and '.join(others[:2])}", (
        "mpilaunch does not know why. Such an error between libraries often means that their versions do not fit: "
        f"try another version of {passed[0]}, or of the others. Else check what the script gives them."
    )


def _is_a_slip(exception: str, code: str, library: str) -> bool:
    if exception.startswith("NotImplementedError"):
        return True
    # torch's own operators raise this for the caller's mistakes.
    is_of_an_operator = exception.startswith("RuntimeError") and library != "torch"
    return bool(re.match(_SLIPS, exception) or is_of_an_operator) and not code.startswith("raise ")


def _version(folder: str, name: str) -> str:
    found = glob.glob(f"{glob.escape(folder)}/{name}-[0-9]*.dist-info")
    return found[0][: -len(".dist-info")].rpartition("-")[2] if len(found) == 1 else ""
