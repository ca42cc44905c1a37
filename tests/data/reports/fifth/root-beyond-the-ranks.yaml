source: https://github.com/mpi4py/mpi4py/issues/34
trouble: A collective call raised an exception about an invalid root (told in a later comment of the thread).
answer: The root argument was not below the number of ranks in the communicator; pass a rank that exists, or start enough ranks.
says: 'root.{0,100}(range|between|less than|below|beyond|exist|size|number of (ranks|processes))|(no such|non-?existent|more|too few|enough) (ranks?|processes)|rank.{0,30}(does not|doesn.t) exist'
mpi: true
job: {workers: 2, slots: 1, command: python tally.py, hang_timeout: 30s, time_limit: 150s}
files:
  tally.py: |
    from mpi4py import MPI
    COLLECTOR = 3
    world = MPI.COMM_WORLD
    counts = world.gather(world.rank ** 2, root=COLLECTOR)
    if world.rank == COLLECTOR:
        print(sum(counts))
