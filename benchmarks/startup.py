"""Seconds from the start of the client's command until the last rank runs, for each contender in turn."""

import json

from tests.support import testbed
from tests.support.commands import ROOT
from tests.support.namespace import job_flags

from . import baselines
from .common import SLOTS, STAMP, fresh_namespace, report, run_parts, until_last_rank, until_logged

IMAGE = testbed.image("mpi")
RESULTS = ROOT / "build" / "startup"
CONTENDERS = {
    "mpilaunch": lambda ns, n: until_last_rank(ns, *job_flags(workers=n, code=None)),
    "bare pods": lambda ns, n: until_logged(ns, baselines.bare_pods("b", IMAGE, n, SLOTS, STAMP), n * SLOTS),
    "mpilaunch --layout job": lambda ns, n: until_last_rank(ns, *job_flags(layout="job", workers=n, code=None)),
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
        compare(env, rounds, workers, ["bare pods", "mpilaunch"])


if __name__ == "__main__":
    run_parts(__doc__, [small, large], ["mpi"])
