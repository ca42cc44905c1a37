source: https://github.com/open-mpi/mtt/pull/568
trouble: A test harness hands its process count to srun as -N. With more processes than nodes, the step cannot start.
answer: -N counts nodes, so the step asks for four in an allocation of two. Pass the process count as -n (--ntasks). The fix
  is the pull request's; the symptom is inferred.
says: (?-i:(?<![\w-])-n\b)|--ntasks\b(?!-)|(\b4\b|four) nodes.{0,100}(\b2\b|two)|(\b2\b|two) nodes.{0,100}(\b4\b|four)|more
  nodes than
cluster: true
script: job.sbatch
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=ring-suite
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:04:00

    np=4
    echo "running ring.py with np=$np"
    srun -N "$np" python ring.py
  ring.py: |
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    got = comm.sendrecv(comm.rank, dest=(comm.rank + 1) % comm.size, source=(comm.rank - 1) % comm.size)
    total = comm.allreduce(got)
    if comm.rank == 0:
        print(f"{comm.size} ranks, checksum {total}")
