"""`render`, `convert`, `keys` and `schema`: the commands that need no cluster."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from ..errors import InputError
from ..spec.fields import check_namespace, check_object_name
from ..spec.job import Job
from . import options
from .jobflags import takes_job


@takes_job
def render(
    job: Job,
    bastion: Annotated[bool, typer.Option("--bastion", help="A pool's, as `up` makes them.")] = False,
    context: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Print a job's manifests, for `kubectl apply -f -` or for git."""
    from ..manifests import rendering

    print(rendering.render(job, bastion=bastion), end="")


@takes_job
def convert(job: Job) -> None:
    """Print a batch script, or another tool's job such as an MPIJob or a JobSet, as a job file."""
    from ..formats.writing import job_file

    print(job_file(job), end="")


def keys(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The Secret's name.")], namespace: options.Namespace = None
) -> None:
    """Print a Secret with new keys, for use with --secret NAME."""
    from ..manifests.rendering import render_keys

    try:
        print(render_keys(check_object_name(name), namespace and check_namespace(namespace)), end="")
    except ValueError as error:
        raise InputError(f"{error}.") from None


def schema() -> None:
    """Print the JSON Schema of a job file."""
    from ..spec.groups import KEYS_OF_A_GROUP

    keys = {**Job.model_json_schema(), "anyOf": [{"required": [key]} for key in ("command", "entrypoint", "groups")]}
    del keys["required"]
    own = {key: {"$ref": f"#/properties/{key}"} for key in KEYS_OF_A_GROUP}
    service = {"type": "boolean", "description": "It runs until the other groups end."}
    group = {"type": ["object", "null"], "properties": {"service": service, **own}, "additionalProperties": False}
    keys["properties"]["groups"]["additionalProperties"] = group
    print(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **keys}, indent=2))
