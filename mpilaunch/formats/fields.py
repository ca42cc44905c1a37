"""Another tool's YAML, taken apart field by field, so that whatever was not taken can be reported."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ..errors import InputError
from ..spec.problems import KeyPath
from ..spec.yamltext import Document


def documents_in(text: str, source: str) -> list[Field]:
    as_typed, as_written = (Document(text, source, typed=typed, many=True) for typed in (True, False))
    pairs = enumerate(zip(as_typed.value, as_written.value, strict=True))
    return [Field(as_written, (index,), value, written) for index, (value, written) in pairs]


class Field:
    """One that is absent is false, and so are all below it. `text` keeps `1.10` and `010` as they were typed."""

    def __init__(self, document: Document, path: KeyPath, value: Any, written: Any) -> None:
        self.value = value
        self.path = path
        self._document = document
        self._written = written
        self._children: dict[str | int, Field] = {}
        self._taken = False

    def __bool__(self) -> bool:
        return self.value not in (None, {}, [])

    def __getitem__(self, key: str) -> Field:
        if key not in self._children:
            present = key in self.names()
            value, written = (self.value[key], self._written[key]) if present else (None, None)
            self._children[key] = Field(self._document, (*self.path, key), value, written)
        return self._children[key]

    @property
    def name(self) -> str:
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part[:80]}" for part in self.path[1:]).lstrip(".")

    @property
    def where(self) -> str:
        return self._document.where(self.path)

    def beside(self, name: str, value: Any) -> Field:
        """For what the file stands for, such as a runtime that it names."""
        return Field(self._document, (self.path[0], name), value, value)

    def names(self) -> list[str]:
        self._expect(dict, "a mapping")
        return list(self.value or ())

    def each(self) -> list[Field]:
        self._expect(list, "a list")
        for index, value in enumerate(self.value or ()):
            self._children.setdefault(index, Field(self._document, (*self.path, index), value, self._written[index]))
        return list(self._children.values())

    def take(self) -> Any:
        self._taken = True
        return self.value

    def text(self) -> str:
        if isinstance(self.take(), dict | list):
            raise self.refusal("expected text here. Put the value in quotes")
        return "" if self.value is None else str(self._written)

    def texts(self) -> dict[str, str]:
        return {name: self[name].text() for name in self.names()}

    def words(self) -> list[str]:
        return [each.text() for each in self.each()]

    def count(self, default: int) -> int:
        if self and not re.fullmatch(r"[0-9]{1,9}", self.text()):
            raise self.refusal(f"{self.text()[:80]!r} is not a whole number. Write it like 2")
        return int(self.text()) if self else default

    def refusal(self, problem: str) -> InputError:
        return InputError(f"{self.where}: {self.name or 'the document'}: {problem}.")

    def left_over(self) -> Iterator[Field]:
        if self._taken or not self:
            return
        if not self._children:
            yield self
            return
        for child in self.each() if isinstance(self.value, list) else [self[name] for name in self.names()]:
            yield from child.left_over()

    def _expect(self, kind: type, what: str) -> None:
        if self.value is not None and not isinstance(self.value, kind):
            raise self.refusal(f"expected {what} here. Check the indentation")
