source: https://github.com/open-mpi/ompi/issues/9987
trouble: MPI_Win_create failed with MPI_ERR_WIN when the job chose the rdma one-sided component, and worked with the ucx
  one.
answer: The osc rdma component had no transport (BTL) that it could use. Choose another osc component or leave the choice
  to Open MPI, or give it a fitting BTL, as a build with OFI does.
says: \bosc\b|OMPI_MCA_osc|one.sided.{0,60}(component|transport|support)|(component|transport|btl).{0,60}(one.sided|\brma\b|window)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python halo.py
  env:
    OMPI_MCA_osc: rdma
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  halo.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    cells = np.zeros(64)
    window = MPI.Win.Create(cells, comm=world)
    window.Fence()
    window.Put(np.ones(8), (world.rank + 1) % world.size)
    window.Fence()
    window.Free()
    print(cells.sum(), flush=True)
  site-packages/mpi4py/__init__.py: |
    """Stands in for mpi4py 3.1.3."""
    __version__ = "3.1.3"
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


    REPORT = """*** An error occurred in MPI_Win_create
    *** reported by process [3362717697,{rank}]
    *** on communicator MPI_COMM_WORLD
    *** MPI_ERR_WIN: invalid window
    *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,
    ***    and potentially your MPI job)"""


    class Comm:
        rank, size = _rank, _size


    class Win:
        @classmethod
        @_at("Win.pyx", 70, "Win.Create")
        def Create(cls, memory, comm):
            for line in REPORT.format(rank=_rank).splitlines():
                os.write(2, f"[{os.uname().nodename}:{os.getpid():05}] {line}\n".encode())
            os._exit(53)


    COMM_WORLD = Comm()
  site-packages/mpi4py-3.1.3.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 3.1.3
