source: https://github.com/Lightning-AI/pytorch-lightning/issues/5271
trouble: A Lightning script built its own DistributedSampler and was told that the default process group was not initialised.
answer: The sampler was made before Lightning had set up the process group; make it later, or pass it rank and num_replicas.
says: 'before.{0,70}(init|process group|\bfit\b|set up)|too early|after.{0,40}(init_process_group|process group|\bfit\b)|init_process_group.{0,30}(first|before)|train_dataloader|num_replicas'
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
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.1)
    data = torch.randn(32, 8)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=2, logger=False, enable_checkpointing=False)
    sampler = torch.utils.data.DistributedSampler(data, shuffle=False)
    trainer.fit(Model(), DataLoader(data, batch_size=4, sampler=sampler))
