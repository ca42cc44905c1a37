"""Reads a job, and answers what its file leaves to the cluster, such as a TrainJob's runtime."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ..errors import MpilaunchError
from ..formats.draft import Cluster
from ..formats.overriding import Overrides
from ..formats.reading import read_job
from ..spec.job import Job
from ..spec.profile import load_profile


def load_job(path: str | os.PathLike[str] | None = None, /, **overrides: Any) -> Job:
    """The site profile, then the file, then the keyword arguments. Mappings such as `env` merge key by key."""
    return read_job(None if path is None else Path(path), Overrides(overrides), load_profile(), asking(None))


def asking(context: str | None) -> Cluster:
    def ask(kind: str, name: str | None, namespace: str | None) -> dict[str, Any] | None:
        from .job import connect

        try:
            api = connect(namespace, context)
            return (api.get(kind, name) or {}) if name else {"kind": kind} if api.has(kind) else {}
        except MpilaunchError:  # A file can be read with no cluster at all.
            return None

    return ask
