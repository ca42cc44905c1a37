source: https://github.com/Lightning-AI/pytorch-lightning/issues/19045
trouble: DDP training hung at the end of an epoch while ModelCheckpoint was saving the best model.
answer: The monitored metric is logged with rank_zero_only=True, so the ranks disagree about the checkpoint; log it on all ranks with sync_dist=True.
says: 'sync_dist|rank_zero_only|(monitor|metric).{0,80}(differ|same on|sync|every rank|all ranks)|(disagree|differ).{0,60}checkpoint|(different|mismatched|same) collectives?|collectives?.{0,40}(differ|mismatch|not match|out of (step|order))'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, lightning as L
    from lightning.pytorch.callbacks import ModelCheckpoint
    from torch.utils.data import DataLoader
    class Folder(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
        def training_step(self, batch):
            return self.net(batch).square().mean()
        def validation_step(self, batch):
            error = self.net(batch).square().mean()
            self.log("error", error, rank_zero_only=True)
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.05)
    L.seed_everything(3)
    keep = ModelCheckpoint("best", filename="{error:.1f}", monitor="error", save_top_k=2)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=8, logger=False, callbacks=[keep])
    trainer.fit(Folder(), DataLoader(torch.randn(32, 8), batch_size=4), DataLoader(torch.randn(8, 8), batch_size=4))
