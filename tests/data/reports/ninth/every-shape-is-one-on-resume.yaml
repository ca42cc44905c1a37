source: https://github.com/Lightning-AI/pytorch-lightning/issues/7282
trouble: Resuming a DeepSpeed run from its own checkpoint raised a size mismatch for every parameter, each of which had
  the shape [1] in the model.
answer: ZeRO stage 3 had already partitioned the parameters, leaving placeholders, when Lightning called a plain load_state_dict.
  Gather the parameters for the load or load through DeepSpeed, as later releases of Lightning do.
says: zero.?(stage.?)?3|stage.?3|GatheredParameters|(param|weight)\w*.{0,50}(partition|shard|placeholder)|(partition|shard)\w*.{0,30}(param|weight)|(upgrad|updat|downgrad|\bpin|roll\w*
  back)\w*\W+(\w+\W+){0,3}lightning|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}lightning|(bug|regression|defect)
  (in|of) (\w+\W+){0,3}lightning|lightning\W+([\w.]+\W+){0,4}(bug|regression|too old)|lightning.{0,80}(newer|later|older|earlier|another|different)
  (version|release)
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
    import pytorch_lightning as pl
    import torch
    from pytorch_lightning.plugins.training_type.deepspeed import DeepSpeedPlugin


    class Regressor(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.layer = torch.nn.Linear(32, 2)


    torch.save({"state_dict": Regressor().state_dict()}, "last.ckpt")
    pl.Trainer(plugins=[DeepSpeedPlugin(stage=3)], resume_from_checkpoint="last.ckpt").fit(Regressor())
  site-packages/pytorch_lightning/__init__.py: |
    from .trainer.trainer import Trainer

    __version__ = "1.3.0rc1"
  site-packages/pytorch_lightning/plugins/training_type/deepspeed.py: |
    import torch
    import torch.distributed as dist


    class DeepSpeedPlugin:
        def __init__(self, stage):
            self.stage = stage

        def pre_dispatch(self, module):
            dist.init_process_group("gloo")
            rank = dist.get_rank()
            print(f"initializing deepspeed distributed: GLOBAL_RANK: {rank}, MEMBER: {rank + 1}/{dist.get_world_size()}", flush=True)
            self.lightning_module = module
            for parameter in module.parameters():
                parameter.data = torch.ones(1)

        def restore_model_state_from_ckpt_path(self, ckpt_path):
            ckpt = torch.load(ckpt_path)
            self.lightning_module.load_state_dict(ckpt["state_dict"])
  site-packages/pytorch_lightning/trainer/connectors/checkpoint_connector.py: |
    class CheckpointConnector:
        def __init__(self, trainer):
            self.trainer = trainer

        def restore_weights(self):
            self.restore(self.trainer.resume_from_checkpoint)

        def restore(self, checkpoint_path):
            self.trainer.training_type_plugin.restore_model_state_from_ckpt_path(checkpoint_path)
  site-packages/pytorch_lightning/trainer/trainer.py: |
    from .connectors.checkpoint_connector import CheckpointConnector


    class Trainer:
        def __init__(self, plugins, resume_from_checkpoint):
            self.training_type_plugin = plugins[0]
            self.resume_from_checkpoint = resume_from_checkpoint
            self.checkpoint_connector = CheckpointConnector(self)

        def fit(self, model):
            self.training_type_plugin.pre_dispatch(model)
            self.run_train()

        def run_train(self):
            self._pre_training_routine()

        def _pre_training_routine(self):
            self.checkpoint_connector.restore_weights()
  site-packages/pytorch_lightning-1.3.0rc1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: pytorch-lightning
    Version: 1.3.0rc1
