source: https://github.com/Lightning-AI/pytorch-lightning/issues/15734
trouble: A DataModule that asked for its rank to split a stream was told that there was no process group, though the Trainer had been made (told in a comment).
answer: Lightning starts the process group inside fit; ask for the rank in setup or the loader hooks, or use trainer.global_rank.
says: 'global_rank|(lightning|trainer).{0,100}(\bfit\b|setup)|setup\(|_dataloader|before.{0,60}(process group|init_process_group|\bfit\b)|(process group|init_process_group).{0,40}\byet\b'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    import torch, lightning as L, torch.distributed as dist
    class Stream(torch.utils.data.IterableDataset):
        def __init__(self, first, stride):
            self.rows = range(first, 32, stride)
        def __iter__(self):
            return (torch.full((8,), float(n)) for n in self.rows)
    class Data(L.LightningDataModule):
        def __init__(self):
            super().__init__()
            self.stream = Stream(dist.get_rank(), dist.get_world_size())
        def train_dataloader(self):
            return torch.utils.data.DataLoader(self.stream, batch_size=4)
    class Model(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = torch.nn.Linear(8, 1)
        def training_step(self, batch):
            return self.net(batch).mean()
        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.01)
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=1, logger=False, enable_checkpointing=False)
    trainer.fit(Model(), Data())
