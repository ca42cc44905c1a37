"""A launcher of the user's own, for saver.py."""

import os
import runpy

import torch.distributed as dist
import torch.multiprocessing


def rank(place):
    os.environ["RANK"] = str(place)
    dist.init_process_group("gloo", world_size=2)
    runpy.run_path("saver.py")


torch.multiprocessing.start_processes(rank, nprocs=2, start_method="fork")
