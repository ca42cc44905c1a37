source: https://github.com/clustervision/trinity/issues/160
trouble: >-
  A batch script that runs a two-rank MPI benchmark fails with "Unable to create job step: More processors requested
  than permitted". A bare srun -n2 from the login node works.
answer: >-
  The script has no #SBATCH lines, so the job gets one task, and srun -n 2 asks for more tasks than the allocation
  has. Add #SBATCH --ntasks=2 (or two nodes) to the script. The excerpt stops before the answer, so this is
  inferred.
says: '#SBATCH.{0,30}(--ntasks|-n\b|--nodes)|more (tasks|ranks|processes).{0,40}than.{0,40}(alloc|job|script|has)|(2|two) tasks.{0,100}(only|but|has).{0,30}\b(1|one)\b|(alloc|job).{0,40}(only|has|gets) (1|one|a single) (task|slot|cpu)'
cluster: true
script: job.sbatch
may_succeed: true
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    echo "benchmark starts"
    srun -n 2 python pingpong.py
  pingpong.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    other = 1 - world.rank
    began = MPI.Wtime()
    for _ in range(100):
        world.sendrecv(b"x" * 1024, dest=other, source=other)
    print(world.rank, MPI.Wtime() - began)
