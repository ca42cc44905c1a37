source: https://github.com/pytorch/pytorch/issues/143580
trouble: >-
  With gradient accumulation, the very first backward pass ended in an internal assertion of DDP's reducer.
answer: >-
  static_graph=True does not work when the first backward pass is inside no_sync(). Make one ordinary step first,
  or drop static_graph or no_sync.
says: static.graph|no_sync
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import contextlib

    import torch
    import torch.distributed as dist
    from torch import nn

    dist.init_process_group("gloo")
    layers = nn.Sequential(nn.Linear(10, 10), nn.Tanh(), nn.Linear(10, 2))
    model = nn.parallel.DistributedDataParallel(layers, static_graph=True)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(1, 9):
        updates = step % 4 == 0
        with contextlib.nullcontext() if updates else model.no_sync():
            loss = model(torch.randn(5, 10)).abs().mean()
            loss.backward()
        if updates:
            optimizer.step()
            optimizer.zero_grad()
