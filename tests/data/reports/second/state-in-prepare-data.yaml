source: https://github.com/Lightning-AI/pytorch-lightning/issues/2299
trouble: The user set attributes in prepare_data, which worked on one device and gave an AttributeError under DDP.
answer: prepare_data runs on the first process alone, so the others lack what it sets; set it in setup.
says: 'prepare_data|setup\(|in .?setup|(set|assign|defin|creat)\w*.{0,40}(only|alone|every rank|all ranks|every process)|only .{0,30}(rank|process).{0,30}(set|assign|defin|creat)'
needs: [lightning]
job: {workers: 1, slots: 2, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    import lightning as L, torch

    class Task(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
        def prepare_data(self):
            self.rows = torch.randn(32, 8)
        def train_dataloader(self):
            return torch.utils.data.DataLoader(self.rows, batch_size=4)
        def training_step(self, batch, index):
            return self.net(batch).mean()
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.01)

    L.Trainer(accelerator="cpu", devices=2, strategy="ddp", max_epochs=1, logger=False, enable_checkpointing=False).fit(Task())
