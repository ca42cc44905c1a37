source: https://github.com/pytorch/pytorch/issues/11201
trouble: The user kept a tensor from every batch of a DataLoader with workers, and the loop died partway through.
answer: Each kept tensor holds a file descriptor for its shared memory; copy what is kept, use the file_system sharing strategy or raise ulimit -n.
says: 'open.files|file (descriptor|handle)|ulimit -n|nofile|sharing.strategy'
job: {workers: 2, slots: 1, command: ulimit -n 256; python train.py, time_limit: 150s}
files:
  train.py: |
    import datetime, torch, torch.distributed as dist
    from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

    dist.init_process_group("gloo", timeout=datetime.timedelta(seconds=10))
    data = TensorDataset(torch.randn(4000, 4), torch.arange(4000))
    loader = DataLoader(data, batch_size=2, num_workers=1, sampler=DistributedSampler(data))
    labels = []
    for step, (x, y) in enumerate(loader):
        labels.append(y)
        if step % 100 == 0:
            print("step", step, flush=True)
    dist.barrier()
