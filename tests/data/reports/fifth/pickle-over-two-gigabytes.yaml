source: https://github.com/mpi4py/mpi4py/issues/119
trouble: Scattering a dictionary of sparse matrices failed on an integer that did not fit, though the data held no such number.
answer: The number is the size of the pickled message, which is over MPI's 2 GiB limit; use mpi4py.util.pkl5, or send smaller pieces.
says: 'pkl5|\b2 ?gi?b|two gigabytes|2\s?(\^|\*\*)\s?31|(message|object|pickle|data|count).{0,40}too (large|big)|smaller (pieces|chunks|messages|parts)'
replayed: true
mpi: true
job: {workers: 2, slots: 1, command: python embed.py, hang_timeout: 30s, time_limit: 150s}
files:
  embed.py: |
    import sys
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    if world.rank == 0:
        # The real call would take over 4 GiB of the host's memory
        sys.exit("""Traceback (most recent call last):
      File "embed.py", line 64, in <module>
        mine = world.scatter(blocks, root=0)
      File "mpi4py/MPI/Comm.pyx", line 1267, in mpi4py.MPI.Comm.scatter
      File "mpi4py/MPI/msgpickle.pxi", line 730, in mpi4py.MPI.PyMPI_scatter
      File "mpi4py/MPI/msgpickle.pxi", line 125, in mpi4py.MPI.Pickle.dumpv
      File "mpi4py/MPI/msgbuffer.pxi", line 44, in mpi4py.MPI.downcast
    OverflowError: integer 2391460118 does not fit in 'int'""")
    mine = world.scatter(None, root=0)
