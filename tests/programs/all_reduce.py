"""Finds its peers with `mpilaunch.init()` and proves that they form one world."""

import os

import mpilaunch

had_rank = "RANK" in os.environ
world = mpilaunch.init()

import torch  # noqa: E402
import torch.distributed as dist  # noqa: E402

dist.init_process_group("gloo")
total = torch.tensor(world.rank + 1)
dist.all_reduce(total)
print(f"had_rank={had_rank} group={world.group_rank} total={total.item()}\n", end="")
dist.destroy_process_group()
