source: https://github.com/Lightning-AI/pytorch-lightning/issues/19106
trouble: Ranks passed different keys to log_dict with sync_dist, and training deadlocked.
answer: Each synced key is a collective, so ranks with different keys make different calls; log the same keys on every rank.
says: 'sync_dist|(same|different) (keys|metrics)|(different|same|unequal|equal).{0,20}(collective|number of|order|calls|operations)|out of (step|sync)|diverge|(all|every) ranks? (must|has to|have to|should)'
needs: [lightning]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s, hang_timeout: 60s}
files:
  train.py: |
    from datetime import timedelta
    import lightning as L, torch
    from lightning.pytorch.strategies import DDPStrategy

    class Model(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(4, 1)
        def training_step(self, batch, index):
            scores = {"loss": self.net(batch).square().mean()}
            if (self.global_rank, index) == (1, 2):  # a batch with a rare class
                scores["rare_recall"] = 0.5
            self.log_dict(scores, sync_dist=True, on_step=False, on_epoch=True)
            return scores["loss"]
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)

    ddp = DDPStrategy(timeout=timedelta(seconds=20))
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy=ddp, max_epochs=3, enable_progress_bar=False)
    trainer.fit(Model(), torch.utils.data.DataLoader(torch.randn(32, 4), batch_size=4))
