source: https://github.com/Lightning-AI/pytorch-lightning/issues/11220
trouble: An attribute set in a data module's prepare_data was missing in setup, but only with several devices.
answer: prepare_data runs in one process on each node, so the others never get the attribute; assign it in setup.
says: 'prepare_data|(set|assign|creat|defin)\w*.{0,30}only (on|in|by) (local )?(rank 0|rank zero|one|the (main|first))|only (local )?rank 0 (set|assign|creat|ran|run)|assign.{0,30}setup'
needs: [lightning]
job: {workers: 1, slots: 2, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import lightning as L, torch

    class Reviews(L.LightningDataModule):
        def prepare_data(self):
            self.rows = torch.randn(32, 4)
        def setup(self, stage):
            self.train_rows = self.rows[:24]
        def train_dataloader(self):
            return torch.utils.data.DataLoader(self.train_rows, batch_size=4)

    class Model(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(4, 1)
        def training_step(self, batch):
            return self.net(batch).square().mean()
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)

    L.Trainer(accelerator="cpu", devices=2, strategy="ddp", max_epochs=1, logger=False).fit(Model(), Reviews())
