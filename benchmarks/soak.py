"""Many jobs, several at a time, each with a fault drawn from a seed. Counts wrong results, hangs and leaks."""

import argparse
import collections
import contextlib
import itertools
import random
import re
import statistics
import sys
import tempfile
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support import testbed
from tests.support.commands import GaveUpError
from tests.support.namespace import LAYOUTS, Namespace, job_flags
from tests.support.nodes import assert_attempts_took_turns, on_every_node

SUCCESS = ("Succeeded", 0, None)
WORKER_LOST = ("Failed", 125, "worker-lost")
CANCELLED = ("Cancelled", 130, "cancelled")
_spare_node = threading.Lock()


class Trial:
    """One job. Each fault is a method that does the damage and returns the endings that would be right."""

    def __init__(self, ns, layout, mpi, seed):
        self.ns, self.layout, self.random = ns, layout, random.Random(seed)
        self.slots = self.random.randint(1, 2)
        self.flags = [*job_flags(image=mpi, layout=layout, slots=self.slots), *ns.shared_volume(), "--grace=5s"]
        self.client = None
        self.timings = {}

    def launch(self, *flags_and_command):
        self.client = self.ns.start("run", *self.flags, *flags_and_command)

    def steady(self, *flags, split=False):
        """Ranks that run until `finish`, and succeed at once in a second attempt."""
        flags += self.ns.placement_flags(self.layout) if split else ()
        self.launch(*flags, "python", "steady.py", "--until=/shared/go", "--succeed-at=1", "--save-time=0.3")
        if split:
            self.ns.split_pods(self.layout, "worker")
        self.client.await_text("ready", 2 * self.slots)
        time.sleep(self.random.uniform(0, 1))

    def finish(self):
        (self.ns.volume / "go").touch()

    def time_until_noticed(self, label):
        began = time.monotonic()
        self.client.await_text("stopping the ranks")
        self.timings[label] = time.monotonic() - began

    def lose(self, find_pod, fault, ending):
        retries = self.random.randint(0, 1)
        self.steady(f"--retries={retries}")
        getattr(self.ns, fault)(find_pod())
        if ending == WORKER_LOST and find_pod != self.ns.launcher:
            self.time_until_noticed("worker lost, until the client shows it")
        return [SUCCESS if retries else ending]

    def lose_launcher(self, fault):
        preempted_worker = self.layout == "job" and fault == "delete_pod"
        return self.lose(self.ns.launcher, fault, WORKER_LOST if preempted_worker else ("Failed", 125, "launcher-lost"))

    def fault_none(self):
        self.launch("python", "mpi_fault.py", "None")
        return [SUCCESS]

    def fault_rank_exits(self):
        code = self.random.randint(1, 255)
        self.launch("sh", "-c", f"[ $RANK = {self.random.randrange(2 * self.slots)} ] && exit {code}; sleep 600")
        return [("Failed", code, "rank-failed")]

    def fault_rank_killed(self):
        self.steady()
        self.ns.execute(
            self.ns.worker(0),
            "sh",
            "-c",
            "kill -9 " + re.search(r"ready 0 .*pid (\d+)", self.client.stdout)[1],
            check=False,
        )
        return [("Failed", 137, "rank-failed")]

    def fault_rank_hangs_in_finalize(self):
        self.launch("python", "mpi_fault.py", "sys.exit(3)")
        return [("Failed", 3, "rank-failed")]

    def fault_mpi_abort(self):
        self.launch("python", "mpi_fault.py", "world.Abort(7)")
        return [("Failed", 7, "rank-failed"), ("Failed", 7, "mpi-aborted")]

    def fault_mpirun_freezes(self):
        self.steady()
        self.ns.signal_mpirun("STOP")
        self.finish()
        return [SUCCESS]

    def fault_worker_deleted(self):
        return self.lose(lambda: self.ns.worker(1), "delete_pod", WORKER_LOST)

    def fault_worker_evicted(self):
        return self.lose(lambda: self.ns.worker(1), "evict", WORKER_LOST)

    def fault_worker_killed(self):
        return self.lose(lambda: self.ns.worker(1), "kill_container", WORKER_LOST)

    def fault_launcher_deleted(self):
        return self.lose_launcher("delete_pod")

    def fault_launcher_killed(self):
        return self.lose_launcher("kill_container")

    def fault_job_deleted_with_no_client(self):
        self.ns.apply(self.ns.render(*self.flags, "python", "steady.py"))
        self.ns.await_log("ready", 2 * self.slots)
        self.ns.kill_container(self.ns.launcher())
        began = time.monotonic()
        self.ns.kubectl("delete", "job", "j")
        self.ns.await_release()
        self.timings["launcher killed and Job deleted, until the workers are gone"] = time.monotonic() - began
        return []

    def fault_cancel(self):
        self.steady("--retries=1")
        self.ns.mpilaunch("cancel", "j", check=True)
        return [CANCELLED]

    def fault_interrupt_while_starting(self):
        self.launch("python", "steady.py")
        self.client.await_text("submitted")
        time.sleep(self.random.uniform(0, 3))
        self.client.interrupt()
        return [CANCELLED]

    def fault_time_limit(self):
        self.launch(f"--time-limit={self.random.uniform(0.1, 4):.2f}", "python", "steady.py")
        return [("Failed", 124, "time-limit")]

    def fault_client_killed(self):
        self.steady()
        self.client.process.kill()
        self.client = self.ns.start("wait", "j")
        self.finish()
        return [SUCCESS]

    def fault_never_starts(self):
        flag, cause = self.random.choice(
            [("--cpus=999", "unschedulable"), ("--image=localhost/absent:1", "image-pull")]
        )
        self.launch(flag, "--start-timeout=15s", "true")
        return [("Failed", 125, cause)]

    def fault_link_blips(self):
        with _spare_node:
            self.steady(split=True)
            with self.ns.spare_node_cut():
                time.sleep(5)
            self.finish()
            self.client.wait()
        return [SUCCESS]

    def fault_link_cut(self):
        with _spare_node:
            self.steady(split=True)
            with self.ns.spare_node_cut():
                self.time_until_noticed("link cut, until the client shows it")
            self.client.wait()
        return [WORKER_LOST]

    def fault_node_dies(self):
        way = self.random.choice(["replace", *(["spare", "shrink"] if self.layout == "statefulset" else [])])
        with _spare_node:
            flags = [*self.flags, *on_every_node(self.layout, way), "--recoveries=1", "--heartbeat-timeout=8s"]
            words = "--succeed-at=1", "--until=/shared/go", "--journal=/shared/journal"
            self.client = self.ns.start("run", *flags, "python", "steady.py", *words)
            self.client.await_text("ready", (2 if way == "spare" else 3) * self.slots)
            is_seated = testbed.SPARE_NODE in self.ns.status_json()["attempts"][-1]["nodes"]
            with self.ns.spare_node_cut():
                if not is_seated:  # The pod there came last and is the spare, whose loss must disturb nothing.
                    time.sleep(15)
                    self.finish()
                self.client.wait()
        assert_attempts_took_turns(self.ns.volume / "journal")
        return [SUCCESS]

    def fault_node_reboots(self):
        with _spare_node:
            flags = [*self.flags, *on_every_node(self.layout, "replace"), "--recoveries=2", "--heartbeat-timeout=8s"]
            self.client = self.ns.start("run", *flags, "python", "steady.py", "--until=/shared/go")
            self.client.await_text("ready", 3 * self.slots)
            testbed.command("reboot", testbed.SPARE_NODE)
            self.client.await_text("restart 1")
            self.finish()
            self.client.wait()
        return [SUCCESS]

    def fault_worker_recovered(self):
        self.steady("--recoveries=1", *(["--spares=1"] if self.layout == "statefulset" else []))
        getattr(self.ns, self.random.choice(["delete_pod", "evict", "kill_container"]))(self.ns.worker(1))
        time.sleep(3)
        self.finish()  # Worker 1 may have been the spare.
        return [SUCCESS]


