"""Trains a small classifier on scikit-learn's digits with DistributedDataParallel.

Every step uses the same global batch however many processes share it, so the weights do not depend on that number.
"""

import argparse
import os

import torch
import torch.distributed as dist
from sklearn.datasets import load_digits
from torch import nn
from torch.nn.parallel import DistributedDataParallel

BATCH = 96
TRAINING_SAMPLES = 16 * BATCH


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--save", metavar="FILE", help="where to write the final weights")
    args = parser.parse_args()

    rank, world_size = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
    device = torch.device("cpu")
    if torch.cuda.is_available():
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
        torch.cuda.set_device(device)
    backend = "nccl" if device.type == "cuda" else "gloo"
    if "RANK" in os.environ:
        dist.init_process_group(backend)
    if rank == 0:
        print(f"world size {world_size}, backend {backend}")

    torch.manual_seed(0)
    digits = load_digits()
    images = torch.tensor(digits.data / 16, dtype=torch.float32, device=device)
    labels = torch.tensor(digits.target, device=device)
    network = nn.Sequential(nn.Linear(64, 64), nn.Tanh(), nn.Linear(64, 10)).to(device)
    model = DistributedDataParallel(network) if dist.is_initialized() else network
    optimizer = torch.optim.SGD(model.parameters(), lr=0.2, momentum=0.9)

    for epoch in range(1, args.epochs + 1):
        for batch in torch.randperm(TRAINING_SAMPLES).split(BATCH):
            mine = batch[rank::world_size]
            # DDP averages over processes; this makes that the mean over the batch even when shares are unequal.
            loss = nn.functional.cross_entropy(model(images[mine]), labels[mine], reduction="sum") * world_size / BATCH
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        if rank == 0:
            with torch.no_grad():
                correct = network(images[TRAINING_SAMPLES:]).argmax(1) == labels[TRAINING_SAMPLES:]
            print(f"epoch {epoch}: held-out accuracy {correct.float().mean():.3f}")

    if rank == 0:
        print(f"weight norm {nn.utils.parameters_to_vector(network.parameters()).norm():.5f}")
        if args.save:
            torch.save(network.state_dict(), args.save)
    if dist.is_initialized():
        dist.destroy_process_group()


if __name__ == "__main__":
    main()
