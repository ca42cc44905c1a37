source: https://github.com/pytorch/pytorch/issues/108861
trouble: In a Kubernetes job under torchrun, a DataLoader worker of one pod died of a bus error in the middle of training.
answer: The pod's /dev/shm was too small for the batches that the loader's workers pass through it; give it more, or use fewer workers.
says: '/dev/shm|shared.memory|\bshm'
replayed: true
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  pictures.py: |
    import mmap, os, tempfile, torch
    class Pictures(torch.utils.data.Dataset):
        def __len__(self):
            return 64
        def __getitem__(self, index):
            if index == 40 and os.environ["RANK"] == "1":
                # A page with no storage behind it, without filling anything on the host
                with tempfile.TemporaryFile() as f:
                    f.truncate(4096)
                    page = mmap.mmap(f.fileno(), 4096)
                    f.truncate(0)
                    page[0] = 1
            return torch.randn(16)
  train.py: |
    import torch, torch.distributed as dist
    from pictures import Pictures
    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 1))
    for step, batch in enumerate(torch.utils.data.DataLoader(Pictures(), batch_size=4, num_workers=1)):
        net(batch).mean().backward()
        print("step", step, flush=True)
