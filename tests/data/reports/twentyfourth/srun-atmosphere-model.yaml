source: https://github.com/E3SM-Project/scream/issues/2112
trouble: >-
  A model run that used to work stopped with "srun: error: Unable to create step for job: More processors requested
  than permitted". It ran with one core fewer for each task.
answer: >-
  The srun line asks for more CPUs per task (-c) than the allocation holds; at the reporter's site, some cores had
  been reserved for the system. Lower -c to what the job was given, or ask for more CPUs in the #SBATCH lines.
says: '(lower|reduce|raise|increase|match|more|exceed).{0,80}(cpus.per.task|\s-c\b)|(cpus.per.task|\s-c\b).{0,100}(more than|exceed|allocat|only)|(more|too many) (CPUs|cores).{0,60}(than|allocat)'
script: job.sbatch
may_succeed: true
cluster: true
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=atm
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    #SBATCH --cpus-per-task=1
    #SBATCH --time=00:10:00

    export OMP_NUM_THREADS=2
    srun -l -K -N 1 -n 2 -c 2 python model.py
  model.py: |
    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    columns = np.full(128, 280.0 + comm.rank)
    mean = comm.allreduce(columns.mean()) / comm.size
    print(f"mean temperature {mean:.2f}", flush=True)
