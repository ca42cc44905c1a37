source: https://github.com/deepspeedai/DeepSpeed/issues/4183
trouble: Full fine-tuning under ZeRO stage 2 stopped in backward, with an AttributeError that None has no attribute 'data'.
answer: A regression in DeepSpeed 0.10.1, met when the optimizer is offloaded to the CPU and gradients are accumulated over
  two steps or more. Use 0.10.0 or a later release with the fix, or do without the offload or the accumulation.
says: (disabl|turn\w* off|without|remov|drop)\w*.{0,30}offload|offload.{0,80}accumulation (step|over|of)|gradient_accumulation_steps|0\.10\.[02]|(upgrad|updat|downgrad|\bpin|roll\w*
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
    net = torch.nn.Sequential(torch.nn.Linear(16, 16), torch.nn.ReLU(), torch.nn.Linear(16, 10))
    engine, _, _, _ = deepspeed.initialize(model=net, model_parameters=net.parameters(), config=config)
    for step in range(12):
        loss = torch.nn.functional.cross_entropy(engine(torch.randn(8, 16)), torch.randint(10, (8,)))
        engine.backward(loss)
        engine.step()
        print(f"Step {step} | Loss = {loss.item():.4f}", flush=True)
  ds_config.json: |
    {
      "bf16": {
        "enabled": true
      },
      "optimizer": {
        "type": "Adam"
      },
      "zero_optimization": {
        "stage": 2,
        "overlap_comm": true,
        "contiguous_gradients": true,
        "offload_optimizer": {
          "device": "cpu",
          "pin_memory": true
        }
      },
      "train_micro_batch_size_per_gpu": 8,
      "gradient_accumulation_steps": 4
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

    __version__ = "0.10.1"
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

    from ..utils.nvtx import instrument_w_nvtx
    from .zero.stage_1_and_2 import DeepSpeedZeroOptimizer


    class DeepSpeedEngine(torch.nn.Module):
        def __init__(self, model, model_parameters, config):
            super().__init__()
            self.module = model
            self.optimizer = DeepSpeedZeroOptimizer(list(model_parameters))

        def forward(self, *inputs):
            return self.module(*inputs)

        @instrument_w_nvtx
        def backward(self, loss, retain_graph=False):
            self.optimizer.backward(loss, retain_graph=retain_graph)

        def step(self):
            self.optimizer.micro_step_id += 1
  site-packages/deepspeed/runtime/fp16/loss_scaler.py: |
    class LossScaler:
        def backward(self, loss, retain_graph=False):
            scaled_loss = loss * 1.0
            scaled_loss.backward(retain_graph=retain_graph)
  site-packages/deepspeed/runtime/zero/stage_1_and_2.py: |
    import torch

    from ..fp16.loss_scaler import LossScaler


    class DeepSpeedZeroOptimizer:
        def __init__(self, params):
            self.loss_scaler = LossScaler()
            self.micro_step_id = 0

            def reduce_partition_and_remove_grads(param):
                self.reduce_ready_partitions_and_remove_grads(param)

            for param in params:
                param.grad_accum = None
                param.register_post_accumulate_grad_hook(reduce_partition_and_remove_grads)

        def backward(self, loss, retain_graph=False):
            self.loss_scaler.backward(loss.float(), retain_graph=retain_graph)

        def reduce_ready_partitions_and_remove_grads(self, param):
            self.reduce_independent_p_g_buckets_and_remove_grads(param)

        def reduce_independent_p_g_buckets_and_remove_grads(self, param):
            self.reduce_ipg_grads(param)

        def reduce_ipg_grads(self, param):
            self.copy_grads_in_partition(param)

        def copy_grads_in_partition(self, param):
            self.async_accumulate_grad_in_cpu_via_gpu(param)

        def async_accumulate_grad_in_cpu_via_gpu(self, param):
            dest_buffer = torch.zeros(param.numel())

            def accumulate_gradients():
                param.grad_accum.data.view(-1).add_(dest_buffer)

            if self.micro_step_id > 0:
                accumulate_gradients()
  site-packages/deepspeed-0.10.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: deepspeed
    Version: 0.10.1
