source: https://github.com/mpi4py/mpi4py/issues/427
trouble: The tutorial's send and recv of a dictionary failed with "Other MPI error" between two nodes. It worked on one
  node, as did arrays and non-blocking calls everywhere.
answer: The MPI library fails in the matched probe that mpi4py's recv uses. Turn it off (MPI4PY_RC_RECV_MPROBE=0), or give
  recv a buffer.
says: mprobe|matched.(probe|receive)|matching probe|(pass|giv|suppl|provid)\w*.{0,30}buffer
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python hello.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  hello.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    if world.rank == 0:
        world.send({"steps": 40, "rate": 0.5}, dest=1, tag=5)
    else:
        print(world.recv(source=0, tag=5))
  site-packages/mpi4py/__init__.py: |
    """Stands in for mpi4py 3.1.5."""
    __version__ = "3.1.5"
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


    class Exception(RuntimeError):
        pass


    @_at("msgpickle.pxi", 297, "PyMPI_recv_match")
    def _third():
        raise Exception("Other MPI error")


    @_at("msgpickle.pxi", 339, "PyMPI_recv")
    def _second():
        _third()


    class Comm:
        rank, size = _rank, _size

        def send(self, obj, dest, tag=0):
            time.sleep(20)

        @_at("Comm.pyx", 1436, "Comm.recv")
        def recv(self, buf=None, source=-1, tag=-1):
            _second()


    COMM_WORLD = Comm()
  site-packages/mpi4py-3.1.5.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 3.1.5
