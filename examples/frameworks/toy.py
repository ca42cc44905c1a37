"""A small problem for the examples to share. Ranks see different data, so only one world ends with equal weights."""

import torch


def model():
    torch.manual_seed(0)
    return torch.nn.Sequential(torch.nn.Linear(8, 16), torch.nn.Tanh(), torch.nn.Linear(16, 1))


def batches(rank):
    inputs = torch.randn(5, 4, 8, generator=torch.Generator().manual_seed(rank))
    return [(batch, batch.sum(1, keepdim=True)) for batch in inputs]


def train(network, rank):
    optimizer = torch.optim.SGD(network.parameters(), lr=0.05)
    for inputs, targets in batches(rank):
        optimizer.zero_grad()
        torch.nn.functional.mse_loss(network(inputs), targets).backward()
        optimizer.step()


def weight(tensors):
    return sum(tensor.detach().double().abs().sum().item() for tensor in tensors)


def report(rank, world, before, after):
    print(f"\nrank {rank} of {world}: weights {before:.6f} -> {after:.6f}\n", end="", flush=True)


def train_with_ddp():
    rank, network = torch.distributed.get_rank(), model()
    before = weight(network.parameters())
    train(torch.nn.parallel.DistributedDataParallel(network), rank)
    report(rank, torch.distributed.get_world_size(), before, weight(network.parameters()))
    torch.distributed.destroy_process_group()
