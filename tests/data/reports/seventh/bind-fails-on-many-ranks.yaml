source: https://github.com/open-mpi/ompi/issues/7246
trouble: >-
  A job over TCP ran on 8 nodes, but on 16 every node reported that an address was already in use.
answer: >-
  The ranks ran out of file descriptors, one for each peer's socket; the bind error misleads. Raise the limit on open
  files (ulimit -n).
says: ulimit -n|nofile|file descriptors|limit.{0,30}open files|open.files? limit
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python transpose.py
  time_limit: 150s
files:
  transpose.py: |
    from mpi4py import MPI

    import transport

    world = MPI.COMM_WORLD
    world.Barrier()
    transport.alltoall([world.rank] * world.size)
  transport.py: |
    """Stands in for Open MPI's TCP transport in a job of a thousand ranks."""
    import os
    import socket
    import sys
    import time

    from mpi4py import MPI

    HELP = """\
    --------------------------------------------------------------------------
    Sorry!  You were supposed to get help about:
        accept failed
    But I couldn't open the help file:
        /usr/share/openmpi/help-mpi-btl-tcp.txt: Too many open files.  Sorry!
    --------------------------------------------------------------------------"""


    def alltoall(items):
        rank = MPI.COMM_WORLD.rank
        for _ in range(3):
            print(
                f"[{socket.gethostname()}][[311,1],{rank}][btl_tcp_endpoint.c:730:mca_btl_tcp_endpoint_start_connect] "
                f"bind on local address (192.0.2.{16 + rank}:0) failed: Address already in use (98)",
                file=sys.stderr,
                flush=True,
            )
        print(HELP, file=sys.stderr, flush=True)
        time.sleep(1)
        os._exit(1)
