source: https://github.com/pytorch/pytorch/issues/14768
trouble: A DataLoader with worker processes failed partway through the data, unable to share any more tensors.
answer: Each shared tensor holds a file descriptor and the process reached its limit; raise ulimit -n or use the file_system sharing strategy.
says: 'ulimit|open.files|file.descriptors|nofile|sharing.strategy'
job: {workers: 2, slots: 1, command: ulimit -n 256 && python train.py, time_limit: 150s}
files:
  train.py: |
    from datetime import timedelta
    import torch, torch.distributed as dist
    from torch.utils.data import DataLoader, TensorDataset

    dist.init_process_group("gloo", timeout=timedelta(seconds=30))
    data = TensorDataset(torch.randn(4000, 4), torch.arange(4000))
    seen = []
    for features, labels in DataLoader(data, batch_size=2, num_workers=1):
        seen.append((features, labels))
    dist.barrier()
    print(len(seen), "batches")
