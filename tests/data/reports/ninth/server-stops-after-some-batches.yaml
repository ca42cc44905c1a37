source: https://github.com/NVIDIA/nccl/issues/1766
trouble: An inference server whose processes move data in one thread and all-reduce in another stood still after a while.
answer: NCCL operations on two communicators, issued at once from two threads, can block each other even on separate streams.
  Issue them from one thread, or in one order on all ranks.
says: (two|both|several|multiple|different|separate|another|second) (threads?|communicators?).{0,100}(at once|same time|concurren|simultan|each
  other|order|deadlock)|(concurren|simultan)\w*.{0,60}(nccl|communicator|collective|thread)|(one|single|same) thread|seriali[sz]e
replayed: true
job:
  workers: 2
  slots: 1
  command: python serve.py
  env:
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  serve.py: |
    import threading

    import torch
    import torch.distributed as dist

    dist.init_process_group("nccl")
    transfers = dist.new_group([0, 1])


    def move_cache():
        block = torch.ones(4096, device="cuda")
        for _ in range(200):
            if dist.get_rank() == 0:
                dist.send(block, 1, group=transfers)
            else:
                dist.recv(block, 0, group=transfers)


    mover = threading.Thread(target=move_cache)
    mover.start()
    for batch in range(200):
        dist.all_reduce(torch.ones(4096, device="cuda"))
        if batch % 10 == 0:
            print("batch", batch, flush=True)
    mover.join()
  site-packages/torch/__init__.py: |
    """Stands in for PyTorch 2.7.1."""
    __version__ = "2.7.1"


    def ones(count, device=None):
        return [1.0] * count
  site-packages/torch/distributed/__init__.py: |
    from .distributed_c10d import get_rank, get_world_size, all_reduce, init_process_group, new_group, recv, send
  site-packages/torch/distributed/distributed_c10d.py: |
    import os
    import socket
    import time


    def _log(text):
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 80} [0] {text}", flush=True)


    def get_rank():
        return int(os.environ["RANK"])


    def get_world_size():
        return int(os.environ["WORLD_SIZE"])


    class ProcessGroupNCCL:
        def __init__(self):
            self.made = 0

        def wait(self):
            self.made += 1
            time.sleep(0.02)
            while self.made > 34:
                time.sleep(60)


    _world = ProcessGroupNCCL()


    def init_process_group(backend):
        pass


    def new_group(ranks):
        return ProcessGroupNCCL()


    def all_reduce(tensor, group=_world):
        group.wait()


    def send(tensor, dst, group=_world):
        group.wait()


    def recv(tensor, src, group=_world):
        group.wait()
  site-packages/torch-2.7.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: torch
    Version: 2.7.1
