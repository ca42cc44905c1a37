source: https://github.com/open-mpi/ompi/issues/10318
trouble: >-
  An allgather over an intercommunicator never finished when the job was run over TCP. (Open MPI 4 aborts instead, saying
  that a pair of processes cannot reach each other.)
answer: >-
  The list of transports is only tcp, which cannot send from a rank to itself. Add self: --mca btl self,tcp.
says: self,\s*(tcp|vader|sm)|(tcp|vader|sm),\s*self|\bself\b.{0,40}\b(btl|transport)|(btl|transport)s?\b.{0,60}\bself\b|(unset|remov|drop)\w*.{0,20}OMPI_MCA_btl\b
mpi: true
job:
  workers: 2
  slots: 1
  command: python couple.py
  env:
    OMPI_MCA_btl: tcp
    OMPI_MCA_btl_tcp_if_include: lo
  hang_timeout: 12s
  time_limit: 150s
files:
  couple.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    side = world.rank % 2
    half = world.Split(side, world.rank)
    bridge = half.Create_intercomm(0, world, 1 - side, tag=7)
    theirs = np.empty(100 * bridge.remote_size)
    bridge.Allgather(np.full(100, float(world.rank)), theirs)
    print(world.rank, theirs.mean(), flush=True)
