"""Seconds from the start of the client's command until the last rank runs, for each contender in turn."""

import argparse
import contextlib
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.support import testbed
from tests.support.commands import eventually
from tests.support.namespace import Namespace, job_flags

from . import baselines

SLOTS = 2
# Pods share this machine's clock, so a rank can say for itself when it ran.
STAMP = "date +running@%s.%N"


def stamps_in(text):
    return [float(stamp) for stamp in re.findall(r"running@([\d.]+)", text)]


def with_mpilaunch(layout):
    def contender(ns, workers):
        flags = job_flags(layout=layout, workers=workers, slots=SLOTS, code=None)
        began = time.time()
        stamps = stamps_in(ns.mpilaunch("run", *flags, *STAMP.split(), check=True).stdout)
        assert len(stamps) == workers * SLOTS
        return max(stamps) - began

    return contender


def with_kubectl(build):
    def contender(ns, workers):
        manifests = build(ns, workers)
        began = time.time()
        ns.apply(manifests)

        def all_stamps():
            time.sleep(2)  # Asking costs CPU that the pods need.
            stamps = stamps_in(ns.kubectl("logs", "-l", "role=output", "--tail=-1", check=False).stdout)
            return len(stamps) == workers * SLOTS and stamps

        return max(eventually(all_stamps, "the ranks", timeout=600)) - began

    return contender


IMAGE = testbed.image("mpi")
CONTENDERS = {
    "bare pods": with_kubectl(lambda ns, workers: baselines.bare_pods("b", IMAGE, workers, SLOTS, STAMP)),
    "mpilaunch": with_mpilaunch("statefulset"),
    "mpilaunch --layout job": with_mpilaunch("job"),
    "usual recipe": with_kubectl(
        lambda ns, workers: baselines.usual_recipe("r", ns.name, IMAGE, workers, SLOTS, STAMP)
    ),
}


@contextlib.contextmanager
def fresh_namespace(env):
    """New names for DNS, and no pod of it left to disturb the next measurement."""
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Namespace(env, Path(folder))) as ns:
        yield ns
        ns.kubectl("delete", "jobs,statefulsets", "--all")
        eventually(lambda: not ns.get("pods")["items"], "the pods to go", pause=0.5)


def summary(seconds):
    return f"{statistics.median(seconds):6.2f} s  ({min(seconds):.2f} to {max(seconds):.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, nargs="+", default=[2, 8])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--without-recipe", action="store_true", help="skip the slow contender")
    args = parser.parse_args()
    contenders = {name: run for name, run in CONTENDERS.items() if name != "usual recipe" or not args.without_recipe}
    with testbed.running(["mpi"]) as env:
        for workers in args.workers:
            seconds = {name: [] for name in contenders}
            for _ in range(args.rounds):
                for name, contender in contenders.items():
                    with fresh_namespace(env) as ns:
                        seconds[name].append(contender(ns, workers))
            print(f"{workers} workers x {SLOTS} ranks, median of {args.rounds}")
            ours = statistics.median(seconds["mpilaunch"])
            for name, measured in seconds.items():
                print(
                    f"  {name:24}{summary(measured)}  {statistics.median(measured) / ours:5.2f} x mpilaunch", flush=True
                )


if __name__ == "__main__":
    main()
