source: https://github.com/Lightning-AI/pytorch-lightning/issues/5865
trouble: >-
  After a few epochs, training stuck at the start of the next one, just after validation.
answer: >-
  Each rank judged the best checkpoint by its own validation loss, so only some entered the save and its barrier.
  Reduce the metric over the ranks (sync_dist=True), so that all decide alike.
says: sync_dist|(reduc|sync|averag)\w*.{0,30}(metric|val\w*.loss)|(decid|decision|condition|branch)\w*.{0,60}(differ|alike|same|agree)|(differ\w*|same)
  (decision|branch)|(call|run|make|reach)\w*.{0,50}(on|in|by|from) (every|all( the| of the)?|each) (rank|process|worker)|(every|all(
  the| of the)?|each) (rank|process|worker).{0,40}(must|ha(s|ve) to|needs? to|should).{0,20}(call|make|reach|save)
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

    from trainer import Trainer

    LOSSES = [(0.9, 0.7, 0.6, 0.5, 0.4), (0.9, 0.8, 0.85, 0.6, 0.5)]


    class Regressor(torch.nn.Linear):
        def validate(self, epoch, rank):
            return LOSSES[rank % 2][epoch]


    Trainer(epochs=5).fit(Regressor(6, 1))
  trainer.py: |
    """Stands in for Lightning's Trainer and ModelCheckpoint, with the collectives that they use."""
    import torch
    import torch.distributed as dist


    class Trainer:
        def __init__(self, epochs):
            dist.init_process_group("gloo")
            self.epochs = epochs
            self.best = float("inf")

        def fit(self, module):
            model = torch.nn.parallel.DistributedDataParallel(module)
            for epoch in range(self.epochs):
                print(f"Epoch {epoch}:   0%", flush=True)
                for _ in range(4):
                    model(torch.randn(8, 6)).square().mean().backward()
                val_loss = module.validate(epoch, dist.get_rank())
                if val_loss < self.best:
                    self.best = val_loss
                    self.save_checkpoint(module)

        def save_checkpoint(self, module):
            if dist.get_rank() == 0:
                torch.save(module.state_dict(), "best.ckpt")
            dist.barrier()
