source: https://github.com/Lightning-AI/pytorch-lightning/issues/1345
trouble: Lightning started by hand on two machines, without Slurm, prints its "Initializing distributed" lines and waits for ever.
answer: 'NODE_RANK 0 runs on the machine that MASTER_ADDR does not name, so the store listens on one host while both ranks dial the
  other. Start node rank 0 on the MASTER_ADDR host. Inferred: the thread gives this advice, and the user does not confirm it.'
says: NODE_RANK.{0,200}(swap|revers|wrong|must|should|instead|match)|(swap|revers|wrong|set|correct|use).{0,60}NODE_RANK|rank 0.{0,200}(MASTER_ADDR|master
  (address|node|host))|(MASTER_ADDR|master address).{0,200}rank 0
cluster: true
job:
  workers: 2
  slots: 1
  per_node: true
  command: bash start.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  start.sh: |
    #!/bin/bash
    export MASTER_ADDR=$PET_MASTER_ADDR MASTER_PORT=$PET_MASTER_PORT WORLD_SIZE=2
    if [ "$PET_NODE_RANK" = 0 ]; then
      export NODE_RANK=1
    else
      export NODE_RANK=0
    fi
    exec python fit.py
  fit.py: |
    import lightning as L
    import torch
    from lightning.pytorch.plugins.environments import LightningEnvironment
    from torch.utils.data import DataLoader, TensorDataset


    class Regressor(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)

        def training_step(self, batch, index):
            return torch.nn.functional.mse_loss(self.net(batch[0]), batch[1])

        def configure_optimizers(self):
            return torch.optim.Adam(self.parameters())


    if __name__ == "__main__":
        data = DataLoader(TensorDataset(torch.randn(128, 8), torch.randn(128, 1)), batch_size=16)
        L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=1, logger=False,
                  enable_checkpointing=False, plugins=[LightningEnvironment()]).fit(Regressor(), data)
