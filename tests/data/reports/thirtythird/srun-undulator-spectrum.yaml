source: https://github.com/radiasoft/sirepo/issues/3676
trouble: Under srun every task has its own SLURM_PROCID but is MPI rank 0 of 1, so the step meant for the first rank runs on all of
  them.
answer: srun starts the tasks without a process-management interface, so each is an MPI singleton. Pass --mpi=pmix (the thread's MPI
  used pmi2), or use mpirun. --mpi=none stands for that cluster's default, and the resulting exception is inferred.
says: --mpi[= ]|pmix|pmi2|singleton|(each|every) (task|process|rank).{0,100}(rank 0|own (MPI )?world|alone|size (of )?1)
cluster: true
script: job.sbatch
may_succeed: true
job:
  hang_timeout: 60s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=spectrum
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=2
    srun --mpi=none bash step.sh
  step.sh: |
    #!/bin/bash
    exec python spectrum.py
  spectrum.py: |
    import os

    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    if comm.rank == 0:
        os.mkdir("field_tables")
        np.save("field_tables/gap.npy", np.linspace(5, 30, 64))
    comm.Barrier()
    flux = comm.reduce(np.sinc(np.linspace(-4, 4, 4096)[comm.rank::comm.size]).sum())
    if comm.rank == 0:
        print("flux", flux)
