source: https://github.com/Lightning-AI/pytorch-lightning/issues/9851
trouble: DDP training froze for good near the end of an epoch.
answer: Each process picked its data at random and so has a different number of batches; seed them alike or even out the batches.
says: 'seed|uneven|(different|unequal|same|equal) (number|count|amount)s? of (batches|steps|samples|data|iterations)|(more|fewer) (batches|steps)|(ran|runs?) out of (data|batches)|(dataset|loader)s?.{0,40}(length|size).{0,30}differ'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import os, random, torch, lightning as L
    from torch.utils.data import DataLoader
    class Ranker(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
        def training_step(self, batch):
            return self.net(batch).square().mean()
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.01)
    dice = random.Random(int(os.environ["RANK"]))  # Stands for a generator that nobody seeded, but is repeatable.
    rows = torch.randn(dice.choice([80, 88, 96, 104, 112]), 8)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=3, logger=False)
    trainer.fit(Ranker(), DataLoader(rows, batch_size=4))
