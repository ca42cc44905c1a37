"""`module`: the site profile says what loading each one does, or else the user's own tree of modules."""

from __future__ import annotations

import os
import shlex
import sys
from typing import Mapping, Sequence

from ..model.config import JobConfig, Paths

_LOADING = ("load", "add", "try-load", "try-add", "switch", "swap")
_OTHER_VERBS = [
    "avail",
    "del",
    "describe",
    "disable",
    "help",
    "is-loaded",
    "keyword",
    "list",
    "overview",
    "purge",
    "refresh",
    "reload",
    "reset",
    "restore",
    "rm",
    "save",
    "savelist",
    "show",
    "spider",
    "unload",
    "unuse",
    "update",
    "use",
    "whatis",
]


def shell_code(paths: Paths, arguments: Sequence[str]) -> str:
    """For the shell function to run."""
    words = [word for word in arguments if not word.startswith("-")]
    if words[:1] == ["ml"]:
        words = words[1:] if words[1:2] and words[1] in (*_LOADING, *_OTHER_VERBS) else ["load", *words[1:]]
    verb, *names = words or ["list"]
    known = JobConfig.read(paths.config).modules or {}
    real = os.environ.get("LMOD_CMD") or os.environ.get("MODULES_CMD") or ""
    if os.access(real, os.X_OK) and all(script_for(name, known) is None for name in names):
        passed = [*arguments[1:]] if arguments[:1] == ("ml",) else [*arguments]
        return f'eval "$({shlex.join([real, "sh", *(passed if verb in passed else [verb, *passed])])})"'
    loaded = list(filter(None, os.environ.get("LOADEDMODULES", "").split(":")))
    if verb in ("list", "avail") or (verb == "load" and not names):
        print(" ".join(known if verb == "avail" else loaded) or "No modules", file=sys.stderr)
    if verb == "is-loaded":
        return "true" if set(names) <= {*loaded, *(name.partition("/")[0] for name in loaded)} else "false"
    code = []
    for name in names[-1:] if verb in ("switch", "swap") else names if verb in _LOADING else []:
        mapped = script_for(name, known)
        if mapped is None:
            _warn_once(paths, name)
        elif name not in loaded:
            loaded.append(name)
            code += [mapped, f"export LOADEDMODULES={shlex.quote(':'.join(loaded))}"]
    if verb == "purge":
        code.append("unset LOADEDMODULES")
    return "\n".join(code)


def script_for(name: str, known: Mapping[str, str]) -> str | None:
    """`cuda` in the profile serves every version, and a script's bare `cuda` takes the first that is listed."""
    candidates = [name, name.rpartition("/")[0], *(each for each in known if each.rpartition("/")[0] == name)]
    return next((known[each] for each in candidates if each in known), None)


def _warn_once(paths: Paths, name: str) -> None:
    with open(paths.private / "unmapped-modules", "a+") as file:
        file.seek(0)
        if name not in file.read().split("\n"):
            file.write(f"{name}\n")
            fix = "If the image lacks it, map it under slurm.modules in the site profile"
            print(f"mpilaunch: module {name} is not mapped, so loading it does nothing. {fix}.", file=sys.stderr)
