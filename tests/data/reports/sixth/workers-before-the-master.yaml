source: https://github.com/kubeflow/pytorch-operator/issues/125
trouble: >-
  Workers crashed again and again with an unknown host whenever they came up before the master's pod.
answer: >-
  The master's name did not resolve until its pod was up, and the workers did not wait. A launcher should start ranks
  only when every pod can be reached.
says: "(master|rank 0).{0,80}(not (yet )?(up|ready|running|started|resolv)|later|late\\b)|wait.{0,40}(master|every pod)"
succeeds: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import os
    import socket
    import time

    import torch
    import torch.distributed as dist

    socket.getaddrinfo(os.environ["MASTER_ADDR"], None)  # once, as early versions of torch did
    if os.environ["RANK"] == "0":
        time.sleep(6)
    dist.init_process_group("gloo")
    total = torch.ones(1)
    dist.all_reduce(total)
    print("ranks:", int(total))
    dist.destroy_process_group()
