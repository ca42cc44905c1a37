"""Says the size of the world that it forms, in the way that the argument names."""

import os
import sys

import torch
import torch.distributed as dist


def join(*_, **how):
    dist.init_process_group("gloo", **how)
    total = torch.ones(1)
    dist.all_reduce(total)
    print(f"world {total.item():g}\n", end="")


def alone():
    join(store=dist.HashStore(), rank=0, world_size=1)


def on_this_node(place):
    join(store=dist.FileStore("/tmp/store", 2), rank=place, world_size=2)


def spawn():
    torch.multiprocessing.start_processes(on_this_node, nprocs=2, start_method="fork")


def in_pairs():
    join()
    dist.barrier(dist.new_subgroups(2)[0])


def alone_first():
    alone()
    dist.destroy_process_group()
    join()


def fsdp_flag():
    print("fsdp", os.environ.get("ACCELERATE_USE_FSDP"))
    join()


if __name__ == "__main__":
    globals().get(sys.argv[-1], join)()
    if dist.is_initialized():
        dist.destroy_process_group()
