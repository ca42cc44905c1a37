"""One rank of a timed all-reduce. The user's Python runs this text, with the backend and the bytes as arguments."""

import json
import os
import sys
import time
from importlib import import_module


def main(backend: str, size: int) -> None:
    torch, dist = import_module("torch"), import_module("torch.distributed")
    device = torch.device("cuda", int(os.environ["LOCAL_RANK"])) if backend == "nccl" else torch.device("cpu")
    if backend == "nccl":
        torch.cuda.set_device(device)
    dist.init_process_group(backend)
    seconds: list[float] = []
    enough = torch.zeros(1, device=device)
    while not enough.item():
        data = torch.ones(size // 4, device=device)
        began = time.perf_counter()
        dist.all_reduce(data)
        if data[-1].item() != dist.get_world_size():
            sys.exit("the all-reduce gave a wrong sum")
        seconds.append(time.perf_counter() - began)
        enough += len(seconds) > 5 or sum(seconds) > 5
        dist.all_reduce(enough)
    print("\n" + json.dumps({"seconds": min(seconds)}))
    dist.destroy_process_group()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
