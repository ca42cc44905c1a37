source: https://github.com/Lightning-AI/pytorch-lightning/issues/19817
trouble: A two-node Lightning job stops at "Initializing distributed". One commenter finds that it runs under srun and hangs
  when submitted with sbatch.
answer: The batch script runs python once, on the first node, while Lightning sees Slurm's variables and waits for the other
  task. Put srun before python. Inferred for that commenter from issue 8707 of the same tracker, where this fixed the same
  hang; the opening report already used srun.
says: (add|put|use|prefix|prepend|start|launch|run|without|missing|no|not|never|forg[eo]t)\w*\b.{0,60}\bsrun\b|srun python
cluster: true
script: job.sbatch
may_succeed: true
job:
  hang_timeout: 60s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=autoencoder
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=1
    #SBATCH --time=00:04:00

    export OMP_NUM_THREADS=1
    python train.py
  train.py: |
    import lightning as L
    import torch


    class Coder(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Sequential(torch.nn.Linear(16, 3), torch.nn.Linear(3, 16))

        def training_step(self, batch, index):
            return (self.net(batch) - batch).square().mean()

        def configure_optimizers(self):
            return torch.optim.Adam(self.parameters())


    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=1,
                        logger=False, enable_checkpointing=False)
    trainer.fit(Coder(), torch.utils.data.DataLoader(torch.randn(64, 16), batch_size=8))
