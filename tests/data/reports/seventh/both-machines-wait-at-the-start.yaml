source: https://github.com/pytorch/pytorch/issues/52848
trouble: >-
  Started by hand on two machines, every process waited in init_process_group for ever.
answer: >-
  The world size or the ranks that the launch commands gave did not match the processes that were started. A launcher
  should set them.
says: world.size|node.rank|nnodes
succeeds: true
job:
  workers: 2
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import os

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo", rank=int(os.environ["RANK"]), world_size=int(os.environ["WORLD_SIZE"]))
    seen = [None] * dist.get_world_size()
    dist.all_gather_object(seen, dist.get_rank())
    assert seen == list(range(4)), seen
    dist.barrier()
    print("ready with torch", torch.__version__)
    dist.destroy_process_group()