FAULTS = [name.removeprefix("fault_") for name in vars(Trial) if name.startswith("fault_")]


def run_trial(env, fault, layout, mpi, seed):
    """Returns what went wrong, or "right", and the timings."""
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Namespace(env, Path(folder))) as ns:
        trial, if_it_waits_for_ever, outcome = Trial(ns, layout, mpi, seed), "hang", "right"
        try:
            right_endings = getattr(trial, f"fault_{fault}")()
            exit_code = trial.client and trial.client.wait()
            if_it_waits_for_ever = "pods left"
            ns.await_release()
            if right_endings:
                ending = ns.ending()
                assert ending in right_endings and exit_code == ending[1], f"exit code {exit_code}, {ending}"
        except Exception as error:
            outcome = if_it_waits_for_ever if isinstance(error, GaveUpError) else "wrong result"
            print(traceback.format_exc(), trial.client and trial.client.stderr, sep="\n", file=sys.stderr)
        print(f"{outcome:12} {fault} {layout} {mpi} seed={seed}", file=sys.stderr, flush=True)
        return outcome, trial.timings


def soak(env, jobs, seed, parallel, faults=FAULTS):
    """Every combination of fault, layout and MPI comes up once before any comes up again."""
    chance = random.Random(seed)
    combinations = list(itertools.product(faults, LAYOUTS, testbed.MPIS))
    chance.shuffle(combinations)
    plan = [(*each, chance.getrandbits(32)) for each in itertools.islice(itertools.cycle(combinations), jobs)]
    with ThreadPoolExecutor(parallel) as pool:
        results = list(pool.map(lambda each: run_trial(env, *each), plan))
    timings = collections.defaultdict(list)
    for label, seconds in itertools.chain.from_iterable(each.items() for _, each in results):
        timings[label].append(seconds)
    return collections.Counter(outcome for outcome, _ in results), timings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--parallel", type=int, default=6)
    parser.add_argument("--faults", nargs="+", choices=FAULTS, default=FAULTS)
    args = parser.parse_args()
    with testbed.running(testbed.MPIS, on_the_spare_node=testbed.MPIS) as env:
        outcomes, timings = soak(env, args.jobs, args.seed, args.parallel, args.faults)
    print(f"{args.jobs} jobs, seed {args.seed}, {args.parallel} at a time")
    for outcome in ("right", "wrong result", "hang", "pods left"):
        print(f"  {outcome}: {outcomes[outcome]}")
    for label, seconds in sorted(timings.items()):
        print(f"  {label}: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s, of {len(seconds)}")
    sys.exit(outcomes["right"] != args.jobs)


if __name__ == "__main__":
    main()
