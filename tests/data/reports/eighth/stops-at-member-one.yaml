source: https://github.com/Lightning-AI/pytorch-lightning/issues/5651
trouble: 'On one cluster every job with more than one GPU hung at ''initializing ddp: GLOBAL_RANK: 0, MEMBER: 1/8''.'
answer: The cluster set NODE_RANK and WORLD_SIZE, so Lightning took it that the other ranks were started for it, and started
  none. Unset NODE_RANK, or use a launcher that starts every rank with its variables.
says: NODE_RANK|(other|remaining) (ranks|processes).{0,30}(never|not) (been )?(started|launched)
succeeds: true
replayed: true
job:
  workers: 1
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import os

    import torch

    from pytorch_lightning import Trainer

    os.environ.setdefault("NODE_RANK", "0")
    Trainer(gpus=2).fit(torch.nn.Linear(4, 1))
  pytorch_lightning.py: |
    """Stands in for Lightning 1.0.8."""
    import os

    import torch
    import torch.distributed as dist


    class Trainer:
        def __init__(self, gpus):
            self.world = gpus
            self.rank = int(os.environ["NODE_RANK"]) * gpus + int(os.environ.get("LOCAL_RANK", 0))

        def fit(self, module):
            print(f"initializing ddp: GLOBAL_RANK: {self.rank}, MEMBER: {self.rank + 1}/{self.world}", flush=True)
            dist.init_process_group("gloo", rank=self.rank, world_size=self.world)
            model = torch.nn.parallel.DistributedDataParallel(module)
            for step in range(5):
                model(torch.randn(2, 4)).sum().backward()
            dist.barrier()
            dist.destroy_process_group()
