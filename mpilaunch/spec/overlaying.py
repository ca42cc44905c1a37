"""Lays one set of a job's keys over another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any


def overlay(keys: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(keys)
    for key, value in overrides.items():
        both_map = isinstance(value, dict) and isinstance(keys.get(key), dict)
        merged[key] = {**keys[key], **value} if both_map else value
    return merged


def deep_overlay(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return {**base, **{key: deep_overlay(base.get(key), value) for key, value in over.items()}}
    return over


def without_rivals(merged: Mapping[str, Any], upper: Mapping[str, Any]) -> dict[str, Any]:
    """The upper keys may give in one way a variable that the lower give in the other."""
    return {
        key: {name: value for name, value in merged[key].items() if name not in upper.get(rival, ())}
        for key, rival in (("env", "secret_env"), ("secret_env", "env"))
        if key in merged
    }
