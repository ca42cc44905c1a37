source: https://github.com/pytorch/pytorch/issues/22585
trouble: With the spawn start method, starting the DataLoader's workers failed on a local object that the user did not know; with fork it worked.
answer: Spawned workers get the dataset by pickle, and it held a function defined inside another; define that at module level, or use fork or no workers.
says: '(module|top).level|num_workers ?= ?0|\bfork\b|spawn.{0,100}pickl|pickl.{0,100}spawn|(worker|loader).{0,100}pickl.{0,100}(lambda|nested|closure|local function)|(lambda|nested function|closure|local function).{0,60}pickl'
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, torch.distributed as dist
    def with_noise(transform):
        def wrapper(clip):
            return transform(clip) + 0.01 * torch.randn_like(clip)
        return wrapper
    class Clips(torch.utils.data.Dataset):
        def __init__(self):
            self.transform = with_noise(torch.tanh)
        def __len__(self):
            return 16
        def __getitem__(self, index):
            return self.transform(torch.randn(8))
    if __name__ == "__main__":
        torch.multiprocessing.set_start_method("spawn")
        dist.init_process_group("gloo")
        net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 1))
        for batch in torch.utils.data.DataLoader(Clips(), batch_size=4, num_workers=1):
            net(batch).mean().backward()
