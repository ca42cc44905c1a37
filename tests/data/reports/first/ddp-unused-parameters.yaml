source: https://github.com/pytorch/pytorch/issues/68862
trouble: A model that trained on one device stopped in its second step under DDP, with an error about an unfinished reduction.
answer: Some parameters take no part in the loss, so DDP waits for their gradients; pass find_unused_parameters=True or use them.
says: 'unused.param|param\w*.{0,60}(not used|unused|never used|no gradient|no part|not (get|receive|contribute))'
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    from datetime import timedelta
    import torch, torch.distributed as dist
    from torch import nn

    class Detector(nn.Module):
        def __init__(self):
            super().__init__()
            self.body, self.boxes, self.masks = nn.Linear(8, 8), nn.Linear(8, 4), nn.Linear(8, 2)
        def forward(self, x):
            return self.boxes(self.body(x))

    dist.init_process_group("gloo", timeout=timedelta(seconds=30))
    model = nn.parallel.DistributedDataParallel(Detector())
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(5):
        optimizer.zero_grad()
        model(torch.randn(4, 8)).square().mean().backward()
        optimizer.step()
        print("step", step, flush=True)
