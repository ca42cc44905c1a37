source: https://github.com/deepspeedai/DeepSpeed/issues/2223
trouble: BERT pretraining stuck in a training step after a few epochs, with no error.
answer: One rank's shard had more batches than the others', so it waited for gradients from ranks that had left the loop.
  Give every rank the same number of batches.
says: (same|equal|different|unequal|uneven|differing)\W+(\w+\W+){0,2}(numbers?|counts?|amounts?) of (batches|steps|iterations|samples|data)|(uneven|unequal)\w*\W+(\w+\W+){0,2}(data|input|batch|shard)|(more|fewer|extra)
  (batches|steps|iterations)|as many (batches|steps|iterations)|(ran|runs?|run) out of (data|batches)|(batch|step) counts?.{0,30}(differ|same|equal)|\.join\(\)|drop_last
job:
  workers: 2
  slots: 1
  command: python pretrain.py
  hang_timeout: 12s
  time_limit: 150s
files:
  pretrain.py: |
    import torch
    import torch.distributed as dist

    SHARDS = [32, 32, 32, 32, 32, 64, 32, 32]

    dist.init_process_group("gloo")
    rank, world = dist.get_rank(), dist.get_world_size()
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    optimizer = torch.optim.AdamW(model.parameters())
    for epoch in range(4):
        rows = torch.randn(SHARDS[(epoch * world + rank) % len(SHARDS)], 16)
        for batch in torch.utils.data.DataLoader(rows, batch_size=8):
            optimizer.zero_grad()
            model(batch).square().mean().backward()
            optimizer.step()
        dist.barrier()
        print(f"epoch {epoch} done", flush=True)
