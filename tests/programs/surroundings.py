"""Rank 0 prints, as JSON, the MPI and what each rank of its world has. With `await`, once SIGUSR1 has come."""

import json
import os
import resource
import signal
import sys
import time
from pathlib import Path

from mpi4py import MPI

world, signals = MPI.COMM_WORLD, []
signal.signal(signal.SIGUSR1, lambda *_: signals.append(1))
if sys.argv[1:] == ["await"]:
    world.barrier()
    if not world.rank:
        Path("up").touch()
    while not signals:
        time.sleep(0.05)
own = {
    "host": os.uname().nodename.rpartition("-")[2],
    "stack": resource.getrlimit(resource.RLIMIT_STACK)[0] >> 10,
    "umask": os.umask(0),
    "cpus": sorted(os.sched_getaffinity(0)),
    "signals": len(signals),
    **{name: os.environ.get(name) for name in ("RANK", "MINE", "OMP_NUM_THREADS")},
}
ranks = world.gather(own)
if ranks:
    print(json.dumps({"mpi": MPI.get_vendor()[0], **{key: [each[key] for each in ranks] for key in own}}), flush=True)
