source: https://github.com/Lightning-AI/pytorch-lightning/issues/3029
trouble: >-
  A script that trained on one node failed when the elastic launcher started it on two.
answer: >-
  The Trainer was not given num_nodes, which is 1 by default. Set num_nodes to the number of workers.
says: num_nodes
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch

    from trainer import Trainer

    Trainer(devices=1, strategy="ddp").fit(torch.nn.Linear(3, 3))
  trainer.py: |
    """Stands in for Lightning's Trainer."""
    import os


    class Trainer:
        def __init__(self, devices, strategy, num_nodes=1):
            self.devices, self.num_nodes = devices, num_nodes

        def fit(self, module):
            size = int(os.environ["WORLD_SIZE"])
            if self.devices * self.num_nodes != size:
                raise ValueError(
                    f"You set `devices={self.devices}` and `num_nodes={self.num_nodes}` in Lightning, but the product "
                    f"({self.devices} * {self.num_nodes}) does not match the world size ({size})."
                )
