source: https://github.com/MIC-DKFZ/nnDetection/issues/113
trouble: Training a detector on 3D scans, on a platform that caps shared memory, fails as the first batches are loaded. The traceback comes from
  the loading processes.
answer: The loading processes hand over whole batches through /dev/shm, and the batches queued by all of them are more than it holds. Give the
  pod a larger /dev/shm, or use fewer loading processes and a shorter queue. The remedy is inferred from the report.
says: (rais|increas|larger|bigger|more|enlarge|grow)\w*.{0,50}(shm|shared.memory)|(/dev/shm|\bshm\b|shared.memory).{0,60}(too small|is full|was
  full|filled|exhausted|ran out|larger|bigger)|(filled|ran out of).{0,20}(/dev/shm|shared.memory)|(fewer|reduce|lower).{0,30}(workers|prefetch)
cluster: true
job:
  workers: 2
  slots: 1
  command: python detect.py
  shm: 64Mi
  hang_timeout: 60s
  time_limit: 240s
files:
  detect.py: |
    import os
    import time

    import torch
    import torch.distributed as dist
    from torch.utils.data import DataLoader, Dataset


    class Patches(Dataset):
        def __len__(self):
            return 48

        def __getitem__(self, index):
            return torch.randn(1, 128, 128, 128), torch.tensor([float(index % 2)])


    dist.init_process_group("gloo")
    loaders = int(os.environ.get("LOADER_PROCESSES", 5))
    print(f"augmenting with {loaders} processes, 2 batches queued by each", flush=True)
    batches = DataLoader(Patches(), batch_size=2, num_workers=loaders, prefetch_factor=2)
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Sequential(
        torch.nn.AvgPool3d(8), torch.nn.Conv3d(1, 4, 3), torch.nn.AdaptiveMaxPool3d(1), torch.nn.Flatten(), torch.nn.Linear(4, 1)))
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for step, (scan, label) in enumerate(batches):
        loss = torch.nn.functional.binary_cross_entropy_with_logits(net(scan), label)
        opt.zero_grad()
        loss.backward()
        opt.step()
        time.sleep(1)  # stands for the full-size network
        print(f"step {step} loss {loss.item():.3f}", flush=True)
    dist.destroy_process_group()
