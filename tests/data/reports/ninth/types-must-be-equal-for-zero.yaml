source: https://github.com/deepspeedai/DeepSpeed/issues/2734
trouble: After a move from DeepSpeed 0.7.7 to 0.8.0, every bf16 job with ZeRO stopped in initialize, saying that two data
  types must be equal. Setting them equal brought an error that asked for the opposite.
answer: The optimizer check of DeepSpeed 0.8.0 is wrong for bf16 with ZeRO, and no setting satisfies it. Go back to 0.7.7
  or on to a release with the corrected check.
says: 0\.7\.7|0\.8\.[1-3]|(upgrad|updat|downgrad|\bpin|roll\w* back)\w*\W+(\w+\W+){0,3}deepspeed|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}deepspeed|(bug|regression|defect)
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
        "type": "AdamW"
      },
      "zero_optimization": {
        "stage": 2
      },
      "gradient_clipping": 1.0,
      "train_micro_batch_size_per_gpu": 8,
      "gradient_accumulation_steps": 1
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

    __version__ = "0.8.0"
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

    from ..utils.logging import log_dist


    class DeepSpeedEngine(torch.nn.Module):
        def __init__(self, model, model_parameters, config):
            super().__init__()
            self.module = model
            self.config = config
            log_dist("DeepSpeed Flops Profiler Enabled: False")
            self._configure_optimizer(None, model_parameters)

        def _configure_optimizer(self, client_optimizer, model_parameters):
            basic_optimizer = torch.optim.AdamW(model_parameters)
            log_dist("DeepSpeed Basic Optimizer = AdamW")
            optimizer_wrapper = self._do_optimizer_sanity_check(basic_optimizer)
            self.optimizer = optimizer_wrapper

        def _do_optimizer_sanity_check(self, basic_optimizer):
            if self.config.get("data_types", {}).get("grad_accum_dtype", "fp32") != "bf16":
                raise NotImplementedError(
                    "Model data type and gradient accumulation data type must be equal to use ZeRO"
                )
            raise NotImplementedError("BF16 optimizer for ZeRO requires fp32 gradient accumulation")
  site-packages/deepspeed-0.8.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: deepspeed
    Version: 0.8.0
