source: https://github.com/Lightning-AI/pytorch-lightning/issues/1457
trouble: A model that held a lambda worked in one process but failed as soon as DDP spawned its processes.
answer: Spawning pickles the model, and a lambda cannot be pickled; use a module-level function or a strategy that does not spawn.
says: '(top|module)[- ]level|named function|functools\.partial|strategy.{0,6}ddp\b|spawn.{0,120}pickl|pickl.{0,120}spawn|lambdas?\b.{0,60}(cannot|can.t|not) be pickled|picklable|can.t pickle local object.{0,60}lambda'
needs: [lightning]
job: {workers: 1, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, lightning as L
    from lightning.pytorch.plugins.environments import LightningEnvironment
    from torch.utils.data import DataLoader
    class Regressor(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
            self.penalty = lambda out: out.abs().mean()
        def training_step(self, batch):
            return self.penalty(self.net(batch))
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)
    if __name__ == "__main__":
        trainer = L.Trainer(accelerator="cpu", devices=2, strategy="ddp_spawn", plugins=[LightningEnvironment()], max_epochs=1, logger=False)
        trainer.fit(Regressor(), DataLoader(torch.randn(16, 8), batch_size=4))
