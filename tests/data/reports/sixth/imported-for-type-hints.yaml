source: https://github.com/mpi4py/mpi4py/issues/713
trouble: >-
  A program aborted at its first MPI call, for MPI was not initialised, after a module had imported a class for type
  hints.
answer: >-
  mpi4py reads its rc settings only at the first import of MPI, when initialize was False; restoring it later does
  nothing. Leave it on, or call MPI.Init.
says: "rc\\.initialize|RC_INITIALIZE|mpi4py\\.rc|\\bcall (\\W?MPI[._])?Init|MPI\\.Init"
mpi: true
job:
  workers: 1
  slots: 2
  command: python solve.py
  hang_timeout: 12s
  time_limit: 150s
files:
  solve.py: |
    import hints
    from mpi4py import MPI

    print(hints.describe(MPI.COMM_WORLD))
  hints.py: |
    import mpi4py

    mpi4py.rc.initialize = False
    from mpi4py.MPI import Comm  # noqa: E402

    mpi4py.rc.initialize = True


    def describe(comm: Comm) -> str:
        return f"process {comm.Get_rank()} of {comm.Get_size()}"
