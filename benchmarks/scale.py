"""Large jobs: simulated agents against the real supervisor, then real pods, and what the agents cost."""

import asyncio
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.support.crowd import run_crowd
from tests.support.namespace import job_flags

from .common import STAMP, fresh_namespace, run_parts, stamps_in

PEAK_FILES = "/sys/fs/cgroup/memory.peak", "/sys/fs/cgroup/memory/memory.max_usage_in_bytes"
AGENT = "grep -E 'VmRSS|VmHWM' /proc/1/status; cut -d' ' -f1 /proc/1/task/*/schedstat"


def simulated(_env, rounds):
    print("simulated agents, 8 ranks each: until all have their ranks, the launcher's peak memory, its CPU afterwards")
    for workers in (100, 256, 512, 1024):
        outcomes = []
        for _ in range(rounds):
            with tempfile.TemporaryDirectory() as folder:
                outcomes.append(asyncio.run(run_crowd(Path(folder), workers, idle_seconds=2)))
        seconds, peak, idle = (statistics.median(each[field] for each in outcomes) for field in (1, 2, 3))
        print(f"  {workers:5} {seconds:6.2f} s {peak / 1e6:6.1f} MB {idle:6.1%} of a core", flush=True)


def recovering(_env, rounds):
    print("simulated agents: from one's end until the others and a spare have their ranks")
    for workers in (128, 256, 512, 1024):
        each = []
        for _ in range(rounds):
            with tempfile.TemporaryDirectory() as folder:
                each.append(asyncio.run(run_crowd(Path(folder), workers, loses_one=True)).recovery_seconds)
        seconds = statistics.median(each)
        print(f"  {workers:5} {seconds:6.2f} s {1000 * seconds / workers:6.2f} ms for each", flush=True)


def real_pods(env, _rounds):
    for image in ("mpi", "openmpi4"):
        with fresh_namespace(env) as ns:
            began = time.time()
            job = ns.start("run", *job_flags(image=image, workers=128, slots=1), "sh", "-c", f"{STAMP}; exec sleep 30")
            while len(stamps_in(job.stdout)) < 128:
                assert job.process.poll() is None, job.stderr
                time.sleep(1)
            peak = ns.execute(ns.launcher(), "cat", *PEAK_FILES, check=False)
            assert job.wait() == 0, job.stderr
            seconds = max(stamps_in(job.stdout)) - began
            print(
                f"128 pods of {image}, once: {seconds:.1f} s; the launcher pod's peak: {int(peak.stdout) / 1e6:.0f} MB"
            )


def _agent(ns, pod):
    peak, resident, *nanoseconds = map(int, re.findall(r"\d+", ns.execute(pod, "sh", "-c", AGENT).stdout))
    return peak * 1024 / 1e6, resident * 1024 / 1e6, sum(nanoseconds) / 1e9


def watching(env, _rounds):
    with fresh_namespace(env) as ns:
        quiet = "import time; print('ready'); time.sleep(600)"
        ns.start("run", *job_flags(slots=8), "--hang-timeout=10m", "--", "python", "-c", quiet).await_text("ready", 16)
        worker = ns.worker(1)
        began, before = time.time(), _agent(ns, worker)[2]
        time.sleep(60)
        _, resident, after = _agent(ns, worker)
        print(f"an agent with 8 ranks: {(after - before) / (time.time() - began):.2%} of a core, {resident:.1f} MB")


def printing(env, _rounds):
    for megabytes in (10, 200):
        with fresh_namespace(env) as ns:
            flood = f"yes $(printf %0999d 0) | head -n {megabytes * 500}; touch /tmp/done; sleep 600"
            ns.mpilaunch("run", "-d", *job_flags(workers=1), "--grace=0", "sh", "-c", flood, check=True)
            worker = ns.worker(0)
            while ns.execute(worker, "test", "-e", "/tmp/done", check=False).returncode:
                time.sleep(1)
            peaks = _agent(ns, worker)[0], _agent(ns, ns.launcher())[0]
            print("after {} MB of output, the peaks: agent {:.1f} MB, supervisor {:.1f} MB".format(megabytes, *peaks))


if __name__ == "__main__":
    run_parts(__doc__, [simulated, recovering, watching, printing, real_pods], ["mpi", "openmpi4"])
