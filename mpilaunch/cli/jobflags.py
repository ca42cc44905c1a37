"""Gives a command one flag for each key of the Job, and hands it the Job that flags and file make together."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ..cluster.loading import asking
from ..errors import InputError
from ..formats.draft import no_cluster
from ..formats.overriding import Overrides
from ..formats.reading import read_job
from ..spec.advice import notes_on, notes_on_the_command
from ..spec.job import PATCH_KEYS, Job
from ..spec.profile import Profile, load_profile
from . import options
from .console import say
from .flagvalues import ALIASES, KEYS_WITH_FLAGS, container_of, flag_for, is_repeatable, is_switch, parse_value

_METAVARS = {
    **dict.fromkeys(("workers", "slots", "gpus", "cpus", "retries", "recoveries", "spares", "min_workers"), "N"),
    **dict.fromkeys(("memory", "shm"), "SIZE"),
    **dict.fromkeys(("code", "workdir", "log_dir"), "DIR"),
    **dict.fromkeys(
        ("time_limit", "start_timeout", "grace", "heartbeat_timeout", "ttl", "idle_timeout", "hang_timeout"), "TIME"
    ),
    **dict.fromkeys(PATCH_KEYS, "YAML"),
    **dict.fromkeys(("setup", "mpirun_args", "volumes", "tolerations", "staging"), "TEXT"),
    **dict.fromkeys(("image", "toolkit"), "IMAGE"),
    "output": "PATH",
    "output_ttl": "TIME",
    "keep": "TIME",
    "env_file": "FILE",
    "secret_env": "NAME",
    "user": "UID",
    "topology": "LABEL",
}
_FILE = Annotated[
    Path | None, typer.Option("--file", "-f", metavar="FILE", help="A job file, or any that `convert` reads.")
]
_FILE_ARGUMENT = Annotated[Path, typer.Argument(metavar="FILE")]
_COMMAND = Annotated[list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="What each rank runs.")]


def takes_job(command: Callable[..., None]) -> Callable[..., None]:
    """Replaces the function's `job` parameter with the flags. One with `overrides` gets those, and makes its own."""
    flags = {key: _option(key) for key in KEYS_WITH_FLAGS}
    declared = inspect.signature(command, eval_str=True).parameters
    own = [each for each in declared.values() if each.name not in ("job", "overrides", "name")]
    first = _FILE_ARGUMENT if command.__name__ == "convert" else options.Name if "overrides" in declared else None
    parameters = [
        *([_parameter("first", first, inspect.Parameter.empty)] if first else []),
        _parameter("command", _COMMAND),
        *([] if first else [_parameter("file", _FILE)]),
        *(each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in own),
        *(_parameter(key, annotation) for key, annotation in flags.items()),
    ]

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        values = {key: given.pop(key, None) for key in ("command", *KEYS_WITH_FLAGS)}
        overrides = {key: parse_value(key, value) for key, value in values.items() if value not in (None, [], ())}
        if "overrides" in declared:
            return command(name=given.pop("first"), overrides=Overrides(overrides, flag_for), **given)
        flags_given = list(overrides)
        file = given.pop("first" if first else "file")
        if command.__name__ == "up" or given.get("bastion"):
            if "command" in overrides:
                raise InputError("a pool has no command of its own. Start it without one, and then use `run --pool`.")
            overrides["command"] = ["true"]
        if command.__name__ == "check" and not file:
            overrides.setdefault("command", ["true"])
        # A site's images, volumes and network settings are for new pods.
        makes_pods = not given.get("local") and not given.get("pool")
        profile, cluster = (load_profile(), asking(given.get("context"))) if makes_pods else (Profile(), no_cluster)
        job = read_job(file, Overrides(overrides, flag_for), profile, cluster)
        notes = notes_for(job, flags_given, makes_pods)
        for note in notes if command.__name__ != "check" else ():
            say(note)
        command(job=job, **given)

    return _showing(with_flags, parameters)


def notes_for(job: Job, flags: Collection[str], makes_pods: bool) -> list[str]:
    notes = []
    for (group, keys), own in zip(job.groups.items() or [("", {})], job._for_each_group, strict=True):
        kept = [key for key in flags if key in keys and container_of(key) is not dict and key not in PATCH_KEYS]
        said = [f"{flag_for(key)} has no effect, since the group has its own" for key in kept]
        said += [*notes_on_the_command(own), *(notes_on(own) if makes_pods else ())]
        notes += [f"{group}: {note}" if group else note for note in said]
    return notes


def with_used_flags(command: Callable[..., None], words: Sequence[str]) -> Callable[..., None]:
    """Typer takes a while to build each flag. Help, and the hint for a misspelt one, need them all."""
    parameters = inspect.signature(command).parameters
    names = {flag_for(name): name for name in parameters} | {"-f": "file"}
    used = {word.partition("=")[0] for word in words if word.startswith("-")} - {"--"}
    if not used <= names.keys():
        return command
    unused = set(KEYS_WITH_FLAGS) - {names[flag] for flag in used}
    narrowed = functools.wraps(command)(lambda **given: command(**given))
    return _showing(narrowed, [each for each in parameters.values() if each.name not in unused])


def _showing(function: Callable[..., None], parameters: list[inspect.Parameter]) -> Callable[..., None]:
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {each.name: each.annotation for each in parameters}
    return function


def _parameter(name: str, annotation: object, default: object = None) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


@functools.cache
def _option(key: str) -> object:
    field, flag = Job.model_fields[key], flag_for(key)
    if is_switch(key):
        return Annotated[
            bool | None, typer.Option(f"{flag}/--no-{flag[2:]}", help=field.description, show_default=False)
        ]
    metavar = _METAVARS.get(key, "KEY=VALUE" if container_of(key) is dict else "NAME")
    option = typer.Option(flag, *ALIASES.get(key, []), metavar=metavar, help=field.description)
    return Annotated[list[str] | None, option] if is_repeatable(key) else Annotated[str | None, option]
