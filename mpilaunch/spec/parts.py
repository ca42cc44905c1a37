"""The job's values that have keys of their own, and their one-line forms."""

from __future__ import annotations

import re
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, model_validator

from ..runtime.model.config import POD_ROOT
from .fields import AbsolutePath, Count, ObjectName, Text

VOLUME_SOURCES = ("pvc", "host_path", "nfs", "config_map", "secret")


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        described: dict[str, Any] = handler(schema)
        handler.resolve_ref_schema(described)["type"] = ["object", "string"]
        return described


class Volume(Part):
    """Exactly one source, and where it appears. In one line: KIND:SOURCE:/MOUNT[:ro]."""

    mount: AbsolutePath
    pvc: ObjectName | None = None
    host_path: AbsolutePath | None = None
    nfs: Text | None = None
    config_map: ObjectName | None = None
    secret: ObjectName | None = None
    sub_path: Text | None = None
    read_only: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        match = re.fullmatch(r"([\w-]+):(.+):(/[^:]*)(:ro|:rw)?", value)
        spellings = {source.replace("_", ""): source for source in VOLUME_SOURCES}
        source = spellings.get(re.sub("[-_]", "", match[1].lower())) if match else None
        if not match or not source:
            kinds = ", ".join(VOLUME_SOURCES)
            raise ValueError(
                f"{value!r} is not KIND:SOURCE:/MOUNT. Write it like pvc:data:/data; the kinds are {kinds}"
            )
        return {source: match[2], "mount": match[3], "read_only": match[4] == ":ro"}

    @model_validator(mode="after")
    def _check(self) -> Volume:
        if sum(getattr(self, source) is not None for source in VOLUME_SOURCES) != 1:
            raise ValueError(f"give exactly one of {', '.join(VOLUME_SOURCES)}")
        if self.nfs is not None and not re.fullmatch(r".+:/.*", self.nfs):
            raise ValueError(f"nfs {self.nfs!r} is not SERVER:/PATH. Write it like files.example:/export")
        if self.mount.rstrip("/") == "" or f"{self.mount}/".startswith(f"{POD_ROOT}/"):
            raise ValueError(f"/ and {POD_ROOT} are taken. Mount it elsewhere")
        return self

    def holds(self, path: str) -> bool:
        return f"{path}/".startswith(self.mount.rstrip("/") + "/")


class Toleration(Part):
    """As in a pod. In one line: KEY[=VALUE][:EFFECT]."""

    key: Text | None = None
    operator: Literal["Exists", "Equal"] | None = None
    value: Text | None = None
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"] | None = None
    tolerationSeconds: Count | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        taint, _, effect = value.partition(":")
        key, equals, wanted = taint.partition("=")
        operator = "Equal" if equals else "Exists"
        return {"key": key, "operator": operator, "value": wanted or None, "effect": effect or None}
