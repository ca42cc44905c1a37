"""Fits a line with DistributedDataParallel, to labels that the servers give in turn."""

import argparse
import json
import time
import urllib.error
import urllib.request

import torch
import torch.distributed as dist


def labels_from(server, points):
    """Groups start together, so a server may not listen yet. One that dies fails the job, which ends this wait."""
    while True:
        try:
            with urllib.request.urlopen(f"http://{server}:8000", json.dumps(points.tolist()).encode()) as answer:
                return torch.tensor(json.load(answer))
        except urllib.error.URLError:
            time.sleep(0.2)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--servers", required=True)
servers = parser.parse_args().servers.split(",")
dist.init_process_group("gloo")
torch.manual_seed(dist.get_rank())
model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 1))
optimizer = torch.optim.SGD(model.parameters(), lr=0.2)
for step in range(60):
    points = torch.randn(32, 2)
    loss = torch.nn.functional.mse_loss(model(points)[:, 0], labels_from(servers[step % len(servers)], points))
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
if dist.get_rank() == 0:
    (x, y), bias = model.module.weight[0].tolist(), model.module.bias.item()
    print(f"{dist.get_world_size()} ranks learnt {x:.1f}x {y:+.1f}y {bias:+.1f} from {len(servers)} servers")
dist.destroy_process_group()
