source: https://github.com/Lightning-AI/pytorch-lightning/issues/2515
trouble: >-
  A module that trained on one GPU raised an AttributeError for its own dataset on several.
answer: >-
  prepare_data runs in only one process, so what it assigns is missing in the others. Assign the datasets in setup.
says: "prepare_data|\\bsetup\\(|\\bin\\W+setup\\b\
  |(set|assigned|created|made).{0,30}only.{0,30}(rank 0|first (rank|process)|main process|one (rank|process))\
  |only.{0,20}(rank 0|first (rank|process)|main process).{0,30}(set|assign|create)"
replayed: true
job:
  workers: 1
  slots: 2
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch
    from torch.utils.data import DataLoader

    from trainer import Trainer


    class Classifier(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.head = torch.nn.Linear(8, 2)

        def prepare_data(self):
            self.reviews = torch.randn(64, 8)

        def train_dataloader(self):
            return DataLoader(self.reviews, batch_size=16)

        def forward(self, batch):
            return self.head(batch).square().mean()


    Trainer().fit(Classifier())
  trainer.py: |
    """Stands in for Lightning's Trainer."""
    import os

    import torch.distributed as dist
    from torch.nn.parallel import DistributedDataParallel


    class Trainer:
        def fit(self, module):
            dist.init_process_group("gloo")
            if os.environ["LOCAL_RANK"] == "0":
                module.prepare_data()
            parallel = DistributedDataParallel(module)
            for batch in module.train_dataloader():
                parallel(batch).backward()
