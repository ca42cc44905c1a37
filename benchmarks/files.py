"""Fetching results against `tar` through `kubectl exec`, and sending them again, by their number and their size."""

import contextlib
import os
import shutil
import subprocess
import time
from pathlib import Path

from tests.support.commands import BIN
from tests.support.namespace import job_flags

from .common import fresh_namespace, report, run_parts

SHAPES = {
    "5,000 files of 4 kB": (5_000, 4_000),
    "50,000 files of 4 kB": (50_000, 4_000),
    "200 MB in 4 files": (4, 50_000_000),
    "2 GB in 4 files": (4, 500_000_000),
}
WRITE = """
import os, sys
count, size = map(int, sys.argv[1:])
for number in range(count):
    os.makedirs(f"out/{number // 500}", exist_ok=True)
    with open(f"out/{number // 500}/{number}", "wb") as file:
        file.writelines(os.urandom(min(10**6, size - done)) for done in range(0, size, 10**6))
"""


def peak_of_offers():
    """In bytes. The testbed's pods show in this machine's /proc."""
    peaks = [0]
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):
            if (folder / "cmdline").read_bytes().endswith(b"\0offer\0"):
                peaks.append(1024 * int((folder / "status").read_text().split("VmHWM:")[1].split()[0]))
    return max(peaks)


def measured(ns, *command):
    """Its seconds, its peak memory, and that of the process that serves it in the pod."""
    os.sync()
    began, in_the_pod, looked_at = time.monotonic(), 0, 0
    process = subprocess.Popen(list(map(str, command)), env=ns.env, stderr=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        time.sleep(0.01)
        if time.monotonic() > looked_at + 0.25:
            in_the_pod, looked_at = max(in_the_pod, peak_of_offers()), time.monotonic()
    process.returncode = os.waitstatus_to_exitcode(ended[1])
    assert process.returncode == 0, command
    return time.monotonic() - began, 1024 * ended[2].ru_maxrss, in_the_pod


def compare(env, rounds, title, count, size):
    write, flags = ("python", "-c", WRITE, count, size), job_flags(workers=1, slots=1, code=None)[2:]
    with fresh_namespace(env) as ns:
        target, tar = (
            ns.folder / "target",
            "timeout 900 kubectl exec dev-worker-0 -- tar -C /mpilaunch/work/code -c out",
        )
        ns.mpilaunch("up", "--name=dev", *flags, check=True)
        ns.mpilaunch("run", "--pool=dev", *write, check=True)
        # A second output keeps the job from letting go after the first fetch.
        outputs = "--output=/tmp/out", "--output=/etc/hostname", "--workdir=/tmp"
        ns.mpilaunch("run", "-d", "--name=j", *flags, *outputs, *write, check=True)
        ns.await_log("[end]")
        contenders = {
            "tar through kubectl exec": ("sh", "-c", f"{tar} | tar -x -C {target}"),
            "cp from a job": (BIN / "mpilaunch", "cp", "j:out", target),
            "cp from a pool": (BIN / "mpilaunch", "cp", "dev:out", target),
        }
        found = {name: [] for name in contenders}
        for _ in range(rounds):
            for name, command in contenders.items():
                shutil.rmtree(target, ignore_errors=True)
                target.mkdir()
                found[name].append(measured(ns, *command))
                assert sum(path.stat().st_size for path in target.glob("out/*/*")) == count * size
        (target / "out").rename(target / "in")
        found["sync to the pool, once"] = [measured(ns, BIN / "mpilaunch", "sync", "dev", target)]
    report(title, {name: [seconds for seconds, _, _ in each] for name, each in found.items()})
    for name, each in list(found.items())[1:]:
        client, pod = (max(run[column] for run in each) / 1e6 for column in (1, 2))
        print(f"  {name:28}peak memory: the client {client:.0f} MB" + f", the pod's side {pod:.0f} MB" * bool(pod))


def many_files(env, rounds):
    for title in list(SHAPES)[:2]:
        compare(env, rounds, title, *SHAPES[title])


def large_files(env, rounds):
    for title in list(SHAPES)[2:]:
        compare(env, rounds, title, *SHAPES[title])


if __name__ == "__main__":
    run_parts(__doc__, [many_files, large_files], ["mpi"])
