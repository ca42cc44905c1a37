"""What a job that was written for another tool needs in its pods."""

from __future__ import annotations

import os
import re
import shutil
from pathlib import Path
from typing import Any, Callable, Mapping

from ..model import failures
from ..model.failures import JobFailedError

# In the code's folder, where the files to be placed elsewhere travel, each under its number.
FILES_FOLDER = ".mpilaunch-files"
VOLCANO_FOLDER = "/etc/volcano"
# What `host` and `pod_env` may name as $(FACT), $(FACT+N) or $(FACT-N). A pod's index counts within its Job.
POD_FACTS = ("MPILAUNCH_POD_INDEX", "MPILAUNCH_JOB_INDEX", "MPILAUNCH_PODS", "MPILAUNCH_SLOTS", "MPILAUNCH_ALL_SLOTS")


def expand(text: str, lookup: Callable[[str], str | None], literal: Callable[[str], str] = str) -> str:
    """As Kubernetes: `$(NAME)` if that is known, and `$$` for `$`. `literal` is applied to all that is not replaced."""

    def replace(match: re.Match[str]) -> str:
        value = None if match[1] is None else lookup(match[1])
        return literal("$" if match[0] == "$$" else match[0]) if value is None else value

    return re.sub(r"\$\$|\$\(([^)]*)\)|\$", replace, text)


def expanded_command(command: list[str] | str, imported: Mapping[str, Any], env: Mapping[str, str]) -> list[str] | str:
    names = imported.get("expand")
    if not names or isinstance(command, str):
        return command
    return [expand(word, lambda name: env.get(name) if name in names else None) for word in command]


def place_files(destinations: list[str], code: Path, cwd: str, pod: str) -> None:
    for number, destination in enumerate(destinations):
        source, target = code / FILES_FOLDER / str(number), Path(cwd, os.path.expanduser(destination))
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
            else:
                shutil.copy2(source, target)
        except OSError as error:
            reason = str(error.strerror or error)
            raise JobFailedError(failures.bad_directory("the file mount", destination, pod, reason)) from None
