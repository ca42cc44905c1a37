"""Waits for every Ray node, and then estimates pi with tasks that are spread over them."""

import os
import random
import socket
import time

import ray

TASKS, DARTS = 16, 50_000


@ray.remote(scheduling_strategy="SPREAD")
def throw(seed):
    chance = random.Random(seed)
    return socket.gethostname(), sum(chance.random() ** 2 + chance.random() ** 2 < 1 for _ in range(DARTS))


ray.init(address="auto")
expected = 1 + len(os.environ["MPILAUNCH_ADDRS_NODES"].split(","))
while sum(node["Alive"] for node in ray.nodes()) < expected:
    time.sleep(0.5)
hosts, hits = zip(*ray.get([throw.remote(seed) for seed in range(TASKS)]), strict=True)
print(f"pi is about {4 * sum(hits) / (TASKS * DARTS):.2f}, from {len(set(hosts))} Ray nodes")
