source: https://github.com/mpi4py/mpi4py/issues/336
trouble: A first point-to-point example failed with an invalid rank.
answer: The program ran as one process, so there is no rank 1 to send to; start at least two.
says: '(only|just|single|has|with|of|size( is)?) (one|1|a single) (rank|process)|single (rank|process)|at least (two|2)|more (ranks|processes|workers|slots)|rank.{0,50}(does not exist|doesn.t exist|outside|out of range|not have|not in the)|no (such )?rank 1|(below|less than|smaller than).{0,30}size'
mpi: true
job: {workers: 1, slots: 1, command: python greet.py, hang_timeout: 30s, time_limit: 150s}
files:
  greet.py: |
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    if world.rank == 0:
        world.send(["hello", 42], dest=1)
    elif world.rank == 1:
        print(world.recv(source=0))
