source: https://github.com/kubeflow/mpi-operator/issues/160
trouble: 'An MPIJob that ran with few workers failed with ''kubectl: not found'' when given 70.'
answer: With many hosts Open MPI has workers start other workers, and they lacked the remote-start program that only the launcher
  had. A launcher should give every worker the means, or turn tree spawn off.
says: tree.?spawn|kubectl.{0,60}(image|workers)
succeeds: true
mpi: true
job:
  workers: 4
  slots: 1
  command: python total.py
  time_limit: 150s
files:
  total.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    total = world.allreduce(world.rank)
    assert total == world.size * (world.size - 1) // 2
    print(world.rank, "of", world.size, "on", MPI.Get_processor_name())
