source: https://github.com/kubeflow/mpi-operator/issues/488
trouble: A simulator from a vendor's image did not start on the workers, where bash said that orted was not found.
answer: The image's PATH and other variables do not reach a shell started over ssh, so Open MPI's daemon is not found. Give
  mpirun a prefix or pass the variables on. A launcher should start the ranks in the image's environment.
says: \bPATH\b|--prefix|prefix.by.default|non.?interactive|environment.{0,60}ssh|ssh.{0,60}environment
succeeds: true
mpi: true
job:
  workers: 2
  slots: 1
  command: python circuit.py
  env:
    CIRCUIT_SLICES: '8'
  time_limit: 150s
files:
  circuit.py: |
    import os

    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    amplitudes = np.full(int(os.environ["CIRCUIT_SLICES"]), 0.25)
    print(world.rank, world.allreduce(amplitudes @ amplitudes))
