source: https://github.com/mpi4py/mpi4py/issues/609
trouble: >-
  With the newest CuPy, an Allreduce of a GPU array aborted every rank with 'double free or corruption (out)'.
answer: >-
  That CuPy hands arrays over by DLPack 1.0, which mpi4py 4.0.2 handled wrongly. Upgrade mpi4py to 4.0.3, or keep the
  earlier CuPy.
says: (upgrad|updat)\w*\W+(\w+\W+){0,3}mpi4py|(newer|later|recent|latest)\W+(\w+\W+){0,2}mpi4py|dlpack|(downgrad|older|earlier|pin)\w*.{0,20}cupy|(mpi4py.{0,30}cupy|cupy.{0,30}mpi4py).{0,40}(incompatib|version|mismatch)
mpi: true
replayed: true
missed: rank-failed
job:
  workers: 2
  slots: 1
  command: python total.py
  time_limit: 150s
files:
  total.py: |
    from gpu_stack import IN_PLACE, cupy, world

    counts = cupy.ones(256, dtype="int64")
    world.Allreduce(IN_PLACE, counts)
    print(world.rank, counts[0])
  gpu_stack.py: |
    """Stands in for CuPy's main branch and mpi4py 4.0.2."""
    import os
    import resource
    import signal
    import socket
    import sys

    from mpi4py import MPI


    def die(number):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)


    IN_PLACE = MPI.IN_PLACE
    REPORT = """\
    *** Process received signal ***
    Signal: Aborted (6)
    Signal code:  (-6)
    [ 0] /usr/lib64/libpthread.so.0(+0x12d10)[0x7f1425b94d10]
    [ 1] /usr/lib64/libc.so.6(gsignal+0x10f)[0x7f142507052f]
    [ 2] /usr/lib64/libc.so.6(abort+0x127)[0x7f1425043e65]
    [ 3] /usr/lib64/libc.so.6(+0x8f727)[0x7f14250b1727]
    [ 4] /usr/lib64/libc.so.6(+0x96a2c)[0x7f14250b8a2c]
    *** End of error message ***"""


    class cupy:
        @staticmethod
        def ones(count, dtype):
            return [1] * count


    class Comm:
        rank = MPI.COMM_WORLD.rank

        def Allreduce(self, source, target):
            MPI.COMM_WORLD.Barrier()
            print("double free or corruption (out)", file=sys.stderr)
            for line in REPORT.splitlines():
                print(f"[{socket.gethostname()}:{os.getpid():05}] {line}", file=sys.stderr, flush=True)
            die(signal.SIGABRT)


    world = Comm()
