source: https://github.com/Lightning-AI/pytorch-lightning/issues/8599
trouble: After training on two nodes, trainer.test failed to load the best checkpoint.
answer: The checkpoint is written only on the first node and the nodes share no files; save to shared storage or copy it to each node.
says: 'shared (file|stor|volume|disk|dir|folder|path)|(volume|storage|file ?system|directory).{0,40}(share|all (workers|nodes)|every (worker|node))|own (disk|file)|(not|n.t) share|(exists|written|saved|is) only (on|by)|only (exists )?on (worker|node|the first).{0,30}(disk|wr[io]t|sav)|\bnfs\b|\bpvc\b|copy.{0,40}(each|every|all) (node|worker)'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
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
        def test_step(self, batch):
            self.net(batch)
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)
    loader = DataLoader(torch.randn(32, 8), batch_size=4)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=1, logger=False, default_root_dir="/tmp/run")
    trainer.fit(Model(), loader)
    trainer.test(dataloaders=loader, ckpt_path="best")
