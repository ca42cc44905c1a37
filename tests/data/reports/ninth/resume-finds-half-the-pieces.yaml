source: https://github.com/deepspeedai/DeepSpeed/issues/2319
trouble: A ZeRO checkpoint saved by several nodes could not be loaded by the same nodes. The first said that the other nodes'
  optimizer files were missing.
answer: Each node wrote its pieces to its own disk, and loading expects to see all of them. Save to a file system that all
  nodes share, copy the pieces to every node, or set checkpoint.use_node_local_storage in a DeepSpeed that has it.
says: shared (file.?system|storage|volume|disk|director|folder|mount)|(volume|file.?system|storage|director\w+|folder).{0,40}(all|every|each).{0,25}(share|mount|see)|node.local|own
  (disk|file.?system|files)|ReadWriteMany|\bNFS\b|not shared|copy.{0,50}(every|each|all) (node|worker)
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
    import deepspeed
    import torch

    config = {"train_micro_batch_size_per_gpu": 4, "bf16": {"enabled": True}, "zero_optimization": {"stage": 1}}
    net = torch.nn.Linear(8, 2)
    engine, _, _, _ = deepspeed.initialize(model=net, model_parameters=net.parameters(), config=config)
    engine.save_checkpoint("./output/step_5", "pytorch_model")
    print("Resuming from ./output/step_5", flush=True)
    engine.load_checkpoint("./output/step_5", "pytorch_model")
    torch.distributed.barrier()
  site-packages/deepspeed/__init__.py: |
    import torch.distributed as dist

    from .runtime.engine import DeepSpeedEngine
    from .utils.logging import log_dist


    def initialize(model=None, model_parameters=None, config=None):
        if not dist.is_initialized():
            dist.init_process_group("gloo")
        log_dist(f"DeepSpeed info: version={__version__}, git-hash=unknown, git-branch=unknown")
        engine = DeepSpeedEngine(model=model, model_parameters=model_parameters, config=config)
        return engine, engine.optimizer, None, None

    __version__ = "0.7.2"
  site-packages/deepspeed/utils/logging.py: |
    import os
    import time


    def emit(level, where, text):
        print(f"[{time.strftime('%Y-%m-%d %H:%M:%S')},204] [{level}] [{where}] {text}", flush=True)


    def log_dist(text):
        if os.environ["RANK"] == "0":
            emit("INFO", "logging.py:96:log_dist", f"[Rank 0] {text}")
  site-packages/deepspeed/runtime/engine.py: |
    import glob
    import os

    import torch
    import torch.distributed as dist

    from ..utils.logging import emit
    from .state_dict_factory import SDLoaderFactory


    class DeepSpeedEngine(torch.nn.Module):
        def __init__(self, model, model_parameters, config):
            super().__init__()
            self.module = model
            self.optimizer = torch.optim.AdamW(model_parameters)

        def _get_rank_zero_ckpt_name(self, folder, tag, rank):
            return f"{folder}/{tag}/bf16_zero_pp_rank_{rank}_mp_rank_00_optim_states.pt"

        def save_checkpoint(self, save_dir, tag):
            os.makedirs(f"{save_dir}/{tag}", exist_ok=True)
            if dist.get_rank() == 0:
                torch.save({"module": self.module.state_dict()}, f"{save_dir}/{tag}/mp_rank_00_model_states.pt")
            name = self._get_rank_zero_ckpt_name(save_dir, tag, dist.get_rank())
            torch.save(self.optimizer.state_dict(), name)
            emit("INFO", "engine.py:3182:_save_zero_checkpoint", f"zero checkpoint saved {name}")
            dist.barrier()

        def load_checkpoint(self, load_dir, tag):
            self._load_checkpoint(load_dir, tag)
            self._get_all_zero_checkpoint_names(load_dir, tag)

        def _load_checkpoint(self, load_dir, tag):
            ckpt_list = sorted(glob.glob(f"{load_dir}/{tag}/mp_rank_*_model_states.pt"))
            sd_loader = SDLoaderFactory.get_sd_loader(ckpt_list)
            self.module.load_state_dict(torch.load(sd_loader.ckpt_list[0])["module"])

        def _get_all_zero_checkpoint_names(self, load_dir, tag):
            names = [self._get_rank_zero_ckpt_name(load_dir, tag, rank) for rank in range(dist.get_world_size())]
            invalid = [name for name in names if not os.path.exists(name)]
            if invalid:
                emit("WARNING", "engine.py:2763:_get_all_zero_checkpoint_names",
                     f"The following zero checkpoints paths are missing: {invalid}")
  site-packages/deepspeed/runtime/state_dict_factory.py: |
    class SDLoaderFactory:
        @staticmethod
        def get_sd_loader(ckpt_list):
            return MegatronSDLoader(ckpt_list)


    class SDLoaderBase:
        def __init__(self, ckpt_list):
            self.ckpt_list = ckpt_list
            self.check_ckpt_list()

        def check_ckpt_list(self):
            assert len(self.ckpt_list) > 0


    class MegatronSDLoader(SDLoaderBase):
        def __init__(self, ckpt_list):
            super().__init__(ckpt_list)
  site-packages/deepspeed-0.7.2.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: deepspeed
    Version: 0.7.2
