source: https://github.com/microsoft/PyMarlin/issues/80
trouble: >-
  Training with DistributedDataParallel hangs at the end of an epoch on some data sets.
answer: >-
  The ranks have an uneven number of batches, so one waits in the gradient all-reduce of an extra backward pass
  while the other has gone on to the end-of-epoch barrier. Give every rank the same number of batches, or wrap the
  loop in DDP's join().
says: '(different|mismatched|not the same) (MPI )?(collective|call|operation)s?|collectives?.{0,30}(mismatch|do not match|differ)|uneven|(same|different|unequal|equal) (number|count)s? of (batches|steps|iterations)|(more|fewer|extra) (batch|step)|\bjoin\(\)|backward.{0,160}barrier|barrier.{0,160}backward'
cluster: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 35s
  time_limit: 240s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    rank = dist.get_rank()
    torch.manual_seed(0)
    documents = [torch.randn(n, 16) for n in (40, 32, 24, 24)]
    loader = torch.utils.data.DataLoader(torch.cat(documents[rank::dist.get_world_size()]), batch_size=8)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for epoch in range(2):
        if rank == 0:
            print(f"epoch {epoch}", flush=True)
        for batch in loader:
            optimizer.zero_grad()
            model(batch).square().mean().backward()
            optimizer.step()
        dist.barrier()
    dist.destroy_process_group()
