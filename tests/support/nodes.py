"""Flags that put a job's pods on the node whose link can be cut, and leave their replacements to the scheduler."""

import json

from . import testbed

TOLERATIONS = [{"key": key, "operator": "Exists"} for key in (testbed.SPARE_TAINT, testbed.GPU_TAINT)]
_HOST = "kubernetes.io/hostname"
_WORKERS = {"topologyKey": _HOST, "labelSelector": {"matchLabels": {"mpilaunch/role": "worker"}}}
QUICK = ["--heartbeat-timeout=8s", "--grace=2s"]


def preferring(node):
    term = {"weight": 100, "preference": {"matchExpressions": [{"key": _HOST, "operator": "In", "values": [node]}]}}
    return {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [term]}}


def on_every_node(layout, way):
    """Three worker pods, one on each node. `way` is how the job is to survive: replace, spare, shrink or launcher."""
    is_first_there = way == "spare" or (way == "launcher" and layout == "job")
    spec = {"tolerations": TOLERATIONS, "affinity": preferring(testbed.SPARE_NODE if is_first_there else "node1")}
    if way == "shrink":  # Then there is no room elsewhere.
        spec["affinity"]["podAntiAffinity"] = {"requiredDuringSchedulingIgnoredDuringExecution": [_WORKERS]}
    else:
        evenly = {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "nodeTaintsPolicy": "Honor"}
        spec["topologySpreadConstraints"] = [{**_WORKERS, **evenly}]
    sizes = {"spare": ["--workers=2", "--spares=1"], "shrink": ["--workers=3", "--min-workers=2"]}
    flags = [*sizes.get(way, ["--workers=3"]), f"--worker-patch={json.dumps({'spec': spec})}"]
    if way == "launcher" and layout == "statefulset":
        there = {"tolerations": TOLERATIONS, "affinity": preferring(testbed.SPARE_NODE)}
        flags.append(f"--launcher-patch={json.dumps({'spec': there})}")
    return flags


def assert_attempts_took_turns(journal):
    """Returns the restart counts that steady.py wrote there."""
    restarts = list(map(int, journal.read_text().split()))
    assert restarts == sorted(restarts), "two attempts ran at once"
    return restarts
