source: https://github.com/Lightning-AI/pytorch-lightning/issues/10098
trouble: A Trainer set up for two nodes was submitted as a job of one node, and never got past initialising DDP.
answer: The job's nodes and tasks must match the Trainer's num_nodes and devices.
says: 'num_nodes|(number of|more|fewer|too few) (nodes|workers|processes|ranks)|world.size.{0,60}(match|differ|but|larger|more)|(expect|wait)\w*.{0,20}(4|four) (ranks|processes|members)'
needs: [lightning]
job: {workers: 1, slots: 2, command: python train.py, time_limit: 150s, hang_timeout: 45s}
files:
  train.py: |
    import lightning as L, torch

    class Model(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(4, 1)
        def training_step(self, batch):
            return self.net(batch).square().mean()
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)

    trainer = L.Trainer(accelerator="cpu", devices=2, num_nodes=2, strategy="ddp", max_epochs=1, logger=False)
    trainer.fit(Model(), torch.utils.data.DataLoader(torch.randn(32, 4), batch_size=4))
