source: https://github.com/open-mpi/ompi/issues/8825
trouble: >-
  With a copy of its input on each node's own disk, a program printed 'mca_sharedfp_lockedfile_file_open: Error during
  file open' and stuck. It had worked on the parallel file system.
answer: >-
  MPI-IO expects one file that all ranks see: rank 0 makes a lock file beside it, which the other nodes cannot find on
  their own disks. Use a shared file system, open the copies on MPI_COMM_SELF, or turn off the lockedfile component.
says: (shared|parallel|network|common) (file.?system|storage|volume|director|folder|disk)|not shared|(node|worker).local|local
  (disk|storage)|ReadWriteMany|\bNFS\b|COMM_SELF|sharedfp\W+(\^|individual)|romio|\^ompio
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python solve.py
  hang_timeout: 12s
  time_limit: 150s
files:
  solve.py: |
    from mpi4py import MPI

    import cluster_io

    mesh = cluster_io.File.Open(MPI.COMM_WORLD, "mesh.bin", MPI.MODE_RDONLY)
    print("mesh opened", flush=True)
  cluster_io.py: |
    """Stands in for Open MPI 4.1.1's MPI-IO in a job of several nodes."""
    import os
    import socket
    import sys


    class File:
        @staticmethod
        def Open(comm, name, mode):
            if comm.rank:
                where = f"[{socket.gethostname()}:{os.getpid()}] [{comm.rank}]"
                print(f"{where}mca_sharedfp_lockedfile_file_open: Error during file open", file=sys.stderr, flush=True)
            comm.Recv(bytearray(1), source=(comm.rank + 1) % comm.size)
  mesh.bin: |
    0 0 1 1
