source: https://github.com/Lightning-AI/pytorch-lightning/issues/3957
trouble: >-
  Trainer.fit with DDP on two devices hangs at the start. The same script runs when it leaves MASTER_PORT alone.
answer: >-
  Lightning runs the script again for the second process, and each process draws its own random MASTER_PORT, so the
  ranks use different ports and never meet. Use the same port on every rank: keep the one in the environment, or
  choose it once before the launch. The excerpt stops as the maintainer begins to explain, so the rest is inferred.
says: '(different|differing|own|random|another|mismatch\w*) (random )?(MASTER_)?ports?\b|(same|one|fixed) (MASTER_)?port\b|(MASTER_PORT|ports?)\b.{0,60}(differ|disagree|mismatch|random|overwrit|overrid)|(overwrit|overrid|chang)\w+ .{0,20}MASTER_PORT'
cluster: true
needs:
- lightning
job:
  workers: 1
  slots: 2
  command: python smoke.py
  per_node: true
  hang_timeout: 45s
  time_limit: 240s
files:
  smoke.py: |
    import os
    import secrets

    import lightning as L
    import torch


    class Tiny(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)

        def training_step(self, batch, index):
            return self.net(batch).square().mean()

        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)


    if __name__ == "__main__":
        os.environ["MASTER_PORT"] = str(21000 + secrets.randbelow(5000))
        trainer = L.Trainer(accelerator="cpu", devices=2, strategy="ddp", max_epochs=2, logger=False,
                            enable_checkpointing=False, enable_progress_bar=False)
        trainer.fit(Tiny(), torch.utils.data.DataLoader(torch.randn(64, 8), batch_size=8))
