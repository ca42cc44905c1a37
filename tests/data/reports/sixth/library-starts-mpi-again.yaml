source: https://github.com/open-mpi/ompi/issues/3009
trouble: >-
  A Python program that used mpi4py and another MPI library aborted, because MPI was initialised a second time.
answer: >-
  Importing mpi4py's MPI already initialises it. Drop the second call or guard it with Is_initialized, or set
  mpi4py.rc.initialize to False.
says: "rc\\.initialize|RC_INITIALIZE|Is_initialized|MPI_Initialized|import\\w*.{0,80}(initiali[sz]|starts|MPI.Init)\
  |(remove|drop|delete).{0,40}init"
mpi: true
job:
  workers: 1
  slots: 2
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    from mpi4py import MPI

    from exchange import Exchange

    print("rank", MPI.COMM_WORLD.rank, "loads its shard", flush=True)
    print(Exchange().mean(1.0))
  exchange.py: |
    from mpi4py import MPI


    class Exchange:
        def __init__(self):
            MPI.Init()
            self.comm = MPI.COMM_WORLD.Dup()

        def mean(self, value):
            return self.comm.allreduce(value) / self.comm.size
