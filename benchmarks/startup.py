"""Seconds from the start of the client's command until the last rank runs, for each contender in turn."""

import contextlib
import json
import re
import time

from tests.support import testbed
from tests.support.commands import ROOT, Background, eventually
from tests.support.namespace import job_flags

from . import baselines
from .common import SLOTS, STAMP, fresh_namespace, report, run_parts, stamps_in, until_last_rank, until_logged

IMAGE = testbed.image("mpi")
RESULTS = ROOT / "build" / "startup"


def sshd_and_mpirun(ns, workers):
    """No agent and no rendezvous: a tuned mpirun is typed on the launcher as soon as every pod is seen to run."""
    fields = '{.metadata.labels.role} {.metadata.name} {.status.phase} {.status.podIP}{"\\n"}'
    with contextlib.closing(Background("kubectl", "get", "pods", "-w", f"-o=jsonpath={fields}", env=ns.env)) as pods:

        def running(role):
            return dict(re.findall(rf"{role} (\S+) Running (\S+)\n", pods.stdout))

        began = time.time()
        ns.apply(baselines.sshd_workers("s", IMAGE, workers, ["sleep", "600"]))
        eventually(lambda: running("output") and len(running("worker")) == workers, "the pods", pause=0.05)
        launcher, addresses = min(running("output")), running("worker").values()
    mpirun = "kubectl", "exec", launcher, "--", *baselines.tuned_mpirun(addresses, SLOTS), *STAMP.split()
    with contextlib.closing(Background(*mpirun, env=ns.env)) as ranks:
        ranks.await_text("running@", workers * SLOTS)
        return max(stamps_in(ranks.stdout)) - began


CONTENDERS = {
    "mpilaunch": lambda ns, n: until_last_rank(ns, *job_flags(workers=n, code=None)),
    "bare pods": lambda ns, n: until_logged(ns, baselines.bare_pods("b", IMAGE, n, SLOTS, STAMP), n * SLOTS),
    "mpilaunch --layout job": lambda ns, n: until_last_rank(ns, *job_flags(layout="job", workers=n, code=None)),
    "sshd and mpirun alone": sshd_and_mpirun,
    "usual recipe": lambda ns, n: until_logged(
        ns, baselines.usual_recipe("r", ns.name, IMAGE, n, SLOTS, STAMP), n * SLOTS
    ),
}


def compare(env, rounds, workers, names):
    seconds = {name: [] for name in names}
    for _ in range(rounds):
        for name in names:
            with fresh_namespace(env) as ns:
                seconds[name].append(CONTENDERS[name](ns, workers))
    report(f"{workers} workers x {SLOTS} ranks, until the last rank runs", seconds)
    RESULTS.mkdir(parents=True, exist_ok=True)
    (RESULTS / f"{workers}.json").write_text(json.dumps(seconds))


def small(env, rounds):
    for workers in (2, 8):
        compare(env, rounds, workers, list(CONTENDERS))


def large(env, rounds):
    for workers in (32, 64):
        compare(env, rounds, workers, ["bare pods", "sshd and mpirun alone", "mpilaunch"])


if __name__ == "__main__":
    run_parts(__doc__, [small, large], ["mpi"])
