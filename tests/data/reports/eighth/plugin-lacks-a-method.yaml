source: https://github.com/huggingface/accelerate/issues/2761
trouble: QLoRA training with FSDP, which had worked, raised an AttributeError for get_module_class_from_name before the first
  step.
answer: Accelerate 0.30.0 moved a function that the installed PEFT still looks for on the plugin. Pin Accelerate to 0.29.3,
  or upgrade PEFT.
says: (upgrad|updat|downgrad|pin\b|roll\w* back)\w*\W+(\w+\W+){0,3}(accelerate|peft)|(newer|older|later|earlier|latest|another|different|previous)\W+(\w+\W+){0,2}(accelerate|peft)|accelerate\W{0,4}0\.29|versions?.{0,60}(mismatch|incompatible|do
  not (match|fit|agree)|don't match)|(mismatch|incompatib|compatible|matching)\w*.{0,40}versions?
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
    import torch.distributed as dist

    import peft

    dist.init_process_group("gloo")
    model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.Linear(8, 2))
    print("trainable params: 90 || all params: 90 || trainable%: 100.0", flush=True)
    dist.barrier()
    policy = peft.fsdp_auto_wrap_policy(model)
  site-packages/peft/__init__.py: |
    """Stands in for PEFT 0.10."""
    from accelerate import FullyShardedDataParallelPlugin


    def fsdp_auto_wrap_policy(model):
        return {FullyShardedDataParallelPlugin.get_module_class_from_name(model, "Linear")}
  site-packages/accelerate/__init__.py: |
    """Stands in for Accelerate 0.30.0."""


    class FullyShardedDataParallelPlugin:
        auto_wrap_policy = None


    def get_module_class_from_name(model, name):
        return next(type(part) for part in model.modules() if type(part).__name__ == name)
  site-packages/peft-0.10.0.dist-info/METADATA: 'Version: 0.10.0'
  site-packages/accelerate-0.30.0.dist-info/METADATA: 'Version: 0.30.0'
