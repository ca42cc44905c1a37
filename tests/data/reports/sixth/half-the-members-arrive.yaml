source: https://github.com/Lightning-AI/pytorch-lightning/issues/8707
trouble: >-
  A job froze while Lightning set up DDP: only half of the expected members announced themselves.
answer: >-
  The Trainer's num_nodes times devices was more than the processes that were started. Make the Trainer's numbers and
  the job's agree.
says: "num_nodes(?!=2\\).fit)|world.?size.{0,100}(started|launched|more than|larger|match|differ|but)\
  |(expects?|waits? for) (4|four|more) (ranks|processes|members)|only (2|two) of (the )?(4|four)"
replayed: true
job:
  workers: 1
  slots: 2
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    from ddp import Trainer

    Trainer(devices=2, num_nodes=2).fit()
  ddp.py: |
    """Stands in for Lightning 1.3 and its DDP plugin."""
    import os
    import sys

    import torch.distributed as dist


    class Trainer:
        def __init__(self, devices, num_nodes):
            self.world_size = devices * num_nodes

        def fit(self):
            rank = int(os.environ["RANK"])
            print(f"initializing ddp: GLOBAL_RANK: {rank}, MEMBER: {rank + 1}/{self.world_size}", file=sys.stderr)
            dist.init_process_group("gloo", rank=rank, world_size=self.world_size)
