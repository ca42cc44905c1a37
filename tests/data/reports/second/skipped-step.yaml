source: https://github.com/Lightning-AI/pytorch-lightning/issues/5243
trouble: The user returned None from training_step to skip a bad batch, and DDP training stopped.
answer: A rank that skips a step leaves the others waiting for its gradients, so DDP does not support it; return a loss on every rank.
says: 'return\w* .?None|skip|return.{0,30}loss'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    import lightning as L, torch

    class Task(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
        def training_step(self, batch, index):
            loss = self.net(batch).mean()
            return loss if loss.isfinite() else None
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.01)

    rows = torch.randn(64, 8)
    rows[21] = float("nan")
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=1, logger=False, enable_checkpointing=False)
    trainer.fit(Task(), torch.utils.data.DataLoader(rows, batch_size=4))
