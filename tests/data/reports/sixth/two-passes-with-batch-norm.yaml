source: https://github.com/pytorch/pytorch/issues/110363
trouble: >-
  A model with batch normalisation trained alone, but under DDP backward complained of an in-place change.
answer: >-
  DDP overwrites the buffers in place at each forward pass, and the script made two passes before one backward. Set
  broadcast_buffers=False, or use SyncBatchNorm.
says: "broadcast_buffers|forward_sync_buffers|Sync.?BatchNorm\
  |(broadcast|sync|overwrit|cop(y|ies))\\w*.{0,60}buffers|buffers.{0,60}(broadcast|sync|overwrit)"
replayed: true
job:
  workers: 2
  slots: 1
  command: python contrast.py
  time_limit: 150s
files:
  contrast.py: |
    import torch
    import torch.distributed as dist
    from torch import nn

    from older_torch import DistributedDataParallel

    dist.init_process_group("gloo")
    encoder = DistributedDataParallel(nn.Sequential(nn.Linear(12, 16), nn.BatchNorm1d(16), nn.Linear(16, 4)))
    optimizer = torch.optim.SGD(encoder.parameters(), lr=0.05)
    for step in range(5):
        clean = torch.randn(8, 12)
        noisy = clean + 0.1 * torch.randn_like(clean)
        loss = (encoder(clean) - encoder(noisy)).square().mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        print("step", step, loss.item(), flush=True)
  older_torch.py: |
    """Stands in for the DDP of torch 2.0, where autograd still noticed the copy into the buffers."""
    import torch


    class DistributedDataParallel(torch.nn.parallel.DistributedDataParallel):
        @torch.no_grad()
        def _sync_buffers(self):
            self._sync_module_buffers(0)
