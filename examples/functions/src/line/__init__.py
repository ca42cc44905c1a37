"""Fits a line to points that are spread over the ranks."""

import argparse

import torch
import torch.distributed as dist


def fit(lr: float, steps: int = 50) -> float:
    """Returns the loss at the end."""
    dist.init_process_group("gloo")
    x = torch.randn(64, 1, generator=torch.Generator().manual_seed(dist.get_rank()))
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(1, 1))
    optimizer = torch.optim.SGD(model.parameters(), lr)
    for _ in range(steps):
        optimizer.zero_grad()
        loss = (model(x) - (3 * x + 1)).square().mean()
        loss.backward()
        optimizer.step()
    dist.destroy_process_group()
    return loss.item()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--lr", type=float, default=0.1)
    print(f"loss {fit(parser.parse_args().lr):.6f}")
