source: https://github.com/Lightning-AI/pytorch-lightning/issues/13804
trouble: >-
  Some ranks died with an IndexError in Lightning's root_device, when the scheduler put more tasks on a node than the
  Trainer had devices.
answer: >-
  The Trainer's devices must equal the ranks on each node, for the local rank indexes that list. Make the two agree,
  with the same number on every node.
says: "\\bdevices\\b.{0,100}(ranks|slots|processes|tasks|per.node)|(ranks|slots|processes|tasks).{0,100}\\bdevices\\b\
  |(set|raise|pass).{0,20}\\bdevices\\b|more (ranks|processes|tasks).{0,40}than.{0,30}gpus"
replayed: true
job:
  workers: 1
  slots: 3
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    from ddp import Trainer

    Trainer(devices=2, num_nodes=1).fit()
  ddp.py: |
    """Stands in for Lightning 1.6 and its DDP strategy."""
    import os

    import torch
    import torch.distributed as dist


    class Trainer:
        def __init__(self, devices, num_nodes):
            self.parallel_devices = [torch.device("cpu")] * devices
            self.local_rank = int(os.environ["LOCAL_RANK"])

        @property
        def root_device(self):
            return self.parallel_devices[self.local_rank]

        def fit(self):
            print("using", self.root_device, flush=True)
            dist.init_process_group("gloo")
