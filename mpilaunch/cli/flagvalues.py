"""The flag for each key of the Job, and how its text is read."""

from __future__ import annotations

import os
import shlex
import typing
from typing import Any

from ..errors import InputError
from ..spec.job import PATCH_KEYS, Job
from ..spec.yamltext import Document

KEYS_WITH_FLAGS = [
    key for key in Job.model_fields if key not in ("command", "groups", "one_world", "sbatch", "imported")
]
ALIASES = {
    "namespace": ["-n"],
    "env": ["-e"],
    "volumes": ["--volume", "-v"],
    "labels": ["--label"],
    "annotations": ["--annotation"],
    "tolerations": ["--toleration"],
    "resources": ["--resource"],
    "networks": ["--network"],
    "image_pull_secrets": ["--image-pull-secret"],
    "env_from_secrets": ["--env-from-secret"],
}
# Repeating these adds lines or words; the model reads a list of them.
_REPEATABLE_TEXT = ("setup", "mpirun_args", "output")


def flag_for(key: str) -> str:
    return "the command" if key == "command" else f"--{key.replace('_', '-')}"


def container_of(key: str) -> object:
    return None if key in PATCH_KEYS else typing.get_origin(Job.model_fields[key].annotation)


def is_switch(key: str) -> bool:
    return Job.model_fields[key].annotation in (bool, bool | None)


def is_repeatable(key: str) -> bool:
    return container_of(key) in (list, dict) or key in _REPEATABLE_TEXT


def parse_value(key: str, value: Any) -> Any:
    flag = flag_for(key)
    if key in PATCH_KEYS:
        return Document(value, flag, typed=True).value
    if key == "mpirun_args":
        try:
            return [word for text in value for word in shlex.split(text)]
        except ValueError as error:
            raise InputError(f"{flag}: {str(error).lower()}. Quote it as for a shell.") from None
    if key in ("volumes", "tolerations"):
        return [Document(text, flag).value if text.startswith("{") else text for text in value]
    if container_of(key) is dict:
        return dict(_pair(key, text) for text in value)
    return list(value) if isinstance(value, tuple) else value


def _pair(key: str, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if equals or key == "secret_env":
        return name, value
    if key == "env" and name in os.environ:
        return name, os.environ[name]
    hint = ", or export it first to pass this shell's value" if key == "env" else ""
    raise InputError(f"{flag_for(key)}: {text!r} has no value. Write {text}=VALUE{hint}.")
