source: https://github.com/BLAST-WarpX/warpx/pull/3601
trouble: >-
  A job template that used to work now stops with "Unable to create step for job: More processors requested than
  permitted".
answer: >-
  The -c option of srun asks for more CPUs per task than the allocation holds; on the real machine an update had
  reserved some of the cores. Drop or lower -c on the srun line, or allocate that many CPUs.
says: '(drop|remove|lower|reduce|omit).{0,40}(\s-c\b|cpus.per.task)|(more|too many) (cpus|cores).{0,80}(alloc|job|sbatch)|(\s-c\b|cpus.per.task).{0,80}(exceed|more than|larger than|match)|(raise|increase|set).{0,30}cpus.per.task'
cluster: true
script: job.sbatch
may_succeed: true
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH -J plasma
    #SBATCH -N 2
    #SBATCH --ntasks-per-node=2
    #SBATCH --cpus-per-task=1
    #SBATCH -t 00:10:00

    export OMP_NUM_THREADS=1
    srun -N "$SLURM_JOB_NUM_NODES" -n 4 -c 8 python push.py
  push.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    speed = np.random.default_rng(world.rank).normal(size=1000)
    energy = world.allreduce(float(speed @ speed) / 2)
    if world.rank == 0:
        print("energy", energy)
