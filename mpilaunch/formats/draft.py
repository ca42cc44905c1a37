"""A job file's keys in the making, with where each came from and what to tell the user."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..spec.arguments import are_arguments, with_arguments
from ..spec.job import Job, is_our_label
from ..spec.problems import KeyPath
from .fields import Field
from .overriding import Overrides

# Takes a kind, a name and a namespace. It gives the object, {} if there is none, and None if it cannot say.
# With no name, it tells in the same way whether the cluster has that kind.
Cluster = Callable[[str, "str | None", "str | None"], "dict[str, Any] | None"]


def no_cluster(kind: str, name: str | None, namespace: str | None) -> None:
    return None


class Draft:
    def __init__(self, root: Field, overrides: Overrides, cluster: Cluster = no_cluster) -> None:
        self.root = root
        self.others: list[Field] = []  # The file's other objects.
        self.name_as_written = self.whole_text = ""
        self._cluster = cluster
        self._read = [root]
        words = overrides.values.get("command")
        self.arguments = words if are_arguments(words) and not overrides.values.get("entrypoint") else []
        kept = {key: value for key, value in overrides.values.items() if key != "command" or not self.arguments}
        self.overrides = replace(overrides, values=kept)
        self.keys: dict[str, Any] = {}
        self.notes: list[str] = []
        self.layers: list[Job] = []  # What the site profile says for this job alone.
        self._sources: dict[str, Field] = {}

    @property
    def given_command(self) -> list[str]:
        """The one that overrides the file's, in Kubernetes' notation."""
        given = self.overrides.values.get("command")
        command = self.overrides.applied_to({}).command if given else []
        return [word.replace("$", "$$") for word in (["sh", "-c", command] if isinstance(command, str) else command)]

    def for_a_part(self) -> Draft:
        """It has its own keys, and shares the rest."""
        part = copy.copy(self)
        part.keys, part._sources = {}, {}
        return part

    def ask_the_cluster(self, kind: str, name: str | None) -> dict[str, Any] | None:
        return self._cluster(kind, name, self.chosen("namespace"))

    def also_read(self, field: Field) -> None:
        """What is not taken of it is reported."""
        self._read.append(field)

    def made_up(self, name: str, value: Any) -> Field:
        self.also_read(self.root.beside(name, value))
        return self._read[-1]

    def forget(self, key: str) -> None:
        """For an override that a reader has worked in."""
        self.overrides = replace(self.overrides, values={k: v for k, v in self.overrides.values.items() if k != key})

    def without_our_labels(self, labels: dict[str, str]) -> dict[str, str]:
        self.notes += [f"the label {key} has no effect: mpilaunch sets it" for key in labels if is_our_label(key)]
        return {key: value for key, value in labels.items() if not is_our_label(key)}

    def set(self, key: str, field: Field, value: Any = None) -> None:
        """To the field's text, unless a value is given. Nothing happens if the field is absent."""
        if field:
            self.keys[key], self._sources[key] = field.text() if value is None else value, field

    def merge(self, key: str, values: dict[str, Any]) -> None:
        if values:
            self.keys[key] = {**self.keys.get(key, {}), **values}

    def chosen(self, key: str) -> Any:
        return self.overrides.values.get(key, self.keys.get(key))

    def pass_over(self, field: Field, reason: str) -> None:
        if field:
            field.take()
            self.notes.append(f"{field.name} has no effect: {reason}")

    def job(self) -> Job:
        def where(path: KeyPath) -> str:
            return self._sources.get(str(path[0]), self.root).where

        unread = [field.name for each in self._read for field in each.left_over()]
        self.notes += [f"these have no effect here: {', '.join(unread)}"] if unread else []
        # The readers have worked a command from the command line into theirs.
        values = {key: value for key, value in self.overrides.values.items() if key != "command"}
        keys = {key: value for key, value in self.keys.items() if value is not None}
        job = replace(self.overrides, values=values).applied_to(keys, where)
        if not self.arguments:
            return job
        imported = job.imported
        # Where $(NAME) is replaced, the command is in Kubernetes' notation.
        words = [word.replace("$", "$$") if imported and imported.expand else word for word in self.arguments]
        if imported and imported.master_command:
            imported = imported.model_copy(update={"master_command": with_arguments(imported.master_command, words)})
        return job.model_copy(update={"command": with_arguments(job.command, words), "imported": imported})
