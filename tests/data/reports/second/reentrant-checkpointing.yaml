source: https://github.com/huggingface/accelerate/issues/389
trouble: The user turned on gradient checkpointing under Accelerate's DDP, and backward failed with a variable marked ready twice.
answer: Reentrant checkpointing fires DDP's gradient hooks more than once; pass use_reentrant=False.
says: 'use_reentrant|non.?reentrant|reentrant checkpoint|(gradient|activation).checkpoint|checkpointing|static_graph ?= ?True'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    from torch.utils.checkpoint import checkpoint

    class Pair(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.embed, self.block = torch.nn.Linear(8, 8), torch.nn.Linear(8, 8)
        def forward(self, query, passage):
            left, right = (checkpoint(self.block, self.embed(x), use_reentrant=True) for x in (query, passage))
            return (left * right).mean()

    accelerator = Accelerator(cpu=True)
    net = Pair()
    net, opt = accelerator.prepare(net, torch.optim.SGD(net.parameters(), lr=0.01))
    for step in range(3):
        accelerator.backward(net(torch.randn(4, 8), torch.randn(4, 8)))
        opt.step()
        opt.zero_grad()
