source: https://github.com/mpi4py/mpi4py/issues/290
trouble: One rank of an mpi4py program raised an exception, and the job never ended.
answer: An uncaught exception does not abort MPI, so the other ranks wait for ever; fix the exception, and abort on one with an exception hook.
says: 'KeyError|(uncaught|unhandled) exception|raised an exception|-m mpi4py|excepthook'
mpi: true
job: {workers: 2, slots: 1, command: python solve.py, time_limit: 150s, hang_timeout: 30s}
files:
  solve.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    density = {"steel": 7.8}
    part = world.scatter(["steel", "brass"] if world.rank == 0 else None)
    print("working on", part, flush=True)
    print(world.allreduce(density[part]))
