source: https://github.com/Lightning-AI/pytorch-lightning/pull/15011
trouble: >-
  Lightning jobs whose batch script gave srun only a total number of tasks hung at start. Since this change they
  stop with a RuntimeError when the Trainer is built.
answer: >-
  The script sets --ntasks, but Lightning needs --ntasks-per-node, equal to the Trainer's devices. Replace
  --ntasks=2 with --ntasks-per-node=2.
says: 'ntasks.per.node'
script: job.sbatch
needs:
- lightning
may_succeed: true
cluster: true
job:
  hang_timeout: 45s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=regress
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    #SBATCH --time=00:10:00

    srun python fit.py
  fit.py: |
    import lightning as L
    import torch


    class Regressor(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)

        def training_step(self, batch, index):
            return self.net(batch).square().mean()

        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.05)


    trainer = L.Trainer(accelerator="cpu", devices=2, strategy="ddp", max_epochs=1, logger=False,
                        enable_checkpointing=False)
    trainer.fit(Regressor(), torch.utils.data.DataLoader(torch.randn(64, 8), batch_size=8))
