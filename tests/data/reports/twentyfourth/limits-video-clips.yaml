source: https://github.com/hkchengrex/STCN/issues/132
trouble: >-
  Training stops because a DataLoader worker is killed by a bus error. Newer torch reports a failed allocation in
  the worker instead.
answer: >-
  The workers hand over batches through /dev/shm, which is too small in the container. Raise the shm size, or use
  fewer workers or smaller batches.
says: '/dev/shm.{0,60}(small|full|only|limit|64 ?M)|(raise|increase|larger|bigger|more|enlarge|out of|not enough|insufficient).{0,40}(\bshm|shared memory)|--shm|shm.size'
cluster: true
job:
  workers: 1
  slots: 1
  command: "torchrun train.py"
  shm: "64Mi"
  memory: "2Gi"
  time_limit: "240s"
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch.utils.data import DataLoader, Dataset


    class Clips(Dataset):
        def __len__(self):
            return 64

        def __getitem__(self, i):
            return torch.rand(3, 3, 384, 384)


    if __name__ == "__main__":
        dist.init_process_group("gloo")
        net = torch.nn.parallel.DistributedDataParallel(torch.nn.Conv3d(3, 1, 1, stride=8))
        for step, clips in enumerate(DataLoader(Clips(), batch_size=16, num_workers=2)):
            net(clips).mean().backward()
            print("step", step, flush=True)
