"""Turns pydantic's findings into one message that names the key and the fix."""

from __future__ import annotations

import difflib
import re
import typing
from typing import Any

from pydantic import BaseModel, ValidationError

from ..errors import InputError

KeyPath = tuple[str | int, ...]

# What other tools call these keys.
SYNONYMS = {
    "nodes": "workers",
    "num_nodes": "workers",
    "nnodes": "workers",
    "replicas": "workers",
    "nproc_per_node": "slots",
    "ntasks_per_node": "slots",
    "gpus_per_node": "gpus",
    "environment": "env",
    "envs": "env",
    "cmd": "command",
    "args": "command",
    "run": "command",
    "mem": "memory",
    "time": "time_limit",
    "timeout": "time_limit",
    "mount_path": "mount",
}
_EXPECTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "path": "a path",
    "list": "a list, with a `- ` before each item",
    "dict": "a mapping, with a `NAME: value` on each line",
    "model": "a mapping of keys to values",
}
_BOUNDS = {"greater_than_equal": "at least", "greater_than": "more than", "less_than_equal": "at most"}


class KeyConflictError(ValueError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


class InvalidJobError(InputError):
    """Knows its key, so that whoever read the job can say where that key was written."""

    def __init__(self, path: KeyPath, problem: str) -> None:
        self.path = path
        self.problem = problem if problem.endswith("?") else f"{problem}."
        super().__init__(f"{self.key}: {self.problem}")

    @property
    def key(self) -> str:
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part[:80]}" for part in self.path).lstrip(".")

    @classmethod
    def from_validation(cls, error: ValidationError, model: type[BaseModel]) -> InvalidJobError:
        # A misspelt key also shows as a missing one, and a union reports its best branch as a value error.
        finding: Any = min(
            error.errors(), key=lambda each: (each["type"] != "extra_forbidden", each["type"] == "missing")
        )
        path = tuple(part for part in finding["loc"] if not re.search(r"\[|^(str|int)$", str(part)))
        cause = finding.get("ctx", {}).get("error")
        if isinstance(cause, KeyConflictError):
            return cls((cause.key,), str(cause))
        return cls(path, str(cause) if isinstance(cause, ValueError) else _explain(finding, path, model))


def _explain(finding: Any, path: KeyPath, model: type[BaseModel]) -> str:
    kind, given = finding["type"], repr(finding["input"])[:80]
    if kind == "extra_forbidden":
        return unknown_key(str(path[-1]), _keys_at(path[:-1], model))
    if kind == "missing":
        return (
            "it is required. Set it in the job file, or put it after `--`"
            if len(path) == 1
            else "it is required. Add it"
        )
    if kind in _BOUNDS:
        return (
            f"{given.strip(chr(39))} is out of range. Make it {_BOUNDS[kind]} {next(iter(finding['ctx'].values())):g}"
        )
    if kind == "literal_error":
        return f"{given} is not known. Use {finding['ctx']['expected']}"
    if kind == "string_unicode":
        return "this is not valid UTF-8. Pass such bytes in a file"
    expected = _EXPECTED.get(kind.partition("_")[0])
    return f"expected {expected}, not {given}" if expected else str(finding["msg"])


def unknown_key(key: str, known: list[str]) -> str:
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])|[- ]", "_", key.strip()).lower()
    near = [SYNONYMS[plain]] if SYNONYMS.get(plain) in known else difflib.get_close_matches(plain, known, 1)
    others = f"The keys here are {', '.join(known)}" if len(known) < 12 else "`mpilaunch schema` lists them all"
    return f"unknown key. Did you mean {near[0]!r}?" if near else f"unknown key. {others}"


def _keys_at(path: KeyPath, model: type[BaseModel]) -> list[str]:
    if path:
        annotation: Any = model.model_fields[str(path[0])].annotation
        model = next(iter(typing.get_args(annotation)), annotation)
        model = getattr(model, "__origin__", model)
    return list(model.model_fields)
