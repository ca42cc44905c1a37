"""What the benchmarks share."""

import argparse
import contextlib
import os
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.support import testbed
from tests.support.commands import eventually
from tests.support.namespace import Namespace

SLOTS = 2
# Pods share this machine's clock, so a rank can say for itself when it ran.
STAMP = "date +running@%s.%N"


def stamps_in(text, event="running"):
    return [float(stamp) for stamp in re.findall(rf"{event}@([\d.]+)", text)]


def until_last_rank(ns, *flags, command=None):
    began = time.time()
    result = ns.mpilaunch("run", *flags, "--", *(command or STAMP.split()), check=True, timeout=900)
    return max(stamps_in(result.stdout)) - began


def until_logged(ns, manifests, ranks):
    began = time.time()
    ns.apply(manifests)

    def all_stamps():
        time.sleep(2 + ranks / 8)  # Asking costs CPU that the pods need.
        stamps = stamps_in(ns.kubectl("logs", "-l", "role=output", "--tail=-1", check=False).stdout)
        return len(stamps) == ranks and stamps

    return max(eventually(all_stamps, "the ranks", timeout=600)) - began


@contextlib.contextmanager
def fresh_namespace(env):
    """New names for DNS, and no pod of it left to disturb the next measurement."""
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Namespace(env, Path(folder))) as ns:
        yield ns
        ns.kubectl("delete", "jobs,statefulsets", "--all")
        eventually(lambda: not ns.api.list_metadata("Pod"), "the pods to go", pause=0.5)


def report(title, seconds):
    print(title)
    first = statistics.median(next(iter(seconds.values())))
    for name, each in seconds.items():
        median, spread = statistics.median(each), f"{min(each):.2f} to {max(each):.2f}, {len(each)} runs"
        print(f"  {name:28}{median:6.2f} s  ({spread})  {median / first:5.2f} x the first", flush=True)


def run_parts(description, parts, images):
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--parts", nargs="+", choices=by_name, default=list(by_name))
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed client has its bytecode.
    with testbed.running(images) as env:
        for name in args.parts:
            by_name[name](env, args.rounds)
