source: https://github.com/mpi4py/mpi4py/issues/528
trouble: >-
  Sending complex arrays that another library had made raised a KeyError for '<Zd'.
answer: >-
  mpi4py 3 does not know buffer formats that state a byte order. Upgrade mpi4py to 4.0, view the array with a native
  dtype, or name the MPI datatype.
says: (upgrad|updat|downgrad)\w*\W+(\w+\W+){0,3}mpi4py|(newer|later|recent|latest|another)\W+(\w+\W+){0,2}mpi4py|byte.?order|endian|native.{0,15}(dtype|type|format)|(name|give|pass|specify|explicit)\w*.{0,30}(datatype|dtype)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python correlate.py
  time_limit: 150s
files:
  correlate.py: |
    import numpy as np

    from old_mpi4py import world

    field = np.ones(32, dtype=np.dtype("c16").newbyteorder("<"))
    total = np.empty(32, dtype=complex)
    world.Allreduce(field, total)
  old_mpi4py.py: |
    """Stands in for mpi4py 3.1.4."""
    from mpi4py import MPI

    TYPES = {"d": MPI.DOUBLE, "Zd": MPI.C_DOUBLE_COMPLEX}


    def message_basic(array):
        return [array, TYPES[memoryview(array).format]]


    class Comm:
        def Allreduce(self, source, target):
            MPI.COMM_WORLD.Allreduce(message_basic(source), message_basic(target))


    world = Comm()
