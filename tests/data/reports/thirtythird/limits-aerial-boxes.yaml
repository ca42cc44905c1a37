source: https://github.com/ultralytics/ultralytics/issues/22307
trouble: Training with the image cache turned on uses one copy of the dataset in RAM for each process, so a dataset that fits once does not fit
  in a multi-process run. Here a rank is killed while it fills the cache.
answer: Every DDP process caches the whole dataset, and the copies together pass the pod's memory limit. Cache on disk or only each rank's share,
  run fewer ranks on the node, or raise the limit. The copies are reported in the thread; the kill at a pod's limit is inferred.
says: out of memory|out-of-memory|\bOOM|memory limit|more memory|(exceed|over|rais|increas|ran out)\w*.{0,40}memory
cluster: true
job:
  workers: 1
  slots: 2
  per_node: true
  command: torchrun boxes.py --cache
  memory: 900Mi
  time_limit: 240s
files:
  boxes.py: |
    import argparse

    import numpy as np
    import torch
    import torch.distributed as dist
    from torch.utils.data import DataLoader, Dataset, DistributedSampler


    class Tiles(Dataset):
        def __init__(self, count, cache):
            self.count, self.images = count, {}
            if cache:
                for index in range(count):
                    self.images[index] = self.decode(index)
                    if index % 50 == 49 and dist.get_rank() == 0:
                        print(f"caching images {index + 1}/{count}", flush=True)

        def decode(self, index):
            return np.random.default_rng(index).integers(0, 256, (3, 640, 640), dtype=np.uint8)

        def __len__(self):
            return self.count

        def __getitem__(self, index):
            image = self.images[index] if index in self.images else self.decode(index)
            return torch.from_numpy(image[:, ::8, ::8] / np.float32(255)), torch.rand(5)


    parser = argparse.ArgumentParser()
    parser.add_argument("--cache", action="store_true")
    args = parser.parse_args()
    dist.init_process_group("gloo")
    tiles = Tiles(320, args.cache)
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Sequential(
        torch.nn.Conv2d(3, 8, 3), torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten(), torch.nn.Linear(8, 5)))
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for images, boxes in DataLoader(tiles, batch_size=8, sampler=DistributedSampler(tiles)):
        opt.zero_grad()
        torch.nn.functional.smooth_l1_loss(net(images), boxes).backward()
        opt.step()
    dist.destroy_process_group()
