"""Sets the job's command, with the operator's name for the first worker made ours."""

from __future__ import annotations

import re

from ...runtime.pod.command import shell_script
from ..draft import Draft
from .variables import Variables, settled

FIRST_WORKER = "MPILAUNCH_MASTER_ADDR"


def first_worker_pattern(draft: Draft, role: str) -> re.Pattern[str]:
    name = draft.root["metadata"]["name"].text()
    return re.compile(rf"(?<![\w-]){re.escape(name)}-{role}-0(\.[a-z0-9][-a-z0-9.]*)?(?![\w-])" if name else "(?!)")


def correct_master_address(draft: Draft, variables: Variables, host: re.Pattern[str]) -> None:
    if host.fullmatch(variables.known.get("MASTER_ADDR", "")):
        typed = variables.known.pop("MASTER_ADDR")
        draft.notes.append(f"MASTER_ADDR={typed} is the operator's name for the first worker; ranks get its address")
    for name in [name for name, value in variables.known.items() if host.search(value)]:
        draft.notes.append(f"{name} holds the operator's name for a pod, which may not resolve; use $MASTER_ADDR")


def with_our_first_worker(draft: Draft, words: list[str], host: re.Pattern[str]) -> list[str]:
    if any(host.search(word) for word in words):
        draft.notes.append("the command has the operator's name for the first worker, and gets its address instead")
    return [host.sub(f"$({FIRST_WORKER})", word) for word in words]


def set_commands(draft: Draft, origin: str, prepared: list[tuple[list[str], list[str]]]) -> None:
    """From `Variables.prepare`: every worker's command, and then the first worker's if that differs."""
    later = list(dict.fromkeys(name for _, names in prepared for name in names))
    command, *first = ([word if later else settled(word) for word in words] for words, _ in prepared)
    # The same shell, in a form that is easier to read.
    script = shell_script(command) if not later and command[:2] in (["bash", "-c"], ["/bin/bash", "-c"]) else None
    draft.keys["command"] = script if script and script.strip() and len(command) == 3 else command
    if first and command and not first[0]:
        raise draft.root["spec"].refusal("only the Workers have arguments. Give the Master its own too")
    extras = {"expand": later, "master_command": first[0] if first and first[0] != command else []}
    if origin != "MPIJob" or later:
        draft.merge("imported", {"origin": origin, **extras})
