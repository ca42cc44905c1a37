source: https://github.com/kubeflow/mpi-operator/issues/327
trouble: >-
  Starting ranks over ssh from the launcher pod failed, because the workers' names did not resolve.
answer: >-
  The operator gave the workers no DNS names and no ssh, and relied on kubectl exec. A launcher should give them both.
says: \bDNS\b|headless|kubectl exec
succeeds: true
job:
  workers: 2
  slots: 1
  command: python peers.py
  time_limit: 150s
files:
  peers.py: |
    import os
    import socket

    import torch.distributed as dist

    socket.getaddrinfo(os.environ["MASTER_ADDR"], None)
    dist.init_process_group("gloo")
    names = [None] * dist.get_world_size()
    dist.all_gather_object(names, socket.gethostname())
    print(names)
    dist.barrier()
    dist.destroy_process_group()
