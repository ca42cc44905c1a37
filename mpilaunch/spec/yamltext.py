"""Reads YAML that people wrote: within limits, with line numbers, and without YAML's guesses about scalars.

YAML would make `04:00:00` a number, `no` false and `1.10` into 1.1. So a scalar stays the text that was typed,
and the model decides what it means. Only under keys that hold raw Kubernetes fields do YAML's types apply.
"""

from __future__ import annotations

import codecs
import math
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from .problems import KeyPath

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 32
# Counted with every alias expanded.
MAX_VALUES = 50_000
MAX_EXPANDED_BYTES = 4 << 20

SafeLoader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


def read_mapping(
    path: Path, typed_keys: Collection[str], may_be_empty: bool = False
) -> tuple[Document, dict[str, Any]]:
    return keys_in(decode_text(read_bytes(path), path), path, typed_keys, may_be_empty)


def keys_in(
    text: str, path: Path, typed_keys: Collection[str], may_be_empty: bool = False
) -> tuple[Document, dict[str, Any]]:
    document = Document(text, str(path), typed_keys)
    if not isinstance(document.value, dict) and not (may_be_empty and document.value is None):
        raise InputError(f"{path}: expected keys such as `image:`, one on each line.")
    return document, {key: value for key, value in (document.value or {}).items() if value is not None}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}. Check the path.") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than {MAX_FILE_BYTES >> 20} MiB. Move bulky text to a file, and ship that.")
    return data


def decode_text(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise InputError(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None


class Document:
    """`value` is the content, and `lines` tells on which line each key stands."""

    def __init__(
        self, text: str, source: str, typed_keys: Collection[str] = (), typed: bool = False, many: bool = False
    ) -> None:
        """With `many`, the value is a list of all the documents."""
        self.source = source
        self.lines: dict[KeyPath, int] = {}
        self._typed_keys = typed_keys
        self._values = self._bytes = 0
        self._constructor = yaml.SafeLoader("")
        try:
            self._check_extent(text)
            roots = [node for node in yaml.compose_all(text, SafeLoader) if node.value != ""]
            if many:
                self.lines = {(index,): root.start_mark.line + 1 for index, root in enumerate(roots)}
                self.value: Any = [self._convert(root, (index,), typed) for index, root in enumerate(roots)]
                return
            if len(roots) > 1:
                raise self._error(roots[1], "a second document starts here. Keep one job in each file.")
            self.value = self._convert(roots[0], (), typed) if roots else None
        except yaml.YAMLError as error:
            raise InputError(self._syntax_problem(error, text)) from None

    def where(self, path: KeyPath) -> str:
        line = next((self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), None)
        return f"{self.source}:{line}" if line else self.source

    def _check_extent(self, text: str) -> None:
        """Before the composer, which recurses without a limit."""
        depth = 0
        for count, event in enumerate(yaml.parse(text, SafeLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            self._check_limits(event, depth, count // 2, 0)

    def _check_limits(self, node: Any, depth: int, values: int, size: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(node, f"nested more than {MAX_DEPTH} deep, or an alias contains itself. Flatten it.")
        if values > MAX_VALUES or size > MAX_EXPANDED_BYTES:
            limits = f"{MAX_VALUES} values or {MAX_EXPANDED_BYTES >> 20} MiB"
            raise self._error(node, f"more than {limits}, counting what aliases repeat. Make the file smaller.")

    def _convert(self, node: yaml.Node, path: KeyPath, typed: bool, depth: int = 0) -> Any:
        self._values += 1
        self._bytes += len(node.value)
        self._check_limits(node, depth, self._values, self._bytes)
        if not node.tag.startswith(_TAG) or node.tag.startswith(f"{_TAG}python"):
            raise self._error(node, f"the tag {node.tag} is not supported. If it is text, put it in quotes.")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path, typed, depth + 1)
        if isinstance(node, yaml.SequenceNode):
            self.lines.update({(*path, index): item.start_mark.line + 1 for index, item in enumerate(node.value)})
            return [self._convert(item, (*path, index), typed, depth + 1) for index, item in enumerate(node.value)]
        kind = node.tag.removeprefix(_TAG)
        is_a_key = len(path) < 2 or (len(path) < 4 and path[0] == "groups")
        if kind == "null" and (typed or is_a_key or node.value == ""):
            return None
        if typed and kind in ("bool", "int", "float") and ":" not in node.value:
            try:
                value = self._constructor.construct_object(node)
            except (ValueError, KeyError, IndexError):
                return node.value
            return value if not isinstance(value, float) or math.isfinite(value) else node.value
        return node.value

    def _mapping(self, node: yaml.MappingNode, path: KeyPath, typed: bool, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(
                    key, "this reads as a mapping inside a key. If it is text with {{ }}, put it in quotes."
                )
            if key.tag == f"{_TAG}merge":
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(source, yaml.MappingNode):
                        raise self._error(key, "`<<` merges mappings only. Point it at one.")
                    merged = {**self._convert(source, path, typed, depth), **merged}
                continue
            if key.value in own:
                raise self._error(key, f"{key.value}: given twice, first on line {lines[key.value]}. Keep one.")
            inner = (*path, key.value)
            lines[key.value] = self.lines[inner] = key.start_mark.line + 1
            own[key.value] = self._convert(
                value,
                inner,
                typed or (path[:1] in ((), ("slurm",), ("groups",)) and key.value in self._typed_keys),
                depth,
            )
        return {**merged, **own}

    def _error(self, node: Any, problem: str) -> InputError:
        return InputError(f"{self.source}:{node.start_mark.line + 1}: {problem}")

    def _syntax_problem(self, error: yaml.YAMLError, text: str) -> str:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            return f"{self.source}: not valid YAML: {str(error).splitlines()[0]}. Remove that character."
        line = "".join(text.splitlines()[mark.line : mark.line + 1])
        fix = "Check the indentation, and put text that has `: `, `#` or quotes in it inside quotes or after `|`."
        if "\t" in line[: len(line) - len(line.lstrip())]:
            fix = "Indent with spaces, not tabs."
        if line.startswith("```"):
            fix = "Remove the Markdown fence."
        if "\xa0" in text:
            fix = "The file has no-break spaces, as text from a web page does. Replace them with plain ones."
        if "nesting depth" in str(error):  # libyaml reads ahead, and can meet its own limit before we meet ours.
            fix = f"It is nested more than {MAX_DEPTH} deep; flatten it."
        return f"{self.source}:{mark.line + 1}: not valid YAML: {getattr(error, 'problem', '')}. {fix}"
