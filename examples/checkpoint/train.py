"""DDP training that survives losing a worker: it checkpoints to a shared volume and resumes from there.

A step's batch depends only on the step's number, so a resumed run ends with the weights of an undisturbed one.
"""

import argparse
import os
import signal
import sys
import time
from pathlib import Path

import torch
import torch.distributed as dist
from sklearn.datasets import load_digits
from torch import nn


def save(path, **state):
    """Written beside the old checkpoint and then renamed, so that a kill never leaves half of one."""
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--pause", type=float, default=0, help="seconds after each step, to leave time for a fault")
    args = parser.parse_args()

    terminated = []
    signal.signal(signal.SIGTERM, lambda *_: terminated.append(True))
    dist.init_process_group("gloo")
    rank, world_size = dist.get_rank(), dist.get_world_size()

    features, targets = load_digits(return_X_y=True)
    images, labels = torch.tensor(features / 16, dtype=torch.float32), torch.tensor(targets)
    torch.manual_seed(0)
    network = nn.Linear(64, 10)
    optimizer = torch.optim.Adam(network.parameters(), lr=0.02)
    done = 0
    if args.checkpoint.exists():
        state = torch.load(args.checkpoint)
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["step"]
    if rank == 0:
        print(f"restart {os.environ.get('TORCHELASTIC_RESTART_COUNT', 0)}: starting after step {done}")
    model = nn.parallel.DistributedDataParallel(network)

    for step in range(done + 1, args.steps + 1):
        batch = torch.randint(len(images), (96,), generator=torch.Generator().manual_seed(step))[rank::world_size]
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(images[batch]), labels[batch]).backward()
        optimizer.step()
        # SIGTERM reaches the ranks at slightly different moments, and they must all stop after the same step.
        stopping = torch.tensor(len(terminated))
        dist.all_reduce(stopping)
        if rank == 0 and (stopping or step % 10 == 0 or step == args.steps):
            save(args.checkpoint, step=step, network=network.state_dict(), optimizer=optimizer.state_dict())
            print(f"saved step {step}")
        if stopping:
            sys.exit(0)  # After SIGTERM this does not count as success.
        time.sleep(args.pause)
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
