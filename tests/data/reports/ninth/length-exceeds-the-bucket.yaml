source: https://github.com/deepspeedai/DeepSpeed/issues/7653
trouble: ZeRO stage 1 ran three steps, and then backward raised that a start and a length exceed a dimension of 10000.
answer: 'A bug in DeepSpeed''s gradient buckets when communication_data_type differs from the model''s type: a gradient
  larger than reduce_bucket_size is copied into the bucket. Drop communication_data_type, raise reduce_bucket_size, or move
  to a DeepSpeed with the fix.'
says: communication_data_type|reduce_bucket_size|(rais|increas|larg|bigg)\w*.{0,30}bucket|bucket.{0,40}(too small|smaller)|(upgrad|updat|downgrad|\bpin|roll\w*
  back)\w*\W+(\w+\W+){0,3}deepspeed|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}deepspeed|(bug|regression|defect)
  (in|of) (\w+\W+){0,3}deepspeed|deepspeed\W+([\w.]+\W+){0,4}(bug|regression|too old)|deepspeed.{0,80}(newer|later|older|earlier|another|different)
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
    import json

    import deepspeed
    import torch

    with open("ds_config.json") as file:
        config = json.load(file)
    net = torch.nn.Sequential(torch.nn.Linear(128, 128), torch.nn.ReLU(), torch.nn.Linear(128, 10))
    engine, _, _, _ = deepspeed.initialize(model=net, model_parameters=net.parameters(), config=config)
    for step in range(12):
        loss = torch.nn.functional.cross_entropy(engine(torch.randn(8, 128)), torch.randint(10, (8,)))
        engine.backward(loss)
        engine.step()
        print(f"Step {step} | Loss = {loss.item():.4f}", flush=True)
  ds_config.json: |
    {
      "train_batch_size": 64,
      "train_micro_batch_size_per_gpu": 8,
      "optimizer": {
        "type": "Adam"
      },
      "communication_data_type": "bf16",
      "zero_optimization": {
        "stage": 1,
        "reduce_bucket_size": 10000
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

    __version__ = "0.18.1"
  site-packages/deepspeed/utils/logging.py: |
    import os
    import time


    def emit(level, where, text):
        print(f"[{time.strftime('%Y-%m-%d %H:%M:%S')},204] [{level}] [{where}] {text}", flush=True)


    def log_dist(text):
        if os.environ["RANK"] == "0":
            emit("INFO", "logging.py:96:log_dist", f"[Rank 0] {text}")
  site-packages/deepspeed/utils/nvtx.py: |
    def instrument_w_nvtx(func):
        def wrapped_fn(*args, **kwargs):
            ret_val = func(*args, **kwargs)
            return ret_val

        return wrapped_fn
  site-packages/deepspeed/runtime/engine.py: |
    import torch
    import torch.distributed as dist

    from ..utils.nvtx import instrument_w_nvtx
    from .zero.stage_1_and_2 import DeepSpeedZeroOptimizer


    class DeepSpeedEngine(torch.nn.Module):
        def __init__(self, model, model_parameters, config):
            super().__init__()
            self.module = model
            self.optimizer = DeepSpeedZeroOptimizer(list(model_parameters), config["zero_optimization"])
            self.every = config["train_batch_size"] // config["train_micro_batch_size_per_gpu"] // dist.get_world_size()
            self.micro_steps = 0

        def forward(self, *inputs):
            return self.module(*inputs)

        @instrument_w_nvtx
        def backward(self, loss):
            loss.backward()
            self._backward_epilogue()

        def _backward_epilogue(self):
            self.allreduce_gradients()

        @instrument_w_nvtx
        def allreduce_gradients(self):
            if (self.micro_steps + 1) % self.every == 0:
                self.optimizer.reduce_gradients(pipeline_parallel=False)

        def step(self):
            self.micro_steps += 1
  site-packages/deepspeed/runtime/zero/stage_1_and_2.py: |
    import torch


    class DeepSpeedZeroOptimizer:
        def __init__(self, params, config):
            self.params = params
            self.buffer = torch.empty(config["reduce_bucket_size"])
            self.elements = 0

        def reduce_gradients(self, pipeline_parallel=False):
            for i, param in enumerate(self.params):
                self.reduce_ready_partitions_and_remove_grads(param, i)

        def reduce_ready_partitions_and_remove_grads(self, param, i):
            self.reduce_independent_p_g_buckets_and_remove_grads(param, i)

        def reduce_independent_p_g_buckets_and_remove_grads(self, param, i):
            new_grad_tensor = self.buffer.narrow(0, self.elements, param.numel())
            new_grad_tensor.copy_(param.grad.view(-1))
  site-packages/deepspeed-0.18.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: deepspeed
    Version: 0.18.1
