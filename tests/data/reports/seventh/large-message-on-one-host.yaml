source: https://github.com/open-mpi/ompi/issues/6258
trouble: >-
  A matched send and receive between two ranks of one host hung once the message passed about 6 MB.
answer: >-
  The shared-memory transport (vader) of Open MPI 4.0.0 has a bug. Upgrade Open MPI, or leave that transport out with
  --mca btl ^vader.
says: vader|btl\W+\^sm\b|btl\W+(self,tcp|tcp,self)|(upgrad|updat|downgrad)\w*\W+(\w+\W+){0,3}(open ?)?mpi|(newer|later|recent|latest|another)\W+(\w+\W+){0,2}(open
  ?)?mpi|shared.memory (transport|btl)|bug.{0,20}(open ?mpi|mpi library)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python exchange.py
  hang_timeout: 12s
  time_limit: 150s
files:
  exchange.py: |
    from mpi4py import MPI

    import transport

    world = MPI.COMM_WORLD
    for size in (1_000, 1_000_000, 6_000_000, 7_000_000):
        block = bytearray(size)
        if world.rank == 0:
            transport.Recv(block, source=1)
            print("received", size, "bytes", flush=True)
        elif world.rank == 1:
            transport.Send(block, dest=0)
  transport.py: |
    """Stands in for the MPI library."""
    import time

    from mpi4py import MPI

    LIMIT = 6_185_592


    def Send(block, dest):
        while len(block) > LIMIT:
            time.sleep(0.001)
        MPI.COMM_WORLD.Send(block, dest)


    def Recv(block, source):
        while len(block) > LIMIT:
            time.sleep(0.001)
        MPI.COMM_WORLD.Recv(block, source)
