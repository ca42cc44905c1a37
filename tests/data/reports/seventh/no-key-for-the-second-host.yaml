source: https://github.com/open-mpi/ompi/issues/8803
trouble: >-
  mpirun could not start even hostname on a second machine.
answer: >-
  The ssh key for that machine was missing. A launcher should set up the keys.
says: ssh.{0,40}key|authorized_keys|password.?less
succeeds: true
mpi: true
job:
  workers: 2
  slots: 1
  command: python names.py
  time_limit: 150s
files:
  names.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    print(world.rank, world.allgather(MPI.Get_processor_name()))
