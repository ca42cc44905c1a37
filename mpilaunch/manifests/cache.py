"""Keeps what is derived from mpilaunch's own files beside its bytecode, and on the same terms: only if it may."""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import os
import secrets
import sys
from pathlib import Path

_FOLDER = Path(importlib.util.cache_from_source(__file__)).parent
_DIGEST = hashlib.sha256().digest_size


def recall(name: str, made_from: bytes) -> bytes | None:
    with contextlib.suppress(OSError):
        stored = (_FOLDER / name).read_bytes()
        if stored == _sealed(stored[_DIGEST:], made_from):
            return stored[_DIGEST:]
    return None


def remember(name: str, made_from: bytes, content: bytes) -> None:
    if sys.dont_write_bytecode:
        return
    partial = _FOLDER / f"{name}.{secrets.token_hex(4)}"
    try:
        partial.write_bytes(_sealed(content, made_from))
        os.replace(partial, _FOLDER / name)
    except OSError:
        with contextlib.suppress(OSError):
            partial.unlink()


def _sealed(content: bytes, made_from: bytes) -> bytes:
    return hashlib.sha256(made_from + content).digest() + content
