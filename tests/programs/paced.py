"""DDP that trains for ever. The rank that is named has a slow data set."""

import itertools
import sys
import time

import torch
import torch.distributed as dist
from torch.utils.data import DataLoader, IterableDataset


class Samples(IterableDataset):
    def __iter__(self):
        while True:
            if sys.argv[1:2] == [str(rank)]:
                time.sleep(1)  # the slow read
            yield torch.randn(512, 256)


dist.init_process_group("gloo")
rank = dist.get_rank()
model = torch.nn.parallel.DistributedDataParallel(torch.nn.Sequential(*(torch.nn.Linear(256, 256) for _ in range(4))))
loader = iter(DataLoader(Samples(), batch_size=None, num_workers=int("--with-loaders" in sys.argv)))
for step in itertools.count():
    batch = next(loader)  # the fetch
    model(batch).sum().backward()  # the pass
    if step == 2:
        print("ready", flush=True)
