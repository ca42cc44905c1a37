"""The last rank evaluates the argument while the others wait for it in a barrier."""

import sys

from mpi4py import MPI

world = MPI.COMM_WORLD
if world.rank == world.size - 1:
    eval(sys.argv[1])
world.Barrier()
