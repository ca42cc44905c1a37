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


def with_timings(ns, workers, own_part):
    began = time.time()
    flags = job_flags(workers=workers, code=None)
    result = ns.mpilaunch("run", *flags, "--timings", "--", *STAMP.split(), check=True, timeout=900)
    own_part.append(sum(map(float, re.findall(r"(?:rendezvous|setup|ranks) ([\d.]+) s", result.stderr))))
    return max(stamps_in(result.stdout)) - began


# The first is what the others are compared with.
CONTENDERS = {
    "sshd and mpirun alone": lambda ns, n, _: sshd_and_mpirun(ns, n),
    "mpilaunch": with_timings,
    "bare pods": lambda ns, n, _: until_logged(ns, baselines.bare_pods("b", IMAGE, n, SLOTS, STAMP), n * SLOTS),
    "mpilaunch --layout job": lambda ns, n, _: until_last_rank(ns, *job_flags(layout="job", workers=n, code=None)),
    "usual recipe": lambda ns, n, _: until_logged(
        ns, baselines.usual_recipe("r", ns.name, IMAGE, n, SLOTS, STAMP), n * SLOTS
    ),
}


def compare(env, rounds, workers, names):
    seconds, own_part = {name: [] for name in names}, []
    for _ in range(rounds):
        for name in names:
            with fresh_namespace(env) as ns:
                seconds[name].append(CONTENDERS[name](ns, workers, own_part))
    report(f"{workers} workers x {SLOTS} ranks, until the last rank runs", seconds)
    report("of that, from the last container's start", {"mpilaunch": own_part})
    RESULTS.mkdir(parents=True, exist_ok=True)
    (RESULTS / f"{workers}.json").write_text(json.dumps(seconds))


def small(env, rounds):
    compare(env, rounds, 2, list(CONTENDERS))
    compare(env, rounds, 8, list(CONTENDERS)[:-1])  # The recipe waits for the same timers at any size.


def large(env, rounds):
    for workers in (32, 64):
        compare(env, rounds, workers, list(CONTENDERS)[:3])


if __name__ == "__main__":
    run_parts(__doc__, [small, large], ["mpi"])
