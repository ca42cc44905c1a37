"""One of two coupled programs. Each sums within itself, and their leaders swap the sums."""

import os
import sys

from mpi4py import MPI

world = MPI.COMM_WORLD
program = world.Get_attr(MPI.APPNUM)
own = world.Split(program)
programs = world.allgather(program)
heat = own.reduce(int(sys.argv[1]))
if own.rank == 0:
    other = programs.index(1 - program)
    theirs = world.sendrecv(heat, dest=other, source=other)
    print(
        f"{os.environ['MPILAUNCH_GROUP']} is program {program} with {own.size} of {world.size} ranks: {heat}, {theirs}"
    )
