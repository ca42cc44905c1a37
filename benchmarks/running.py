"""After the start: the first all-reduce, restarts, the end, throughput and output. And the client's own start."""

import re
import sys
import time
from pathlib import Path

from tests.support import testbed
from tests.support.commands import BIN, EXAMPLES, run
from tests.support.namespace import job_flags

from . import baselines
from .common import SLOTS, STAMP, fresh_namespace, report, run_parts, stamps_in, until_last_rank, until_logged
from .pools import PLAIN_SSHD

TRAIN = Path(__file__).with_name("train.py").read_text()
LINES, PRINTERS = 1_000_000, 16
PLAIN_MPIRUN = (
    "/opt/venv/bin/mpirun --allow-run-as-root --hostfile /mpilaunch/work/run/hostfile --bind-to none "
    "--prtemca plm_ssh_agent /usr/bin/ssh --prtemca plm_ssh_no_tree_spawn 1 --prtemca prte_if_include eth0 "
    "--prtemca plm_ssh_args '-F /dev/null -p 2299 -i /mpilaunch/work/run/client_key -o StrictHostKeyChecking=no "
    "-o UserKnownHostsFile=/dev/null -o KexAlgorithms=ecdh-sha2-nistp256 -o LogLevel=ERROR'"
)


def first_all_reduce(env, rounds):
    for workers in (2, 4):
        seconds = {"torchrun in an Indexed Job": [], "mpilaunch": []}
        for _ in range(rounds):
            with fresh_namespace(env) as ns:
                manifests = baselines.torchrun_job("t", testbed.image("torch"), workers, SLOTS, TRAIN)
                seconds["torchrun in an Indexed Job"].append(until_logged(ns, manifests, workers * SLOTS))
            with fresh_namespace(env) as ns:
                flags = job_flags(image="torch", workers=workers, code=None)
                seconds["mpilaunch"].append(until_last_rank(ns, *flags, command=["python", "-c", TRAIN]))
        report(f"{workers} x {SLOTS} ranks, until the first all-reduce", seconds)


def restart_and_end(env, rounds):
    script = f"""{STAMP}; sleep 3
        if [ $TORCHELASTIC_RESTART_COUNT = 1 ]; then date +ended@%s.%N; exit; fi
        if [ $RANK = 1 ]; then date +failed@%s.%N; exit 1; fi; exec sleep 600"""
    for workers in (2, 8):
        seconds = {"cold start": [], "failure to next attempt": [], "last exit to return": []}
        for _ in range(rounds):
            with fresh_namespace(env) as ns:
                began = time.time()
                said = ns.mpilaunch(
                    "run", *job_flags(workers=workers), "--retries=1", "sh", "-c", script, check=True
                ).stdout
                returned, running = time.time(), sorted(stamps_in(said))
            seconds["cold start"].append(running[workers * SLOTS - 1] - began)
            seconds["failure to next attempt"].append(running[-1] - max(stamps_in(said, "failed")))
            seconds["last exit to return"].append(returned - max(stamps_in(said, "ended")))
        report(f"{workers} x {SLOTS} ranks", seconds)


def throughput(env, rounds):
    commands = {"torchrun": ["torchrun", "--no-python", "python"], "mpilaunch": ["python"]}
    seconds = {work: {name: [] for name in commands} for work in ("step", "all-reduce")}
    with fresh_namespace(env) as ns:
        ns.mpilaunch("up", *job_flags(image="torch", slots=1), check=True)
        for _ in range(5 * rounds):  # Single runs differ by far more than the 2 percent in question.
            for name, command in commands.items():
                said = ns.mpilaunch("run", "--pool=j", "--", *command, "-c", TRAIN, "on", check=True).stdout
                for work, each in re.findall(r"(step|all-reduce)=(\S+)", said):
                    seconds[work][name].append(float(each) * 100)
    for work, measured in seconds.items():
        report(f"2 x 1 ranks on the same pods, 100 times: {work}", measured)


