source: https://github.com/huggingface/accelerate/issues/221
trouble: >-
  With a home-made IterableDataset, training hung at the end of every first epoch.
answer: >-
  The dataset gave the ranks different numbers of batches, so one left the loop while another still reduced gradients.
  Give every rank the same number, or use join().
says: uneven|unequal|(different|same|equal) (numbers?|amounts?|counts?) of (batches|steps|samples|data|iterations)|(more|fewer)
  (batches|steps)|\bjoin\(|\.join\b|(ran|runs?) out of (data|batches)
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch.utils.data import DataLoader, IterableDataset

    ROWS_IN_FILE = (40, 24, 32)


    class Stream(IterableDataset):
        def __iter__(self):
            for rows in ROWS_IN_FILE[dist.get_rank() :: dist.get_world_size()]:
                yield from torch.randn(rows, 6)


    dist.init_process_group("gloo")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(6, 1))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    for epoch in range(2):
        for batch in DataLoader(Stream(), batch_size=8):
            optimizer.zero_grad()
            model(batch).square().mean().backward()
            optimizer.step()
        dist.barrier()
        print("epoch", epoch, "done", flush=True)
