source: https://github.com/open-mpi/ompi/issues/126
trouble: Ranks passed different counts to one broadcast, and the job ended with MPI_ERR_TRUNCATE.
answer: Every rank must give the broadcast the same count; one rank's buffer was smaller than what the root sent.
says: '(count|size|length|shape)s?.{0,50}(differ|mismatch|inconsistent|match|agree)|(same|different|equal|matching|inconsistent).{0,25}(count|size|length|shape)|buffer.{0,40}(small|short)|(larger|longer|bigger|more).{0,40}(buffer|room)'
mpi: true
job: {workers: 2, slots: 1, command: python solve.py, time_limit: 150s, hang_timeout: 30s}
files:
  solve.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    world.Set_errhandler(MPI.ERRORS_ARE_FATAL)  # as in a C program
    cells = np.array_split(np.arange(601), world.size)[world.rank]
    weights = np.ones(len(cells)) if world.rank == 0 else np.empty(len(cells))
    world.Bcast(weights, root=0)
    world.Barrier()
    print(weights.sum())
