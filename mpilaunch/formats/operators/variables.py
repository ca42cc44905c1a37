"""A container's variables and command, with `$(NAME)` expanded as early as its value is known."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from ...runtime.pod.imported import expand
from ..fields import Field


def escaped(text: str) -> str:
    return text.replace("$", "$$")


class Variables:
    def __init__(self, container: Field, overridden: dict[str, str], labels: Mapping[str, str]) -> None:
        """`labels` are those that the operator would give all of these pods."""
        self._labels = labels
        self.known: dict[str, str] = {}
        self.secrets: dict[str, str] = {}
        self.late: dict[str, dict[str, Any]] = {}  # Entries that only the kubelet can work out.
        self.has_unknown_names = bool(container["envFrom"])
        for entry in container["env"].each():
            self._add(entry["name"].text(), entry, overridden)

    def forget(self, name: str) -> bool:
        removed = [table.pop(name, None) for table in (self.known, self.secrets, self.late)]
        return any(value is not None for value in removed)

    def entries(self) -> list[dict[str, Any]]:
        """All of them, as a pod has them."""
        known = [{"name": name, "value": escaped(value)} for name, value in self.known.items()]
        references = {
            name: dict(zip(("name", "key"), to.split("/", 1), strict=True)) for name, to in self.secrets.items()
        }
        secrets = [{"name": name, "valueFrom": {"secretKeyRef": to}} for name, to in references.items()]
        return [*known, *secrets, *self.late.values()]

    def prepare(self, words: list[str], operators: Collection[str] = ()) -> tuple[list[str], list[str]]:
        """The words, still in Kubernetes' notation, and the names that are left for later."""
        later: dict[str, None] = {}

        def lookup(name: str) -> str | None:
            if name in self.known and name not in operators:
                return escaped(self.known[name])
            is_certain = name in operators or name in self.secrets or name in self.late
            if is_certain or (self.has_unknown_names and re.fullmatch(r"[-.\w]+", name)):
                later[name] = None
                return f"$({name})"
            return None

        return [expand(word, lookup, escaped) for word in words], list(later)

    def take_what_differs_by_pod(self, fields: Mapping[str, str]) -> dict[str, str]:
        """The kubelet cannot work these out, since our pods have other labels."""
        per_pod = {}
        for name, entry in list(self.late.items()):
            if "value" in entry or field_of(entry) in fields:
                per_pod[name] = entry["value"] if "value" in entry else fields[field_of(entry)]
                del self.late[name]
        return per_pod

    def _add(self, name: str, entry: Field, overridden: dict[str, str]) -> None:
        source = entry["valueFrom"]
        (value,), later = self.prepare([entry["value"].text()])
        self.forget(name)
        secret = source["secretKeyRef"]
        if name in overridden:
            source.take()
            self.known[name] = str(overridden[name])
        elif secret and set(secret.names()) == {"name", "key"}:
            self.secrets[name] = f"{secret['name'].text()}/{secret['key'].text()}"
        elif (key := field_of({"valueFrom": source.value or {}})) in self._labels:
            source.take()
            self.known[name] = self._labels[key]
        elif source:
            # The container has another name here, and by default the field means its own.
            kept = {kind: dict(source[kind].value or {}) for kind in source.take() if source[kind].names()}
            kept.get("resourceFieldRef", {}).pop("containerName", None)
            self.late[name] = {"name": name, "valueFrom": kept}
        elif later:
            self.late[name] = {"name": name, "value": value}
        else:
            self.known[name] = settled(value)


def field_of(entry: dict[str, Any]) -> str:
    """What a variable's fieldRef names: the key of a label or an annotation, or else a path."""
    path = str(entry.get("valueFrom", {}).get("fieldRef", {}).get("fieldPath", ""))
    return re.sub(r"""^metadata\.(labels|annotations)\[['"]?|['"]?\]$""", "", path)


def settled(word: str) -> str:
    """For one that waits for no variable."""
    return expand(word, lambda name: None)
