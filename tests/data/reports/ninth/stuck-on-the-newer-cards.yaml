source: https://github.com/deepspeedai/DeepSpeed/issues/4433
trouble: On one machine with several RTX 4090 cards, deepspeed.initialize never returned and printed no error. The same
  script ran on RTX 3090 cards, and on one 4090.
answer: These cards cannot do the peer-to-peer transfers that NCCL tried, so the first broadcast never ended. Set NCCL_P2P_DISABLE=1.
says: NCCL_P2P_(DISABLE|LEVEL)|\bp2p\b|peer.to.peer|peer access|\bACS\b|iommu
replayed: true
job:
  workers: 1
  slots: 2
  command: python train.py
  env:
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import json

    import deepspeed
    import torch

    with open("ds_config.json") as file:
        config = json.load(file)
    net = torch.nn.Sequential(torch.nn.Linear(16, 16), torch.nn.ReLU(), torch.nn.Linear(16, 10))
    engine, _, _, _ = deepspeed.initialize(model=net, model_parameters=net.parameters(), config=config)
    for step in range(12):
        loss = torch.nn.functional.cross_entropy(engine(torch.randn(8, 16)), torch.randint(10, (8,)))
        engine.backward(loss)
        engine.step()
        print(f"Step {step} | Loss = {loss.item():.4f}", flush=True)
  ds_config.json: |
    {
      "train_micro_batch_size_per_gpu": 8,
      "gradient_accumulation_steps": 1,
      "fp16": {
        "enabled": true
      },
      "optimizer": {
        "type": "AdamW"
      }
    }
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

    __version__ = "0.10.3"
  site-packages/deepspeed/utils/logging.py: |
    import os
    import time


    def emit(level, where, text):
        print(f"[{time.strftime('%Y-%m-%d %H:%M:%S')},204] [{level}] [{where}] {text}", flush=True)


    def log_dist(text):
        if os.environ["RANK"] == "0":
            emit("INFO", "logging.py:96:log_dist", f"[Rank 0] {text}")
  site-packages/deepspeed/runtime/engine.py: |
    import torch

    from ..comm import comm as dist


    class DeepSpeedEngine(torch.nn.Module):
        def __init__(self, model, model_parameters, config):
            super().__init__()
            self._configure_distributed_model(model)
            self.optimizer = torch.optim.AdamW(model_parameters)

        def _configure_distributed_model(self, model):
            self.module = model
            self._broadcast_model()

        def _broadcast_model(self):
            for p in self.module.parameters():
                dist.broadcast(p.data, 0)
  site-packages/deepspeed/comm/comm.py: |
    from .torch import TorchBackend

    cdb = TorchBackend()


    def broadcast(tensor, src):
        return cdb.broadcast(tensor=tensor, src=src)
  site-packages/deepspeed/comm/torch.py: |
    import time


    class TorchBackend:
        def broadcast(self, tensor, src):
            while True:
                time.sleep(0.01)
  site-packages/deepspeed-0.10.3.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: deepspeed
    Version: 0.10.3
