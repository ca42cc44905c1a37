source: https://github.com/open-mpi/ompi/issues/6374
trouble: A one-sided Get of a neighbour's whole array aborted with MPI_ERR_RMA_RANGE.
answer: The window's size was given as a count of items, not bytes, so the Get reached past its end; multiply by the item size.
says: 'window.{0,80}(too small|smaller|size|bytes)|(outside|beyond|past|exceed\w*|larger than|size of).{0,50}window|in bytes|sizeof|itemsize'
mpi: true
job: {workers: 2, slots: 1, command: python halo.py, hang_timeout: 30s, time_limit: 150s}
files:
  halo.py: |
    import numpy as np
    from mpi4py import MPI
    world, cells = MPI.COMM_WORLD, 64
    mine, theirs = np.full(cells, world.rank, "d"), np.empty(cells, "d")
    window = MPI.Win.Create(MPI.buffer.fromaddress(mine.ctypes.data, cells), 8, comm=world)
    window.Set_errhandler(MPI.ERRORS_ARE_FATAL)  # as in C
    window.Fence()
    window.Get(theirs, (world.rank + 1) % world.size)
    window.Fence()
    print(theirs.sum())
    window.Free()
