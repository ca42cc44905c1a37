"""Reads back what manifests/origin.py has stored with a job."""

from __future__ import annotations

import base64
import json
from typing import Any

from ...runtime.model.podstate import KEYS_ANNOTATION, STAMP_LABEL, SUBMISSION_LABEL, SWEEP_LABEL
from ..kube.api import Api, Object
from .snapshot import Snapshot


def keys_of(api: Api, snapshot: Snapshot) -> dict[str, Any] | None:
    """None for a job of an older release, or one whose keys were too long."""
    config = _part_of(api, snapshot, "ConfigMap", "config") or {}
    stored = config.get("metadata", {}).get("annotations", {}).get(KEYS_ANNOTATION)
    return dict(json.loads(stored)) if stored else None


def files_of(api: Api, snapshot: Snapshot, kind: str, part: str) -> dict[str, bytes] | None:
    """Empty if the job has no such ConfigMap or Secret, and None if it has been deleted."""
    if f'"{_name_of(snapshot, part)}"' not in json.dumps(snapshot.job["spec"]) + json.dumps(snapshot.statefulsets):
        return {}
    found = _part_of(api, snapshot, kind, part)
    encoded = found and found.get("data" if kind == "Secret" else "binaryData")
    return {name: base64.b64decode(data) for name, data in encoded.items()} if encoded else None


def _part_of(api: Api, snapshot: Snapshot, kind: str, part: str) -> Object | None:
    return api.get(kind, _name_of(snapshot, part))


def _name_of(snapshot: Snapshot, part: str) -> str:
    labels, slurm = snapshot.job["metadata"]["labels"], snapshot.shape.slurm
    is_an_element = SWEEP_LABEL in labels or (SUBMISSION_LABEL in labels and slurm and slurm["index"] is not None)
    family = snapshot.name.rpartition("-")[0] if is_an_element else snapshot.name
    return f"{family}-{snapshot.job['spec']['template']['metadata']['labels'].get(STAMP_LABEL)}-{part}"
