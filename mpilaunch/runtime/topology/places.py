"""A node's place in the network, from its labels, and the order that keeps neighbours together."""

from __future__ import annotations

import os
import zlib
from typing import Mapping, Sequence

# Below the job's own label, widest first: Kubernetes', GKE's, EKS's and NVIDIA's.
_LEVELS = (
    "topology.kubernetes.io/zone",
    *(f"cloud.google.com/gce-topology-{level}" for level in ("block", "subblock")),
    *(f"topology.k8s.aws/network-node-layer-{level}" for level in (1, 2, 3)),
    "nvidia.com/gpu.clique",
)


def digest(text: str) -> str:
    """Thousands of nodes must fit in a ConfigMap."""
    return f"{zlib.crc32(os.fsencode(text)):08x}"


def place_of(labels: Mapping[str, str], keys: Sequence[str]) -> str:
    """It begins with one word for each of the job's own keys."""
    own = [digest(labels[key]) if key in labels else "-" for key in keys]
    return " ".join([*own, *(digest(labels[key]) for key in _LEVELS if key in labels)])


def in_order(paths: Sequence[Sequence[str]]) -> list[int]:
    """Their indexes. Each branch comes where its first member stood, so the first stays first."""
    first: dict[tuple[str, ...], int] = {}
    keys = [
        [first.setdefault(tuple(path[: depth + 1]), index) for depth in range(len(path))]
        for index, path in enumerate(paths)
    ]
    return sorted(range(len(paths)), key=keys.__getitem__)
