"""squeue and sacct with 1,000 jobs, and the pods that those hold while they wait."""

import functools
import time

from tests.support.commands import eventually
from tests.support.slurm import SlurmUser

from .common import fresh_namespace, report, run_parts

JOBS = 1000


def compare(title, user, rounds):
    typed = functools.partial(user.type, check=True)
    contenders = {
        "kubectl get jobs -o json": lambda: user.ns.kubectl("get", "jobs", "-o", "json"),
        "squeue": lambda: typed("squeue"),
        "sacct": lambda: typed("sacct"),
    }
    seconds = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, ask in contenders.items():
            began = time.monotonic()
            ask()
            seconds[name].append(time.monotonic() - began)
    report(f"{len(user.states('--array')):,} jobs, {title}; pods: {len(user.ns.api.list_metadata('Pod'))}", seconds)


def polling(env, rounds):
    with fresh_namespace(env) as ns:
        user, began = SlurmUser(ns), time.monotonic()
        array = user.submit("true", f"--array=1-{JOBS}", "--begin=now+1day")
        print(f"sbatch took {time.monotonic() - began:.1f} s", flush=True)
        eventually(lambda: ns.api.list_metadata("Pod"), "the gate")
        compare("waiting", user, rounds)
        user.type("scancel", array, check=True, timeout=600)
        compare("cancelled", user, rounds)
        user.type("delete", array, check=True, timeout=600)


if __name__ == "__main__":
    run_parts(__doc__, [polling], ["mpi"])
