source: https://github.com/deepspeedai/DeepSpeed/issues/7203
trouble: LoRA fine-tuning under ZeRO-3 stopped in the first forward pass with an AttributeError for ds_grads_remaining.
answer: 'A regression in DeepSpeed 0.16.5, not a fault of the model. Use another version: 0.16.4 works.'
says: (upgrad|updat|downgrad|pin\b|roll\w* back)\w*\W+(\w+\W+){0,3}(deepspeed)|(newer|older|later|earlier|latest|another|different|previous)\W+(\w+\W+){0,2}(deepspeed)|deepspeed\W{0,3}0\.16\.4|(bug|regression)
  (in|of) (\w+\W+){0,3}deepspeed|deepspeed.{0,30}(bug|regression)
replayed: true
job:
  workers: 2
  slots: 1
  command: python finetune.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  finetune.py: |
    import torch

    import deepspeed

    model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.Tanh(), torch.nn.Linear(8, 2))
    model[0].requires_grad_(False)
    engine = deepspeed.initialize(model, {"zero_optimization": {"stage": 3}})
    print("***** Running training *****", flush=True)
    for step in range(10):
        engine(torch.randn(4, 8)).sum().backward()
  site-packages/deepspeed/__init__.py: |
    """Stands in for DeepSpeed."""
    import torch
    import torch.distributed as dist

    __version__ = "0.16.5"


    def _post_backward_module_hook(module, inputs):
        module.ds_grads_remaining += 1


    def initialize(model, config):
        print("[2025-04-03 06:02:20,328] [INFO] [real_accelerator.py:239:get_accelerator] "
              "Setting ds_accelerator to cuda (auto detect)", flush=True)
        dist.init_process_group("gloo")
        if dist.get_rank() == 0:
            print("[2025-04-03 06:02:41,112] [INFO] [logging.py:107:log_dist] [Rank 0] "
                  f"DeepSpeed info: version={__version__}, git-hash=unknown, git-branch=unknown", flush=True)
        for module in model.modules():
            if isinstance(module, torch.nn.Linear):
                module.register_forward_pre_hook(_post_backward_module_hook)
        dist.barrier()
        return model
  site-packages/deepspeed-0.16.5.dist-info/METADATA: 'Version: 0.16.5'
