source: https://github.com/pytorch/pytorch/issues/40403
trouble: The first batch of a training run failed inside a DataLoader worker, which could not initialise CUDA.
answer: The dataset uses the GPU in forked loader workers; keep the samples on the CPU, start the workers with spawn or set num_workers=0.
says: '\bspawn\b|num_workers\s*(=|to|of)\s*0|fork.{0,80}(cuda|gpu)|(cuda|gpu).{0,80}fork|(samples|tensors|data\w*).{0,30}on the cpu'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, torch.distributed as dist
    from torch.utils.data import DataLoader, Dataset, get_worker_info
    def to_gpu(tensor):
        # Stands in for Tensor.cuda() in a process that has already used CUDA.
        if get_worker_info():
            raise RuntimeError("Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method")
        return tensor
    class Frames(Dataset):
        def __len__(self):
            return 32
        def __getitem__(self, index):
            return to_gpu(torch.randn(8))
    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 1))
    for batch in DataLoader(Frames(), batch_size=4, num_workers=1):
        net(batch).mean().backward()
