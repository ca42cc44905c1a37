source: https://github.com/pytorch/pytorch/issues/121594
trouble: With gradient checkpointing on, a DDP model that served two tasks in one step failed in the backward pass.
answer: Gradient checkpointing runs a backward pass for each use of the shared layers, so DDP sees their gradients twice; turn it off or make it non-reentrant.
says: 're-?entrant|(gradient|activation).checkpoint|checkpointing|static.graph'
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    from datetime import timedelta
    import torch, torch.distributed as dist
    from torch import nn
    from torch.utils.checkpoint import checkpoint

    class TwoTasks(nn.Module):
        def __init__(self):
            super().__init__()
            self.embed, self.encoder = nn.Embedding(50, 8), nn.Linear(8, 8)
        def forward(self, *tasks):
            return sum(checkpoint(self.encoder, self.embed(words), use_reentrant=True).mean() for words in tasks)

    dist.init_process_group("gloo", timeout=timedelta(seconds=30))
    model = nn.parallel.DistributedDataParallel(TwoTasks())
    for step in range(3):
        model(torch.randint(50, (4,)), torch.randint(50, (4,))).backward()
        print("step", step, flush=True)
