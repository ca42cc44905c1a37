source: https://github.com/Lightning-AI/pytorch-lightning/issues/11841
trouble: DDP training froze at the same batch of the first epoch, with no error or warning.
answer: An IndexError in the augmentation code of one rank was swallowed, so that rank ended its epoch early and left the
  other waiting. Fix the augmentation; a later Lightning shows the error.
says: IndexError|out of (range|bounds?)|(swallow|suppress|hid(e|den|ing)|silenc|caught|catch|ignor)\w*.{0,40}(exception|error)|(exception|error).{0,60}(swallow|suppress|hidden|silenc|caught|ignored)|(epoch|loader|loop|iterator|data).{0,30}(ended|stopped|finished)
  (too )?early|(ended|left|finished).{0,25}(epoch|loop) (too )?early|(upgrad|updat|downgrad|pin\b|roll\w* back)\w*\W+(\w+\W+){0,3}(lightning)|(newer|older|later|earlier|latest|another|different|previous)\W+(\w+\W+){0,2}(lightning)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch

    from pytorch_lightning import Trainer

    GAINS = [0.8, 0.9, 1.0, 1.1, 1.2]


    class Pairs(torch.utils.data.Dataset):
        def __len__(self):
            return 200

        def __getitem__(self, index):
            level = (index + 1) % 5 + (index * 37 % 200 == 34) * 5
            return torch.randn(6) * GAINS[level]


    Trainer(max_epochs=2).fit(torch.nn.Linear(6, 1), Pairs())
  pytorch_lightning.py: |
    """Stands in for Lightning 1.5, with the collectives that it uses."""
    import torch
    import torch.distributed as dist


    def fetch(loader):
        try:
            yield from loader
        except (StopIteration, LookupError):
            return


    class Trainer:
        def __init__(self, max_epochs):
            self.max_epochs = max_epochs
            dist.init_process_group("gloo")

        def fit(self, module, dataset):
            model = torch.nn.parallel.DistributedDataParallel(module)
            sampler = torch.utils.data.DistributedSampler(dataset, shuffle=False)
            loader = torch.utils.data.DataLoader(dataset, sampler=sampler)
            for epoch in range(self.max_epochs):
                for index, batch in enumerate(fetch(loader)):
                    model(batch).sum().backward()
                    if dist.get_rank() == 0 and index % 10 == 0:
                        print(f"Epoch {epoch}: {index}/{len(loader)}", flush=True)
                self.on_train_epoch_end()

        def on_train_epoch_end(self):
            dist.barrier()
