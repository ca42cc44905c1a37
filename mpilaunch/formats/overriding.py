"""The values that win over a file's: flags, or keyword arguments."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..errors import InputError
from ..spec.arguments import are_arguments, with_arguments
from ..spec.job import Job
from ..spec.overlaying import overlay
from ..spec.problems import InvalidJobError, KeyPath


@dataclass(frozen=True)
class Overrides:
    values: Mapping[str, Any] = field(default_factory=dict)
    name_of: Callable[[str], str] = str

    def _laid_over(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        merged, words = overlay(keys, self.values), self.values.get("command")
        if keys.get("groups") and are_arguments(words) and not keys.get("command"):
            raise InputError("each group has its own command, so these arguments have no place. Edit the file.")
        # There the command is arguments anyway.
        if keys.get("command") and not merged.get("entrypoint") and are_arguments(words):
            merged["command"] = with_arguments(Job(command=keys["command"]).command, words)
        return merged

    def applied_to(self, keys: Mapping[str, Any], where: Callable[[KeyPath], str] | None = None) -> Job:
        """An error names the override, or else the place that `where` gives for the key."""
        try:
            return Job(**self._laid_over(keys))
        except InvalidJobError as error:
            key, inner = str(error.path[0]), error.path[1:2]
            given = self.values.get(key)
            overridden = key in self.values and not (isinstance(given, dict) and inner and inner[0] not in given)
            if where and not overridden:
                raise InputError(f"{where(error.path)}: {error}") from None
            raise InputError(f"{self.name_of(key)}{error.key.removeprefix(key)}: {error.problem}") from None
