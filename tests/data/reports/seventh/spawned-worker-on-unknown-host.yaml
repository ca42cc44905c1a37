source: https://github.com/open-mpi/ompi/issues/9113
trouble: >-
  In a container, a program that spawns MPI workers failed because two processes could not reach each other.
answer: >-
  Spawning was broken in the image's old Open MPI. Upgrade Open MPI to version 4 or later.
says: (upgrad|updat|downgrad)\w*\W+(\w+\W+){0,3}(open ?)?mpi|(newer|later|recent|latest|another)\W+(\w+\W+){0,2}(open
  ?)?mpi|open ?mpi.{0,30}(too old|is old|outdated)|\bold\W+(\w+\W+){0,2}open ?mpi
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python evolve.py
  time_limit: 150s
files:
  evolve.py: |
    import sys

    from mpi4py import MPI

    import old_mpi

    print("rank", MPI.COMM_WORLD.rank, "starts its worker", flush=True)
    channel = old_mpi.Spawn(sys.executable, ["-c", "pass"], maxprocs=1)
  old_mpi.py: |
    """Stands in for the image's MPI library."""
    import socket
    import sys

    from mpi4py import MPI

    HELP = """\
    --------------------------------------------------------------------------
    At least one pair of MPI processes are unable to reach each other for
    MPI communications.  This means that no Open MPI device has indicated
    that it can be used to communicate between these processes.  This is
    an error; Open MPI requires that all MPI processes be able to reach
    each other.  This error can sometimes be the result of forgetting to
    specify the "self" BTL.

      Process 1 ([[40112,1],0]) is on host: {host}
      Process 2 ([[40112,2],0]) is on host: unknown!
      BTLs attempted: self tcp

    Your MPI job is now going to abort; sorry.
    --------------------------------------------------------------------------"""


    def Spawn(command, args, maxprocs):
        if MPI.COMM_WORLD.rank == 0:
            print(HELP.format(host=socket.gethostname()), file=sys.stderr, flush=True)
        MPI.COMM_WORLD.Barrier()  # The others learn of the failure from the root.
        raise MPI.Exception(MPI.ERR_INTERN)
