source: https://github.com/NVIDIA/nvidia-resiliency-ext/issues/142
trouble: >-
  An example that runs on one node is stuck at the start on two nodes, with no error.
answer: >-
  Both nodes run torchrun with --node-rank=0, so no node takes rank 1 and the rendezvous never completes. Give each
  node its own node rank, or drop the flag and use the c10d rendezvous, as the reporter did. The excerpt shows only
  the working command, so the static rendezvous in the failing one is inferred.
says: '(both|every|each|all|two|same|duplicate|own|distinct|unique|different)\b.{0,70}node[-_ ]rank|node[-_ ]rank.{0,70}(both|every|each|same|twice|duplicate|unique|distinct|\$\{?NODE_RANK)|(remove|drop) .{0,20}node[-_ ]rank'
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 1
  command: bash launch.sh
  per_node: true
  hang_timeout: 35s
  time_limit: 240s
files:
  launch.sh: |
    #!/bin/bash
    set -e
    torchrun --nproc_per_node=1 --nnodes=2 --node-rank=0 --rdzv_id=61 \
      --rdzv_endpoint="$MASTER_ADDR:$MASTER_PORT" example.py
  example.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(10):
        opt.zero_grad()
        net(torch.randn(8, 16)).square().mean().backward()
        opt.step()
    print("finished", dist.get_rank())
    dist.destroy_process_group()
