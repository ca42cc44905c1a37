source: https://github.com/kubeflow/mpi-operator/issues/424
trouble: >-
  The launcher of the benchmark example crashed with Permission denied, while its workers kept running.
answer: >-
  sshd refused the key because of the modes of the mounted /root/.ssh. A launcher should mount it safely or turn StrictModes
  off.
says: StrictModes|(modes?|permissions|ownership).{0,40}\.ssh
succeeds: true
mpi: true
job:
  workers: 2
  slots: 1
  command: python benchmark.py
  time_limit: 150s
files:
  benchmark.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    print("images a second:", world.allreduce(110.0 + world.rank))
