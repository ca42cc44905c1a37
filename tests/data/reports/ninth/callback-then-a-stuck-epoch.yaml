source: https://github.com/Lightning-AI/pytorch-lightning/issues/16417
trouble: After a project was moved to Lightning 1.8.6, training on two GPUs stuck after the first epoch. Without a decorator
  on one callback, it went on.
answer: The callback ran on rank 0 only, through rank_zero_only, and made a call that needs every rank. Run it on all ranks,
  and keep only the printing behind a test of the rank.
says: (remov|drop|without)\w*.{0,30}rank_zero_only|rank_zero_only.{0,80}(collective|barrier|all ranks|every rank)|only (on
  |by |in )?rank (0|zero).{0,60}(call|enter|reach|r[au]n|sav)|(call|run|make|reach)\w*.{0,60}(on|in|by|from) (every|all(
  the| of the)?|each) (rank|process|worker)|(every|all( the| of the)?|each) (rank|process|worker).{0,40}(must|ha(s|ve) to|needs?
  to|should).{0,20}(call|make|reach|save|run)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import pytorch_lightning as pl
    import torch

    from callbacks import Evaluation

    pl.Trainer(max_epochs=3, callbacks=[Evaluation()]).fit(torch.nn.Linear(6, 6))
  callbacks.py: |
    import torch
    from pytorch_lightning.utilities.rank_zero import rank_zero_only


    class Evaluation:
        @rank_zero_only
        def on_train_epoch_end(self, trainer, module):
            with torch.no_grad():
                print(f"SDR: {module(torch.randn(4, 6)).abs().mean():.3f}", flush=True)
            trainer.save_checkpoint("separator.ckpt")
  site-packages/pytorch_lightning/__init__.py: |
    from .trainer.trainer import Trainer

    __version__ = "1.8.6"
  site-packages/pytorch_lightning/utilities/rank_zero.py: |
    import functools
    import os


    def rank_zero_only(fn):
        @functools.wraps(fn)
        def wrapped_fn(*args, **kwargs):
            if os.environ["RANK"] == "0":
                return fn(*args, **kwargs)

        return wrapped_fn
  site-packages/pytorch_lightning/strategies/ddp.py: |
    import torch


    class DDPStrategy:
        def setup(self, module):
            torch.distributed.init_process_group("gloo")
            self.model = torch.nn.parallel.DistributedDataParallel(module)

        def backward(self, loss):
            loss.backward()

        def barrier(self, name=None):
            torch.distributed.barrier()
  site-packages/pytorch_lightning/trainer/trainer.py: |
    import torch

    from ..strategies.ddp import DDPStrategy


    class Trainer:
        def __init__(self, max_epochs, callbacks):
            self.max_epochs, self.callbacks = max_epochs, callbacks
            self.strategy = DDPStrategy()

        def fit(self, model):
            self.lightning_module = model
            self.strategy.setup(model)
            self._run_train()

        def _run_train(self):
            for epoch in range(self.max_epochs):
                print(f"Epoch {epoch}:   0%", flush=True)
                for _ in range(4):
                    self.strategy.backward(self.strategy.model(torch.randn(8, 6)).square().mean())
                self._call_callback_hooks("on_train_epoch_end")

        def _call_callback_hooks(self, hook_name):
            for callback in self.callbacks:
                getattr(callback, hook_name)(self, self.lightning_module)

        def save_checkpoint(self, filepath):
            if torch.distributed.get_rank() == 0:
                torch.save(self.lightning_module.state_dict(), filepath)
            self.strategy.barrier("Trainer.save_checkpoint")
  site-packages/pytorch_lightning-1.8.6.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: pytorch-lightning
    Version: 1.8.6
