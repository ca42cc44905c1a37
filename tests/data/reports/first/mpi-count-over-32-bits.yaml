source: https://github.com/mpi4py/mpi4py/issues/8
trouble: Gatherv of a matrix worked at small sizes and failed with an overflow error once the matrix was large.
answer: MPI's counts and displacements are 32-bit integers, so they cannot pass 2**31 elements; send smaller pieces or use a larger datatype.
says: '32.?bit|2 ?(\*\*|\^) ?31|\b2 ?gi?b|2 billion|large.count|pkl5|(smaller|in) (pieces|chunks|parts|messages)|(message|count|array|buffer).{0,30}too (large|big)'
mpi: true
job: {workers: 2, slots: 1, command: python solve.py, time_limit: 150s, hang_timeout: 30s}
files:
  solve.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    side = 66_000
    share = side * side // world.size
    mine = np.zeros(share, dtype=np.uint8)  # never touched, so it takes no memory
    whole = np.zeros(side * side, dtype=np.uint8) if world.rank == 0 else None
    print("gathering", flush=True)
    world.Gatherv(mine, [whole, [share] * world.size] if world.rank == 0 else None, root=0)
    print("done")
