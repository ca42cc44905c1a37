source: https://github.com/pytorch/pytorch/issues/175024
trouble: >-
  A discriminator that saw real and fake images before one backward pass raised an in-place error, only under DDP.
answer: >-
  Before each forward pass DDP broadcasts the buffers, which overwrites BatchNorm's statistics that the first pass
  saved. Pass broadcast_buffers=False, use SyncBatchNorm, or make one pass over both batches.
says: broadcast_buffers|forward_sync_buffers|SyncBatchNorm|(broadcast|sync)\w*.{0,40}buffers|batch.?norm.{0,100}(two|twice|second|several)
  |(two|twice|second) .{0,100}batch.?norm
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.nn.functional import softplus

    from parallel import DistributedDataParallel

    dist.init_process_group("gloo")
    layers = nn.Sequential(nn.Conv2d(1, 6, 3), nn.BatchNorm2d(6), nn.LeakyReLU(), nn.Flatten(), nn.Linear(216, 1))
    judge = DistributedDataParallel(layers)
    optimizer = torch.optim.Adam(judge.parameters())
    for step in range(3):
        optimizer.zero_grad()
        on_real = judge(torch.rand(4, 1, 8, 8))
        on_fake = judge(torch.randn(4, 1, 8, 8))
        (softplus(-on_real) + softplus(on_fake)).mean().backward()
        optimizer.step()
  parallel.py: |
    """Stands in for the DDP of the reporter's torch."""
    import torch
    import torch.distributed as dist


    class DistributedDataParallel(torch.nn.Module):
        def __init__(self, module):
            super().__init__()
            self.module = module

        def forward(self, batch):
            for tensor in self.module.buffers():
                received = tensor.clone()
                dist.broadcast(received, 0)
                tensor.copy_(received)
            return self.module(batch)
