"""Gives a command one flag for each key of the Job, and hands it the Job that flags and file make together."""

from __future__ import annotations

import functools
import inspect
import os
import shlex
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from ..errors import InputError
from ..spec.advice import notes_on
from ..spec.job import Job
from ..spec.loading import PATCH_KEYS, combine
from ..spec.yamltext import Document
from .console import say

_ALIASES = {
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
_METAVARS = {
    **dict.fromkeys(("workers", "slots", "gpus", "cpus", "retries"), "N"),
    **dict.fromkeys(("memory", "shm"), "SIZE"),
    **dict.fromkeys(("code", "workdir", "log_dir"), "DIR"),
    **dict.fromkeys(("time_limit", "start_timeout", "grace", "heartbeat_timeout", "ttl", "idle_timeout"), "TIME"),
    **dict.fromkeys(PATCH_KEYS, "YAML"),
    **dict.fromkeys(("setup", "mpirun_args", "volumes", "tolerations", "staging"), "TEXT"),
    **dict.fromkeys(("image", "toolkit"), "IMAGE"),
    "output": "PATH",
    "user": "UID",
}
# Repeating these adds lines or words; the model reads a list of them.
_REPEATABLE_TEXT = ("setup", "mpirun_args")

_FILE = Annotated[Path | None, typer.Option("--file", "-f", metavar="FILE", help="A job file. Flags win over it.")]
_COMMAND = Annotated[list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="What each rank runs.")]


def flag_for(key: str) -> str:
    return "the command" if key == "command" else f"--{key.replace('_', '-')}"


def takes_job(command: Callable[..., None]) -> Callable[..., None]:
    """Replaces the function's `job` parameter with the flags."""
    flags = {key: _option(key) for key in Job.model_fields if key != "command"}
    own = [each for each in inspect.signature(command, eval_str=True).parameters.values() if each.name != "job"]
    parameters = [
        _parameter("command", _COMMAND),
        _parameter("file", _FILE),
        *(each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in own),
        *(_parameter(key, annotation) for key, annotation in flags.items()),
    ]

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        values = {key: given.pop(key) for key in Job.model_fields}
        overrides = {key: _parse(key, value) for key, value in values.items() if value not in (None, [], ())}
        if command.__name__ == "up" or given.get("bastion"):
            if "command" in overrides:
                raise InputError("a pool has no command of its own. Start it without one, and then use `run --pool`.")
            overrides["command"] = ["true"]
        # A site's images, volumes and network settings are for new pods.
        makes_pods = not given.get("local") and not given.get("pool")
        job = combine(given.pop("file"), overrides, flag_for, with_profile=makes_pods)
        for note in notes_on(job):
            say(note)
        command(job=job, **given)

    with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_flags


def _parameter(name: str, annotation: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _container(key: str) -> object:
    return None if key in PATCH_KEYS else typing.get_origin(Job.model_fields[key].annotation)


def _option(key: str) -> object:
    field, flag = Job.model_fields[key], flag_for(key)
    if field.annotation in (bool, bool | None):
        return Annotated[
            bool | None, typer.Option(f"{flag}/--no-{flag[2:]}", help=field.description, show_default=False)
        ]
    repeatable = _container(key) in (list, dict) or key in _REPEATABLE_TEXT
    metavar = _METAVARS.get(key, "KEY=VALUE" if _container(key) is dict else "NAME")
    option = typer.Option(flag, *_ALIASES.get(key, []), metavar=metavar, help=field.description)
    return Annotated[list[str] | None, option] if repeatable else Annotated[str | None, option]


def _parse(key: str, value: Any) -> Any:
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
    if _container(key) is dict:
        return dict(_pair(key, text) for text in value)
    return list(value) if isinstance(value, tuple) else value


def _pair(key: str, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if equals:
        return name, value
    if key == "env" and name in os.environ:
        return name, os.environ[name]
    hint = ", or export it first to pass this shell's value" if key == "env" else ""
    raise InputError(f"{flag_for(key)}: {text!r} has no value. Write {text}=VALUE{hint}.")
