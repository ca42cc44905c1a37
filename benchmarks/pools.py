"""Warm pools against cold starts and plain mpirun, the toolkit's cost, and shipping a large directory."""

import hashlib
import json
import sys
import time

from tests.support import testbed
from tests.support.commands import PROGRAMS, run
from tests.support.namespace import job_flags
from tests.support.trees import describe_tree, make_large_tree

from .common import SLOTS, STAMP, fresh_namespace, report, run_parts, until_last_rank

WORKERS = 8
# Runs on the bastion. The plain contenders are the real mpirun with an IP hostfile, no tree, no binding, a cheap
# key exchange and only the pod's interface; the second also keeps its ssh connections open.
ON_BASTION = r"""
import json, os, re, subprocess, sys, time
stamp, ranks, rounds = sys.argv[1].split(), int(sys.argv[2]), int(sys.argv[3])
run = "/mpilaunch/work/run"
hosts = re.findall(r"HostName (\S+)", open(f"{run}/ssh_config").read())
options = f"-F /dev/null -p 2299 -i {run}/client_key -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
options += " -o KexAlgorithms=ecdh-sha2-nistp256 -o LogLevel=ERROR"
shared = f"{options} -o ControlMaster=auto -o ControlPath=/tmp/plain-%h -o ControlPersist=600"
def plain(ssh_options):
    return ["/opt/venv/bin/mpirun", "--allow-run-as-root", "--hostfile", f"{run}/hostfile", "--bind-to", "none",
            "--prtemca", "plm_ssh_agent", "/usr/bin/ssh", "--prtemca", "plm_ssh_args", ssh_options,
            "--prtemca", "plm_ssh_no_tree_spawn", "1", "--prtemca", "prte_if_include", "eth0"]
for host in hosts:
    subprocess.run(f"/usr/bin/ssh {shared} {host} true >/dev/null 2>&1", shell=True)
contenders = {"mpirun on the bastion": ["mpirun"], "plain mpirun": plain(options), "plain, shared ssh": plain(shared)}
seconds = {name: [] for name in contenders}
for _ in range(rounds):
    for name, command in contenders.items():
        began = time.time()
        process = subprocess.Popen(command + stamp, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        last_rank = max(float(process.stdout.readline().split("@")[1]) for _ in range(ranks))
        try:
            process.wait(5)
            seconds[name].append((last_rank - began, time.time() - began))
        except subprocess.TimeoutExpired:  # Open MPI 5 sometimes never exits.
            process.kill()
            seconds[name].append((last_rank - began, None))
        time.sleep(0.5)
print(json.dumps(seconds))
"""
PLAIN_SSHD = "/usr/sbin/sshd -f /dev/null -p 2299 -h /mpilaunch/work/run/host_key -o StrictModes=no"
PLAIN_SSHD += " -o AuthorizedKeysFile=/mpilaunch/keys/client_key.pub -o PidFile=none"


def warm_against_cold(env, rounds):
    seconds = {"run --pool": [], "cold start": []}
    with fresh_namespace(env) as pool:
        pool.mpilaunch("up", *job_flags("dev", workers=WORKERS, slots=SLOTS), check=True)
        code = job_flags()[-2:]
        for _ in range(rounds):
            seconds["run --pool"].append(until_last_rank(pool, "--pool=dev", *code))
            with fresh_namespace(env) as ns:
                seconds["cold start"].append(until_last_rank(ns, *job_flags(workers=WORKERS, slots=SLOTS)))
        report(f"{WORKERS} workers x {SLOTS} ranks with --code, until the last rank runs", seconds)

        for ordinal in range(WORKERS):
            pool.execute(pool.worker(ordinal, "dev"), *PLAIN_SSHD.split())
        said = pool.mpilaunch(
            "exec", "dev", "--", "python", "-c", ON_BASTION, STAMP, WORKERS * SLOTS, 3 * rounds, check=True
        )
    pairs = json.loads(said.stdout)
    report(
        "typed on the bastion, until the last rank runs", {name: [a for a, _ in each] for name, each in pairs.items()}
    )
    report("the same, until it returns", {name: [b for _, b in each if b] for name, each in pairs.items()})
    print("  never returned:", {name: sum(b is None for _, b in each) for name, each in pairs.items()})


