"""Rank 0 is a parameter server. Without arguments, the place comes from the environment."""

import argparse
import os
import threading

import torch
import toy
from torch.distributed import rpc

parser = argparse.ArgumentParser()
for option in ("rank", "world_size", "master_addr", "master_port"):
    parser.add_argument(f"--{option}", default=os.environ.get(option.upper()))
args = parser.parse_args()
os.environ.update(MASTER_ADDR=args.master_addr, MASTER_PORT=args.master_port)
rank, world = int(args.rank), int(args.world_size)
served, lock, all_done = toy.model(), threading.Lock(), threading.Barrier(world)


def exchange(gradients):
    with lock, torch.no_grad():
        for parameter, gradient in zip(served.parameters(), gradients, strict=True):
            parameter -= 0.05 * gradient
        return {name: tensor.clone() for name, tensor in served.state_dict().items()}


def final_weight():
    all_done.wait()
    return toy.weight(served.parameters())


network = toy.model()
rpc.init_rpc(f"trainer-{rank}" if rank else "server", rank=rank, world_size=world)
for inputs, targets in toy.batches(rank) if rank else ():
    gradients = torch.autograd.grad(torch.nn.functional.mse_loss(network(inputs), targets), network.parameters())
    network.load_state_dict(rpc.rpc_sync("server", exchange, (gradients,)))
toy.report(rank, world, toy.weight(toy.model().parameters()), rpc.rpc_sync("server", final_weight))
rpc.shutdown()
