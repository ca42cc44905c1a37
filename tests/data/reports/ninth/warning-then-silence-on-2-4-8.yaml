source: https://github.com/NVIDIA/nccl/issues/296
trouble: Training that works on one GPU printed a warning about a mismatched collective on a cluster, and went no further.
answer: The ranks passed tensors of different sizes to a collective, or made their collective calls in different orders.
  Make the calls and their sizes the same on all ranks.
says: (different|differing|same|unequal) (\w+ )?(size|shape|order|sequence|collective|number of (collective|call))|(size|shape|order|sequence)s?\b.{0,40}differ
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    NCCL_DEBUG: WARN
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    BOXES = [(6, 6, 6, 4, 6), (6, 6, 6, 7, 6)]

    dist.init_process_group("nccl")
    for step, count in enumerate(BOXES[dist.get_rank() % 2]):
        losses = torch.ones(count, device="cuda")
        dist.all_reduce(losses)
        print("step", step, flush=True)
  site-packages/torch/__init__.py: |
    """Stands in for PyTorch 1.4.0."""
    __version__ = "1.4.0"


    def ones(count, device=None):
        return [1.0] * count
  site-packages/torch/distributed/__init__.py: |
    from .distributed_c10d import get_rank, get_world_size, all_reduce, init_process_group
  site-packages/torch/distributed/distributed_c10d.py: |
    import os
    import socket
    import time


    def _log(text):
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 80} [0] {text}", flush=True)


    def get_rank():
        return int(os.environ["RANK"])


    def get_world_size():
        return int(os.environ["WORLD_SIZE"])


    def init_process_group(backend):
        if get_rank() == 0:
            print("NCCL version 2.4.8+cuda10.0", flush=True)


    class Work:
        made = 0

        def wait(self):
            Work.made += 1
            if Work.made < 4:
                return
            if get_rank() == 1:
                _log(
                    "init.cc:1247 NCCL WARN Mismatched collective detected, please check your collective calls at and "
                    "around rank 1. You can use NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL to see the collective logs"
                )
            while True:
                time.sleep(60)


    def all_reduce(tensor):
        work = Work()
        work.wait()
  site-packages/torch-1.4.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: torch
    Version: 1.4.0