CALLING = """
import json, subprocess, sys, time, mpilaunch
def size():
    from mpi4py import MPI
    return MPI.COMM_WORLD.allreduce(1)
command = ["--", "python", "-c", "from mpi4py import MPI; print(MPI.COMM_WORLD.allreduce(1))"]
seconds = {"a call": [], "run --pool": []}
with mpilaunch.Executor(image=sys.argv[1], workers=2, slots=2, code=sys.argv[2]) as executor:
    executor.submit(size).result()
    pool = mpilaunch.list_jobs()[0].name
    for _ in range(int(sys.argv[3])):
        began = time.time()
        assert executor.submit(size).result() == 4
        seconds["a call"].append(time.time() - began)
        began = time.time()
        line = [sys.executable, "-m", "mpilaunch", "run", "--pool", pool, "--code", sys.argv[2], *command]
        assert subprocess.run(line, capture_output=True, check=True).stdout.split() == [b"4"] * 4
        seconds["run --pool"].append(time.time() - began)
print(json.dumps(seconds))
"""


def calls(env, rounds):
    with fresh_namespace(env) as ns:
        said = run(sys.executable, "-c", CALLING, testbed.image("mpi"), PROGRAMS, 3 * rounds, env=ns.env, check=True)
    report("an mpi4py all-reduce on 2 x 2 warm ranks, there and back", json.loads(said.stdout))


def toolkit_cost(env, rounds):
    contenders = {
        "image with MPI": job_flags(code=None),
        "Debian and the toolkit": [*job_flags(image="debian", code=None), "--toolkit", testbed.image("toolkit")],
    }
    seconds = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, flags in contenders.items():
            with fresh_namespace(env) as ns:
                seconds[name].append(until_last_rank(ns, *flags))
    report(f"2 workers x {SLOTS} ranks, until the last rank runs", seconds)
    with fresh_namespace(env) as ns:
        size = ns.mpilaunch("run", *contenders["Debian and the toolkit"], "du", "-sb", "/mpilaunch/toolkit", check=True)
    print(f"  the toolkit unpacked: {int(size.stdout.split()[0]) / 1e6:.0f} MB")


def digest_of(folder):
    return hashlib.sha256(json.dumps(describe_tree(folder), indent=4, sort_keys=True).encode() + b"\n").hexdigest()


def large_code(env, _rounds):
    with fresh_namespace(env) as ns:
        code = make_large_tree(ns.folder / "code", files=20_000, megabytes=500)
        print("20,000 files and 500 MB to 4 workers, once")

        def timed(label, *arguments):
            began = time.time()
            result = ns.mpilaunch(*arguments, check=True, timeout=900)
            print(f"  {label:24}{time.time() - began:6.2f} s", flush=True)
            return result

        describe = ["sh", "-c", "python -B describe.py | python -m json.tool --sort-keys | sha256sum"]
        shown = timed("a whole job", "run", *job_flags(workers=4, slots=1, code=code), *describe).stdout
        assert shown.split()[::2] == [digest_of(code)] * 4
        ns.mpilaunch("delete", "j", check=True)
        ns.mpilaunch("up", *job_flags("dev", workers=4, slots=1, code=None), check=True)
        timed("first sync to a pool", "sync", "dev", code)
        timed("no change", "sync", "dev", code)
        (code / "package0" / "module0.py").write_text("changed")
        timed("one file changed", "sync", "dev", code)
        shown = ns.mpilaunch("run", "--pool=dev", *describe, check=True).stdout
        assert shown.split()[::2] == [digest_of(code)] * 4


if __name__ == "__main__":
    run_parts(__doc__, [warm_against_cold, calls, toolkit_cost, large_code], ["mpi", "debian", "toolkit"])
