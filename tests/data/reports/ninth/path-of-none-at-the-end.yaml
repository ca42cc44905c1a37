source: https://github.com/Lightning-AI/pytorch-lightning/issues/8653
trouble: When an outside launcher had started the processes, any failure in training ended in a TypeError about a path that
  is None.
answer: 'The TypeError comes from a bug in Lightning 1.4.0''s own error handler and hides the real failure, which is the
  exception printed before it: here, a label beyond the number of classes. Fix that one, and upgrade Lightning.'
says: Target 7 is out of bounds|IndexError|(label|target).{0,50}(class|out of (range|bounds))|(first|earlier|original) (exception|error).{0,60}(real|cause|hid|mask)|(hid|mask)\w*.{0,40}(real|original|first)
  (error|exception|failure)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  train.py: |
    import os

    import pytorch_lightning as pl
    import torch


    class Classifier(torch.nn.Linear):
        def training_step(self, batch):
            x, y = batch
            return torch.nn.functional.cross_entropy(self(x), y)


    labels = torch.arange(40) % 5
    labels[27] = 7
    data = torch.utils.data.TensorDataset(torch.randn(40, 6), labels)
    share = torch.utils.data.Subset(data, range(int(os.environ["RANK"]), 40, int(os.environ["WORLD_SIZE"])))
    pl.Trainer().fit(Classifier(6, 5), torch.utils.data.DataLoader(share, batch_size=4))
  site-packages/pytorch_lightning/__init__.py: |
    from .trainer.trainer import Trainer

    __version__ = "1.4.0"
  site-packages/pytorch_lightning/plugins/training_type/ddp.py: |
    import os

    import torch
    import torch.distributed as dist


    class DDPPlugin:
        _sync_dir = None

        def setup_environment(self):
            dist.init_process_group("gloo")
            self.global_rank = dist.get_rank()
            print(f"initializing ddp: GLOBAL_RANK: {self.global_rank}, MEMBER: {self.global_rank + 1}/{dist.get_world_size()}", flush=True)

        def backward(self, model, loss):
            loss.backward()
            for parameter in model.parameters():
                dist.all_reduce(parameter.grad)

        def reconciliate_processes(self, trace):
            sync_dir = self._sync_dir
            torch.save(True, os.path.join(sync_dir, f"{self.global_rank}.pl"))
  site-packages/pytorch_lightning/trainer/trainer.py: |
    import traceback

    from ..plugins.training_type.ddp import DDPPlugin


    class Trainer:
        def __init__(self):
            self.training_type_plugin = DDPPlugin()

        def fit(self, model, train_dataloaders):
            self.model, self.loader = model, train_dataloaders
            self.training_type_plugin.setup_environment()
            self.run_stage()

        def run_stage(self):
            return self._run_train()

        def _run_train(self):
            try:
                for batch in self.loader:
                    self.training_type_plugin.backward(self.model, self.model.training_step(batch))
            except BaseException:
                self.training_type_plugin.reconciliate_processes(traceback.format_exc())
                raise
  site-packages/pytorch_lightning-1.4.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: pytorch-lightning
    Version: 1.4.0
