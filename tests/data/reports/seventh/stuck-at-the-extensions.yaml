source: https://github.com/deepspeedai/DeepSpeed/issues/4443
trouble: >-
  Training never began: every rank stopped while DeepSpeed set up its optimizer.
answer: >-
  An interrupted build had left its lock file in the torch_extensions cache, and every rank waits for it. Delete that
  folder.
says: (delet|remov|clear|clean|rm )\w*.{0,60}(torch_extensions|extensions? (cache|folder|dir)|lock|cache)|(stale|left.?over|old)
  (\w+ )?lock|lock.?file|TORCH_EXTENSIONS_DIR
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch

    import engine

    model = engine.initialize(torch.nn.Linear(16, 16), config={"optimizer": {"type": "Adam"}})
    print("training", flush=True)
  engine.py: |
    """Stands in for DeepSpeed's build of an op, on a machine with the reporter's cache."""
    import pathlib

    import torch.distributed as dist
    from torch.utils.file_baton import FileBaton

    ROOT = pathlib.Path(".cache/torch_extensions/py310_cu116").resolve()
    (ROOT / "fused_adam").mkdir(parents=True, exist_ok=True)
    (ROOT / "fused_adam" / "lock").touch()


    def initialize(model, config):
        dist.init_process_group("gloo")
        print(f"Using {ROOT} as PyTorch extensions root...", flush=True)
        _jit_compile("fused_adam")


    def _jit_compile(name):
        baton = FileBaton(str(ROOT / name / "lock"))
        if not baton.try_acquire():
            baton.wait()
