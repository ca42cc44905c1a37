source: https://github.com/mpi4py/mpi4py/issues/23
trouble: Communicating Python objects failed with a SystemError about a negative size once the data had grown.
answer: The pickled message passed 2 GiB, which overflows MPI's 32-bit counts. Use mpi4py.util.pkl5, send arrays as buffers,
  or send the data in pieces.
says: \b2 ?gi?b|pkl5|32.bit|2\s?(\^|\*\*)\s?31|overflow|too (large|big)|(smaller|in) (pieces|chunks|parts)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python collect.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  collect.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    for genes in (200, 20000):
        results = {"p": np.broadcast_to(0.5, (genes, 9000))}
        world.gather(results, root=0)
        print("gathered", genes, "genes", flush=True)
  site-packages/mpi4py/__init__.py: |
    """Stands in for mpi4py 3.0.3."""
    __version__ = "3.0.3"
  site-packages/mpi4py/MPI.py: |
    import os
    import time

    _rank = int(os.environ.get("OMPI_COMM_WORLD_RANK", 0))
    _size = int(os.environ.get("OMPI_COMM_WORLD_SIZE", 1))


    def _at(file, line, name):
        def place(function):
            function.__code__ = function.__code__.replace(
                co_filename="mpi4py/MPI/" + file, co_firstlineno=line, co_name="mpi4py.MPI." + name
            )
            return function

        return place


    @_at("msgpickle.pxi", 145, "Pickle.alloc")
    def _fourth():
        raise SystemError("Negative size passed to PyBytes_FromStringAndSize")


    @_at("msgpickle.pxi", 156, "Pickle.allocv")
    def _third():
        _fourth()


    @_at("msgpickle.pxi", 680, "PyMPI_gather")
    def _second(sendobj, root):
        if sum(value.nbytes for value in sendobj.values()) < 10**8:
            return
        if _rank == root:
            _third()
        time.sleep(20)


    class Comm:
        rank, size = _rank, _size

        @_at("Comm.pyx", 1260, "Comm.gather")
        def gather(self, sendobj, root=0):
            _second(sendobj, root)


    COMM_WORLD = Comm()
  site-packages/mpi4py-3.0.3.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 3.0.3
