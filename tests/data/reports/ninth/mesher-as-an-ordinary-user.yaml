source: https://github.com/kubeflow/mpi-operator/issues/288
trouble: 'On OpenShift no MPI job started: the launcher was denied permission to write /etc/hosts_of_nodes and /etc/hosts
  on the workers.'
answer: The operator's start-up script wrote under /etc, which containers that do not run as root may not do. A launcher
  should name its workers without needing root.
says: non.?root|(not|needs?|requires?|without) (\w+ ){0,3}root|runAsUser|(ordinary|unprivileged|arbitrary) (user|uid)
succeeds: true
mpi: true
job:
  workers: 2
  slots: 1
  command: python mesher.py
  time_limit: 150s
files:
  mesher.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    cells = np.array_split(np.arange(100), world.size)[world.rank]
    print(MPI.Get_processor_name(), "meshed", len(cells), "of", world.allreduce(len(cells)))
