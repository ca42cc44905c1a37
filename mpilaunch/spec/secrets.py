"""The values that a job takes from the user's shell and env files. They are never part of a Job."""

from __future__ import annotations

import functools
import io
import logging
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..errors import InputError
from ..runtime.model.config import SECRETS_VARIABLE
from .fields import MAX_TEXT_BYTES
from .job import Job
from .yamltext import decode_text, read_bytes


def own_secrets(job: Job) -> dict[str, str]:
    """`env` and `secret_env` win over a file, and a later file over an earlier one."""
    values = dict(job._replay.secrets)
    for path in job.env_file:
        values |= (found := dict(_read(path)))
        if not found:
            _warn_of_an_empty(path)
    values = {name: value for name, value in values.items() if name not in job.env and name not in job.secret_env}
    return values | {name: _from_the_shell(name, "secret_env") for name, source in job.secret_env.items() if not source}


def with_their_names(values: Mapping[str, str]) -> dict[str, str]:
    """So that the runtime keeps them out of the log."""
    return {**values, SECRETS_VARIABLE: " ".join(values)} if values else {}


@functools.cache
def _warn_of_an_empty(path: Path) -> None:
    logging.getLogger("mpilaunch").warning(f"warning: the env_file {path} sets no variable")


def _from_the_shell(name: str, where: str) -> str:
    if not os.environ.get(name):
        # `--secret-env $TOKEN` puts the token in the place of its name.
        is_a_name = re.fullmatch(r"[A-Z][A-Z_]*[A-Z0-9_]{0,12}|.{1,15}", name) and name not in os.environ.values()
        shown = name if is_a_name else "that variable"
        raise InputError(f"{where}: {shown} has no value in this shell. Export it, and give its name without a `$`.")
    return os.environ[name]


def _read(path: Path) -> Iterator[tuple[str, str]]:
    from dotenv.parser import parse_stream

    for entry in parse_stream(io.StringIO(decode_text(read_bytes(path), path), newline=None)):
        text = entry.original.string
        where = f"{path}:{entry.original.line + text[: len(text) - len(text.lstrip())].count(chr(10))}"
        if entry.error or (entry.key and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.-]*", entry.key)):
            raise InputError(f"{where}: this line is not NAME=VALUE. Check its name, and that its quotes are closed.")
        if entry.key and entry.value is None:
            yield entry.key, _from_the_shell(entry.key, where)
        elif entry.key and entry.value is not None:
            if "\0" in entry.value or len(entry.value.encode()) > MAX_TEXT_BYTES:
                raise InputError(f"{where}: no program can get this value, for its size or a NUL. Use a volume.")
            yield entry.key, entry.value
