source: https://github.com/Lightning-AI/pytorch-lightning/issues/15141
trouble: >-
  On one Slurm node, Lightning training with the ddp strategy and several devices never starts, with Gloo or NCCL. A
  plain torch.distributed test works.
answer: >-
  Inside a Slurm job Lightning expects srun to start one process per device and starts none itself. The script runs
  python without srun, so rank 0 waits alone; write "srun python main.py". The excerpt stops before the batch script
  and the answer, so both are inferred.
says: '(without|missing|add|prefix|prepend|put|forgot|no|never (calls?|uses?))\b.{0,30}\bsrun|srun python|(start|launch|run)\w*.{0,40}(with|through|under|via) `?srun'
cluster: true
script: job.sbatch
needs:
- lightning
job:
  hang_timeout: 45s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=autoencoder
    #SBATCH --nodes=1
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:10:00
    python main.py
  main.py: |
    import lightning as L
    import torch


    class Squeeze(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Sequential(torch.nn.Linear(20, 3), torch.nn.Linear(3, 20))

        def training_step(self, batch, index):
            return (self.net(batch) - batch).square().mean()

        def configure_optimizers(self):
            return torch.optim.Adam(self.parameters())


    trainer = L.Trainer(accelerator="cpu", devices=2, strategy="ddp", max_epochs=1, logger=False)
    trainer.fit(Squeeze(), torch.utils.data.DataLoader(torch.randn(64, 20), batch_size=8))
