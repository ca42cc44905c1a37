source: https://github.com/open-mpi/ompi/issues/11946
trouble: An MPI program hangs silently when its mpirun is itself started by srun; the same mpirun works from a plain allocation.
answer: 'srun and mpirun are both launchers and cannot be nested: every srun task starts an mpirun of its own. Use `srun python heat.py`
  or `mpirun python heat.py`. The batch script is inferred; where the nested launch does not hang, the two copies collide on the result
  file.'
says: srun.{0,150}mpirun.{0,200}(nest|each|every|twice|copies|both|either|one of|not both|drop|remove)|(nest|each|every|both|either|drop|remove|without).{0,100}(srun.{0,100}mpirun|mpirun.{0,100}srun)|mpirun.{0,60}(inside|under|within).{0,30}srun|(drop|remove|without)
  (the )?\W?(srun|mpirun)
cluster: true
script: job.sbatch
may_succeed: true
job:
  hang_timeout: 60s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=heat
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    srun mpirun -np 2 python heat.py
  heat.py: |
    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    rod = np.random.default_rng(comm.rank).random(2000)
    for _ in range(200):
        rod[1:-1] += 0.25 * (rod[2:] - 2 * rod[1:-1] + rod[:-2])
    energy = comm.reduce(rod.sum())
    if comm.rank == 0:
        with open("energy.txt", "x") as out:
            print(energy, file=out)
