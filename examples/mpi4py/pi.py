"""Integrates 4 / (1 + x^2) over [0, 1], each rank taking every size-th strip."""

from mpi4py import MPI

STRIPS = 1_000_000

world = MPI.COMM_WORLD
share = sum(4 / (1 + ((strip + 0.5) / STRIPS) ** 2) for strip in range(world.rank, STRIPS, world.size)) / STRIPS
pi = world.reduce(share)
hosts = world.gather(MPI.Get_processor_name())
if world.rank == 0:
    print(f"pi is {pi:.9f}, from {world.size} ranks on {len(set(hosts))} hosts")
