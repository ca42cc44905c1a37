source: https://github.com/pytorch/pytorch/issues/46166
trouble: >-
  A model whose blocks share a projection trained alone, but failed in its first backward pass under DDP.
answer: >-
  The shared weights are used in several reentrant checkpoints, so DDP's hook fires for them more than once. Use use_reentrant=False
  or static_graph=True, or stop sharing or checkpointing them.
says: use_reentrant|static_graph\W{0,3}True|non-?reentrant|(shared|tied|reused) (weights|layer|module)\w*.{0,80}checkpoint|(stop|without|turn
  off|disable)\W+(\w+\W+){0,2}(checkpointing|sharing)|checkpointing.{0,80}(shar(ed|es|ing)|reus|twice|more than once)
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.utils.checkpoint import checkpoint


    class Encoder(nn.Module):
        def __init__(self):
            super().__init__()
            self.embed = nn.Embedding(50, 16)
            projection = nn.Linear(16, 16)
            self.blocks = nn.ModuleList(nn.Sequential(projection, nn.GELU(), nn.Linear(16, 16)) for _ in range(3))

        def forward(self, tokens):
            hidden = self.embed(tokens)
            for block in self.blocks:
                hidden = hidden + checkpoint(block, hidden, use_reentrant=True)
            return hidden


    dist.init_process_group("gloo")
    model = nn.parallel.DistributedDataParallel(Encoder())
    for step in range(3):
        model(torch.randint(50, (4, 12))).square().mean().backward()
        print("step", step, flush=True)
