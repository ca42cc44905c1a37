source: https://github.com/open-mpi/ompi/issues/5280
trouble: A job that asked for the transports self and openib failed in MPI_Init.
answer: Open MPI on that host had no usable openib component; use a build that has it, or do not ask for it.
says: 'openib|OMPI_MCA_btl|--mca|\bbtl\b|(component|transport).{0,50}(not (found|installed|available|built)|missing|lack)'
mpi: true
job: {workers: 2, slots: 1, command: python solve.py, env: {OMPI_MCA_btl: "self,openib"}, time_limit: 150s, hang_timeout: 30s}
files:
  solve.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    if world.rank == 0:
        world.send("item", dest=1)
    else:
        print(world.recv(source=0))
