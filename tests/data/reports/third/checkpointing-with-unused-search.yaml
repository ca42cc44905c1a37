source: https://github.com/pytorch/pytorch/issues/24005
trouble: A DDP model that used activation checkpointing and find_unused_parameters=True failed in backward, saying that a variable was marked ready twice.
answer: Reentrant checkpointing hides its parameters from DDP's search for unused ones, so they are marked twice; drop find_unused_parameters or the reentrant checkpointing.
says: 'use_reentrant|non-?reentrant|(activation|gradient|reentrant) checkpoint|checkpointing|find_unused_parameters\s*=\s*False|(drop|remove|disable|turn off|without).{0,20}find_unused'
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    from datetime import timedelta
    import torch, torch.distributed as dist
    from torch import nn
    from torch.utils.checkpoint import checkpoint
    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.stem, self.body, self.head = nn.Linear(8, 8), nn.Linear(8, 8), nn.Linear(8, 1)
        def forward(self, x):
            return self.head(checkpoint(self.body, self.stem(x), use_reentrant=True))
    dist.init_process_group("gloo", timeout=timedelta(seconds=15))
    net = nn.parallel.DistributedDataParallel(Net(), find_unused_parameters=True)
    for step in range(3):
        net(torch.randn(4, 8)).mean().backward()
