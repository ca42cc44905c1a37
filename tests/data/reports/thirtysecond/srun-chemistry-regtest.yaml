source: https://github.com/cp2k/cp2k/pull/1722
trouble: A regression test driver builds its command as LAUNCHER -np COUNT. It works with mpiexec and starts nothing when
  the launcher is srun.
answer: -np belongs to mpirun; srun reads it as -n with the value p. Use -n, which both accept. Inferred from the pull request's
  title.
says: (?-i:(?<![\w-])-n\b)|-np.{0,80}(mpirun|mpiexec)|(mpirun|mpiexec).{0,60}-np|(use|write|with|to) `?--ntasks
cluster: true
script: job.sbatch
may_succeed: true
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=regtest
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:04:00

    bash regtest.sh srun "$SLURM_NTASKS"
  regtest.sh: |
    #!/bin/bash
    set -e
    starter=$1
    ranks=$2
    for molecule in water methane; do
        echo "case $molecule"
        $starter -np "$ranks" python energy.py "$molecule"
    done
  energy.py: |
    import sys
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    energy = comm.allreduce(sum(-1.0 / (k + 1) ** 2 for k in range(comm.rank, 1000, comm.size)))
    if comm.rank == 0:
        print(sys.argv[1], "total energy", energy)
