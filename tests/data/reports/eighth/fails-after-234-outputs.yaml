source: https://github.com/open-mpi/ompi/issues/4336
trouble: >-
  A program that opened and closed one MPI file after another failed at about the 235th, though it closed each.
answer: >-
  That Open MPI never closed the named semaphore behind each file, and so leaked a descriptor each time until it met the
  limit on open files. Upgrade Open MPI (3.0.1 or later), or raise ulimit -n.
says: (upgrad|updat)\w*\W+(\w+\W+){0,3}(open.?)?mpi\b|(newer|later|recent|latest)\W+(\w+\W+){0,2}(open.?)?mpi\b|leak|ulimit
  -n|nofile|(rais|increas|higher)\w*.{0,30}(open.file|descriptor)|limit (on|of) open files|(out of|exhaust\w*) (file )?descriptors
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python sweep.py
  time_limit: 150s
files:
  sweep.py: |
    from mpi4py import MPI

    import site_io

    for number in range(1, 301):
        output = site_io.File.Open(MPI.COMM_WORLD, "matrix.out", MPI.MODE_CREATE | MPI.MODE_WRONLY)
        output.Close()
        if number % 50 == 0 and MPI.COMM_WORLD.rank == 0:
            print("wrote case", number, flush=True)
  site_io.py: |
    """Stands in for the MPI-IO of Open MPI 2.1.2."""
    import os
    import socket
    import sys

    from mpi4py import MPI


    class File:
        calls = 0

        @classmethod
        def Open(cls, comm, name, mode):
            comm.Barrier()
            cls.calls += 1
            if cls.calls > 234:
                text = "mca_sharedfp_sm_file_open: Error, unable to open file for mmap: /tmp/OMPIO_matrix.out_1_.sm"
                print(f"[{socket.gethostname()}:{os.getpid()}] {text}", file=sys.stderr, flush=True)
                raise MPI.Exception(MPI.ERR_OTHER)
            return cls()

        def Close(self):
            pass
