"""Prints, as one line of JSON, what a rank finds around it."""

import json
import os
import resource
import socket
import sys

if "--init" in sys.argv:
    before = "RANK" in os.environ
    import mpilaunch

    world = mpilaunch.init()._asdict()
    extra = {"had_rank": before, "world": world, "imported": sorted({"torch", "mpi4py"} & set(sys.modules))}
else:
    extra = {}

facts = {
    "argv": sys.argv[1:],
    "env": dict(os.environ),
    "host": socket.gethostname(),
    "cwd": os.getcwd(),
    "uid": os.getuid(),
    "cpus": sorted(os.sched_getaffinity(0)),
    "memlock": resource.getrlimit(resource.RLIMIT_MEMLOCK),
    **extra,
}
os.write(1, json.dumps(facts).encode() + b"\n")
