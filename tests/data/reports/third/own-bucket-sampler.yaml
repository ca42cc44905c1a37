source: https://github.com/Lightning-AI/pytorch-lightning/issues/19183
trouble: With a batch sampler of the user's own that already splits data among ranks, DDP training failed with a TypeError about its constructor.
answer: Lightning tries to rebuild the sampler to make it distributed; set Trainer(use_distributed_sampler=False).
says: 'use_distributed_sampler|replace_sampler_ddp|lightning.{0,60}(re-?build|re-?creat|re-?instantiat|replac|inject).{0,60}sampler'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    import os
    import torch, lightning as L
    from torch.utils.data import DataLoader
    class Model(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
        def training_step(self, batch):
            return self.net(batch).mean()
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)
    class Buckets(torch.utils.data.DistributedSampler):
        def __init__(self, data, batch_size, edges, drop_last=False):
            super().__init__(data, num_replicas=2, rank=int(os.environ["RANK"]))
            self.batch_size, self.edges = batch_size, edges
        def __iter__(self):
            mine = list(super().__iter__())
            return (mine[i:i + self.batch_size] for i in range(0, len(mine), self.batch_size))
    data = torch.randn(32, 8)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=2, logger=False, enable_checkpointing=False)
    trainer.fit(Model(), DataLoader(data, batch_sampler=Buckets(data, 4, [10, 20])))
