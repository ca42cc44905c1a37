"""A Job as a tidy job file."""

from __future__ import annotations

import os
from typing import Any

import yaml
from pydantic import BaseModel

from ..errors import InputError
from ..spec.job import Job
from ..spec.quantities import format_duration

_DURATIONS = (
    "time_limit",
    "start_timeout",
    "grace",
    "heartbeat_timeout",
    "ttl",
    "idle_timeout",
    "hang_timeout",
    "keep",
)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        if any("\ud800" <= letter <= "\udfff" for letter in text):
            raise InputError("a job file is UTF-8, and this job has text that is not. Convert that text with iconv.")
        # Left plain or in a block, the rarer line breaks would come back as spaces or newlines.
        style = '"' if any(each in text for each in "\x85\u2028\u2029") else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def job_file(job: Job) -> str:
    """The keys that were set, in the model's order. A relative `code` is right for a file saved in this folder."""
    keys = {key: value for key, value in plain_keys(job).items() if value not in ([], {}) or key == "command"}
    if job.groups and not job.command:
        del keys["command"]
    keys.update({key: format_duration(keys[key]) for key in _DURATIONS if key in keys})
    if job.code:
        keys["code"] = os.path.relpath(job.code) if job.code.resolve().is_relative_to(os.getcwd()) else str(job.code)
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)


def plain_keys(value: Any) -> Any:
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {key: plain_keys(getattr(value, key)) for key in fields if getattr(value, key) != fields[key].default}
    if isinstance(value, list):
        return [plain_keys(item) for item in value]
    if isinstance(value, dict):
        return {key: plain_keys(item) for key, item in value.items()}
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value
