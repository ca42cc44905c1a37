source: https://github.com/mpi4py/mpi4py/issues/58
trouble: >-
  An Allreduce of CuPy arrays raised a TypeError that asked for a buffer.
answer: >-
  The installed mpi4py was older than its support for GPU arrays. Install 3.1 or later, or copy the arrays to the host
  first.
says: "(newer|upgrade|update|recent|latest).{0,40}mpi4py|mpi4py.{0,60}(too old|older|3\\.1|newer|upgrade)\
  |(gpu|cuda|cupy|device) arrays?|asnumpy|to the host|cuda.aware"
mpi: true
replayed: true
job:
  workers: 1
  slots: 2
  command: python reduce.py
  hang_timeout: 12s
  time_limit: 150s
files:
  reduce.py: |
    from mpi4py import MPI

    from standins import OldComm, cupy

    world = OldComm(MPI.COMM_WORLD)
    local = cupy.ones(16)
    total = cupy.ones(16)
    world.Allreduce(local, total)
  standins.py: |
    """Stands in for CuPy and for mpi4py 3.0."""


    class cupy:
        @staticmethod
        def ones(count):
            return object()


    class OldComm:
        def __init__(self, comm):
            self.comm = comm

        def Allreduce(self, sendbuf, recvbuf):
            raise TypeError("message: expecting buffer or list/tuple")
