source: https://github.com/mpi4py/mpi4py/issues/447
trouble: >-
  A federated-learning program said that mpi4py has no attribute MPI, however mpi4py was installed.
answer: >-
  import mpi4py does not load the MPI submodule. Write from mpi4py import MPI.
says: from mpi4py import MPI|import mpi4py\.MPI|sub-?module|import.{0,30}explicit
mpi: true
job:
  workers: 2
  slots: 1
  command: python federate.py
  time_limit: 150s
files:
  federate.py: |
    import mpi4py


    def join():
        world = mpi4py.MPI.COMM_WORLD
        return world.Get_rank(), world.Get_size()


    print("client %d of %d" % join())
