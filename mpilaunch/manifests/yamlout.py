"""Writes YAML that every parser reads alike."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

import yaml

# YAML forbids these, or takes them for line breaks, even inside quotes.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# Go's parser, which kubectl uses, finds numbers and booleans where PyYAML sees text: 1e3, 0o7, y.
_SURELY_TEXT = re.compile(r"(?!(y|n|yes|no|on|off|true|false|null)$)[a-z/][\w./-]*", re.IGNORECASE | re.ASCII)


def to_json(value: object) -> str:
    """JSON that is also YAML. Escapes of surrogate pairs are not, so other characters are left as they are."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if _SURELY_TEXT.fullmatch(text) else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def dump(objects: Iterable[dict[str, Any]]) -> str:
    return yaml.dump_all(objects, Dumper=_Dumper, sort_keys=False, width=1 << 30)
