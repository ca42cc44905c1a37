"""The part of a Job that only a Slurm job has."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, WithJsonSchema, field_validator

from ..runtime.slurm.semantics import values
from ..runtime.slurm.semantics.dependencies import parse_dependency
from ..runtime.slurm.semantics.errors import SlurmError
from .fields import Count, Text


def _any_encoding(value: object) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise ValueError("expected text with no NUL character")
    return value


# Bytes that are not UTF-8 stand in it as surrogates: old scripts have Latin-1 comments.
RawText = Annotated[str, PlainValidator(_any_encoding), WithJsonSchema({"type": "string"})]


class Component(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    options: dict[str, Text] = {}
    cpus: Count = Field(default=0, ge=0)  # On each node. 0 for whole nodes of a size that nobody has told us.

    @field_validator("options")
    @classmethod
    def _be_readable(cls, options: dict[str, str]) -> dict[str, str]:
        try:
            values.check(options)
            parse_dependency(options.get("dependency", ""))
        except SlurmError as error:
            raise ValueError(str(error).rstrip(".")) from None
        return options


class Sbatch(Component):
    """`convert` writes it. The pods' size comes from the Job's own keys, and what Slurm shows of it from these."""

    script: RawText = ""
    begin: float | None = None
    env: dict[str, RawText] = {}
    user: Text = ""
    submit_dir: Text = ""
    submit_host: Text = ""
    modules: dict[str, Text] = {}
    components: list[Component] = []  # Of a heterogeneous job, after the first. Each is one of the job's groups.
