source: https://github.com/pytorch/pytorch/issues/22095
trouble: >-
  A model that trained well alone failed in backward under DistributedDataParallel, with an error about an in-place operation
  that the user's code did not have.
answer: >-
  The wrapped model is called twice before backward, and at each forward DDP broadcasts the buffers (BatchNorm's running
  statistics) in place. Pass broadcast_buffers=False, use SyncBatchNorm, or make one forward pass over both inputs.
says: broadcast_buffers|forward_sync_buffers|SyncBatchNorm|(broadcast|sync)\w*.{0,40}buffers|buffers.{0,50}(broadcast|sync|overwrit)|(forward|model|module).{0,30}(twice|more
  than once)|(two|second|single|one) forward
replayed: true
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

    import old_torch  # noqa: F401

    dist.init_process_group("gloo")
    encoder = nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.Flatten(), nn.Linear(144, 8))
    model = nn.parallel.DistributedDataParallel(encoder)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    for step in range(5):
        images = torch.randn(6, 3, 8, 8)
        left = model(images)
        right = model(images.flip(3))
        optimizer.zero_grad()
        (left - right).square().mean().backward()
        optimizer.step()
        print("step", step, flush=True)
  old_torch.py: |
    """Makes the installed torch behave as the reporter's version did."""
    import contextlib

    import torch

    torch.autograd._unsafe_preserve_version_counter = contextlib.nullcontext
