"""Starts its own processes from the arguments that detectron2's `launch` takes."""

import argparse

import torch
import toy


def work(local_rank, args):
    rank, world = args.machine_rank * args.num_gpus + local_rank, args.num_machines * args.num_gpus
    torch.distributed.init_process_group("gloo", init_method=args.dist_url, rank=rank, world_size=world)
    toy.train_with_ddp()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for option in ("--num-gpus", "--num-machines", "--machine-rank"):
        parser.add_argument(option, type=int, required=True)
    parser.add_argument("--dist-url", required=True)
    args = parser.parse_args()
    torch.multiprocessing.spawn(work, args=(args,), nprocs=args.num_gpus)
