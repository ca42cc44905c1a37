"""A rank of the benchmarks: it says when its first all-reduce ended, and with an argument how fast it goes on."""

import sys
import time

import torch
import torch.distributed as dist

dist.init_process_group("gloo")
dist.all_reduce(torch.ones(1))
print(f"running@{time.time()}\n", end="", flush=True)
if sys.argv[1:]:
    layers = [torch.nn.Linear(256, 256) for _ in range(4)]
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Sequential(*layers))
    optimizer, block = torch.optim.SGD(model.parameters(), lr=0.001), torch.zeros(4 << 20)

    def step():
        optimizer.zero_grad()
        model(torch.ones(64, 256)).square().mean().backward()
        optimizer.step()

    for name, work, count in (("step", step, 400), ("all-reduce", lambda: dist.all_reduce(block), 100)):
        work()
        began = time.perf_counter()
        for _ in range(count):
            work()
        if dist.get_rank() == 0:
            print(f"{name}={(time.perf_counter() - began) / count}\n", end="")
dist.destroy_process_group()
