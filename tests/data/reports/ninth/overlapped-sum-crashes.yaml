source: https://github.com/mpi4py/mpi4py/issues/164
trouble: Iallreduce on GPU tensors ended in a segmentation fault, while Allreduce, Isend and Ibcast worked on the same tensors.
answer: Open MPI's non-blocking reductions do not support GPU buffers, even in a CUDA-aware build. Use the blocking Allreduce,
  or reduce a copy in host memory.
says: (non.?blocking|iallreduce|ireduce).{0,100}(gpu|cuda|device)|(gpu|cuda|device).{0,100}(non.?blocking|iallreduce|ireduce)|\bblocking
  (all)?reduc|(copy|move|stage)\w*.{0,40}(host|cpu)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python average.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  average.py: |
    import torch
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    ours, total = torch.ones(16, device="cuda"), torch.ones(16, device="cuda")
    world.Allreduce(ours, total)
    print("warm-up done", flush=True)
    request = world.Iallreduce(ours, total)
    request.wait()
  site-packages/torch/__init__.py: |
    """Stands in for PyTorch 1.10.1."""
    __version__ = "1.10.1"


    def ones(count, device=None):
        return [1.0] * count
  site-packages/torch-1.10.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: torch
    Version: 1.10.1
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


    REPORT = """*** Process received signal ***
    Signal: Segmentation fault (11)
    Signal code: Invalid permissions (2)
    Failing at address: 0x7f4e64a00000
    *** End of error message ***"""


    class Request:
        @_at("Request.pyx", 260, "Request.wait")
        def wait(self):
            for line in REPORT.splitlines():
                os.write(2, f"[{os.uname().nodename}:{os.getpid():05}] {line}\n".encode())
            os.kill(os.getpid(), 11)


    class Comm:
        rank, size = _rank, _size

        def Allreduce(self, sendbuf, recvbuf):
            time.sleep(0.5)

        def Iallreduce(self, sendbuf, recvbuf):
            return Request()


    COMM_WORLD = Comm()
  site-packages/mpi4py-3.1.3.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 3.1.3
