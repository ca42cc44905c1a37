source: https://github.com/Lightning-AI/pytorch-lightning/issues/18148
trouble: A hook that read trainer.log_dir on rank 0 alone made DDP training freeze or fail at its start.
answer: trainer.log_dir is a broadcast, so every process must read it; move it out of the rank-zero code.
says: 'log_dir|rank_zero_only|is_global_zero|only (on |by )?rank (0|zero)|rank (0|zero) (alone|only)|(different|mismatched|same) (collective|operation|order)|collectives?.{0,40}(differ|mismatch|not match|out of (step|order))|(every|all) (rank|process)\w* must'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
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
        def on_train_start(self):
            if self.trainer.is_global_zero:
                print("plots go to", self.trainer.log_dir, flush=True)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=2, logger=False, enable_checkpointing=False)
    trainer.fit(Model(), DataLoader(torch.randn(32, 8), batch_size=4))
