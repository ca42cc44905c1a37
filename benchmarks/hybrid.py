"""A program with MPI and OpenMP under srun, against an mpirun that is tuned by hand, on one pod that owns its cores."""

import os
import shutil
from pathlib import Path

from tests.support.slurm import SlurmUser

from .common import fresh_namespace, report, run_parts

SCRIPT = """
set -e
mpicc -O2 -fopenmp -o hybrid hybrid.c
export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK OMP_PLACES=threads OMP_PROC_BIND=close
by_hand() {{
    env -i HOME=/root PATH=/opt/venv/bin:/usr/bin $(env | grep ^OMP_) \\
        mpirun --allow-run-as-root -np {tasks} --map-by slot:PE={threads}:HWTCPUS --bind-to hwthread "$@"
}}
for round in $(seq {rounds}); do echo $(by_hand ./hybrid) $(srun ./hybrid); done
"""


def hybrid(env, rounds):
    cpus = len(os.sched_getaffinity(0))
    for tasks in sorted({1, 2, max(1, cpus // 4)}):
        with fresh_namespace(env) as ns:
            user, threads = SlurmUser(ns), cpus // tasks
            shutil.copy(Path(__file__).with_suffix(".c"), user.folder)
            script = SCRIPT.format(tasks=tasks, threads=threads, rounds=rounds)
            rows = [row.split() for row in user.output_of(script, "-N1", f"-n{tasks}", f"-c{threads}").splitlines()]
        seconds = {name: [float(row[column]) for row in rows] for column, name in enumerate(["mpirun by hand", "srun"])}
        report(f"{tasks} tasks of {threads} threads, by the program's own clock", seconds)


if __name__ == "__main__":
    run_parts(__doc__, [hybrid], ["mpi"])
