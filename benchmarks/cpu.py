"""Which programs use the CPU until the last rank of a job runs. It explains the figures of `startup`."""

import contextlib
import os
from pathlib import Path

from tests.support.namespace import job_flags

from .common import SLOTS, fresh_namespace, report, run_parts

# By the start of a process's name. ssh, Open MPI and the wrappers live for too few clock ticks to be counted so.
GROUPS = {
    "Kubernetes": ("kube", "etcd", "containerd", "runc", "pause", "coredns"),
    "the agents": ("python3 worker",),
    "the supervisor": ("python3 launcher",),
    "the client": ("mpilaunch",),
}


def seconds_by_process():
    """Each one's name and CPU time, with that of the children it has reaped."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            name, _, rest = (folder / "stat").read_text().partition("(")[2].rpartition(")")
            verb = (folder / "cmdline").read_text(errors="replace").rstrip("\0").rpartition("\0")[2]
            found[folder.name] = f"{name} {verb}", sum(map(int, rest.split()[11:15])) / os.sysconf("SC_CLK_TCK")
    return found


def busy_seconds():
    user, nice, system, _, _, hard, soft = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + hard + soft) / os.sysconf("SC_CLK_TCK")


def measure(env, rounds, workers):
    seconds = {group: [] for group in ("all", *GROUPS, "the rest")}
    for _ in range(rounds):
        with fresh_namespace(env) as ns:
            before, began = seconds_by_process(), busy_seconds()
            flags = job_flags(workers=workers, code=None)
            job = ns.start("run", *flags, "--grace=0", "sh", "-c", "echo running; exec sleep 600")
            job.await_text("running\n", workers * SLOTS)
            seconds["all"].append(busy_seconds() - began)
            used = [(name, now - before.get(pid, ("", 0))[1]) for pid, (name, now) in seconds_by_process().items()]
        for group, names in GROUPS.items():
            seconds[group].append(sum(amount for name, amount in used if name.startswith(names)))
        seconds["the rest"].append(seconds["all"][-1] - sum(seconds[group][-1] for group in GROUPS))
    report(f"{workers} workers x {SLOTS} ranks, CPU time until the last rank runs", seconds)


def start(env, rounds):
    for workers in (8, 32):
        measure(env, rounds, workers)


if __name__ == "__main__":
    run_parts(__doc__, [start], ["mpi"])
