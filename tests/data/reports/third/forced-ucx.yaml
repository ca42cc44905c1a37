source: https://github.com/open-mpi/ompi/issues/9838
trouble: A job that forced the UCX messaging layer stopped in MPI_Init because no pml component could be opened.
answer: Open MPI declines UCX when none of its transports is on the list of fast ones; stop forcing pml ucx, or widen that list.
says: 'ucx|\bob1\b|OMPI_MCA_pml|--mca pml'
mpi: true
job: {workers: 2, slots: 1, command: python bench.py, env: {OMPI_MCA_pml: ucx}, hang_timeout: 30s, time_limit: 150s}
files:
  bench.py: |
    from mpi4py import MPI
    print(MPI.COMM_WORLD.gather(MPI.COMM_WORLD.rank))
