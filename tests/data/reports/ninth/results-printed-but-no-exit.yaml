source: https://github.com/mpi4py/mpi4py/issues/223
trouble: With Intel MPI, an MPIPoolExecutor returned all its results and then never left its with block.
answer: 'The MPI library hangs when the pool disconnects from the workers that it spawned. Avoid spawning: use MPICommExecutor,
  or start all ranks with python -m mpi4py.futures; or use another MPI library.'
says: MPICommExecutor|-m mpi4py\.futures|\bspawn|dynamic process|(another|different|other) mpi (library|implementation)
mpi: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python sweep.py
  env:
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  sweep.py: |
    from mpi4py.futures import MPIPoolExecutor


    def square(number):
        return number * number


    if __name__ == "__main__":
        with MPIPoolExecutor(3) as pool:
            print(list(pool.map(square, range(6))), flush=True)
        print("finished", flush=True)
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


    def get_vendor():
        return "Intel MPI", (2021, 5, 0)


    class Intercomm:
        @_at("Comm.pyx", 1330, "Comm.Disconnect")
        def Disconnect(self):
            while True:
                time.sleep(60)
  site-packages/mpi4py/futures/__init__.py: |
    from .pool import MPIPoolExecutor
  site-packages/mpi4py/futures/pool.py: |
    from concurrent.futures import Executor

    from . import _lib


    class MPIPoolExecutor(Executor):
        def __init__(self, max_workers=None):
            self._pool = _lib.Pool()

        def map(self, fn, *iterables):
            return map(fn, *iterables)

        def shutdown(self, wait=True, *, cancel_futures=False):
            self._pool.done()
            self._pool.join()
  site-packages/mpi4py/futures/_lib.py: |
    import threading

    from .. import MPI


    def client_close(comm):
        comm.Disconnect()


    def _manager_spawn(pool):
        comm = MPI.Intercomm()
        pool.event.wait()
        client_close(comm)


    class Pool:
        def __init__(self):
            self.event = threading.Event()
            self.thread = threading.Thread(target=_manager_spawn, args=(self,), daemon=True)
            self.thread.start()

        def done(self):
            self.event.set()

        def join(self):
            self.thread.join()
  site-packages/mpi4py-3.1.3.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 3.1.3