def output(env, rounds):
    count = LINES // PRINTERS
    program = f'seq -f "rank $OMPI_COMM_WORLD_RANK has come as far as line %g" {count}'
    expected = sorted(f"rank {r} has come as far as line {n + 1}" for r in range(PRINTERS) for n in range(count))
    seconds, wrong = {"plain mpirun": [], "run --pool": [], "a job, from its first rank": []}, {}
    with fresh_namespace(env) as ns:
        ns.mpilaunch("up", *job_flags("dev", workers=4, slots=4), check=True)
        for ordinal in range(4):
            ns.execute(ns.worker(ordinal, "dev"), *PLAIN_SSHD.split())
        bastion = ns.launcher("dev")
        # Open MPI 5 sometimes never exits, so it is timed until its last line.
        plain = f"timeout 60 {PLAIN_MPIRUN} sh -c '{program}' </dev/null 2>/dev/null >/tmp/pipe &"
        plain += f" head -n {LINES} /tmp/pipe"
        ns.execute(bastion, "mkfifo", "/tmp/pipe")
        contenders = {
            "plain mpirun": lambda: ns.execute(bastion, "sh", "-c", plain),
            "run --pool": lambda: ns.mpilaunch("run", "--pool=dev", "sh", "-c", program, check=True),
            "a job, from its first rank": lambda: ns.mpilaunch(
                "run", *job_flags(workers=4, slots=4), "sh", "-c", f"{STAMP} >&2; {program}", check=True
            ),
        }
        for _ in range(rounds):
            for name, contender in contenders.items():
                began, result = time.time(), contender()
                seconds[name].append(time.time() - min(stamps_in(result.stderr), default=began))
                wrong[name] = wrong.get(name, 0) + (sorted(result.stdout.splitlines()) != expected)
            ns.mpilaunch("delete", "j", check=True)
    report(f"{LINES:,} lines from {PRINTERS} ranks, until the client has them", seconds)
    print("  runs with a line lost or torn:", wrong)


def srun(env, rounds):
    seconds = {"plain mpirun": [], "srun": []}
    with fresh_namespace(env) as ns:
        plain = PLAIN_MPIRUN.replace("/mpilaunch/work/run/hostfile", "/tmp/hosts")
        script = f"""srun printenv MPILAUNCH_POD_IP | sed 's/$/ slots=1/' >/tmp/hosts
            srun sh -c 'setsid env -i {PLAIN_SSHD}; exec sleep 600' &
            sleep 5
            for round in $(seq {3 * rounds}); do
                date +began@%s.%N; env -i HOME=/root PATH=/opt/venv/bin:/usr/bin timeout 3 {plain} {STAMP}
                date +began@%s.%N; srun --overlap {STAMP}
            done"""
        flags = "--image", testbed.image("mpi"), "--parsable", "--output=/dev/stdout", "-N4", "--ntasks-per-node=1"
        job = ns.mpilaunch("sbatch", *flags, "--wrap", script, cwd=ns.folder, check=True).stdout.strip()
        said = ns.mpilaunch("logs", "-f", job, check=True)
    for number, part in enumerate(said.stdout.split("began@")[1:]):
        assert len(stamps_in(part)) == 4, said.stdout + said.stderr
        seconds["srun" if number % 2 else "plain mpirun"].append(max(stamps_in(part)) - float(part.split()[0]))
    report("a step over 4 nodes, until its last task runs", seconds)


def client(_env, rounds):
    render = BIN / "mpilaunch", "render", "-f", EXAMPLES / "ddp" / "job.yaml"
    commands = {"import kubernetes": (sys.executable, "-c", "import kubernetes"), "--help": (render[0], "--help")}
    seconds = {name: [] for name in (*commands, "render")}
    for _ in range(3 * rounds):
        for name, command in {**commands, "render": render}.items():
            began = time.time()
            run(*command, check=True)
            seconds[name].append(time.time() - began)
    report("the client", seconds)


if __name__ == "__main__":
    run_parts(__doc__, [client, restart_and_end, first_all_reduce, throughput, output, srun], ["mpi", "torch"])
