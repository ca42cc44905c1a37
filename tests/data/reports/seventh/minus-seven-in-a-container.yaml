source: https://github.com/deepspeedai/DeepSpeed/issues/4002
trouble: >-
  In a container, training on one GPU worked, but on two it ended with return code -7 and no message.
answer: >-
  The container's /dev/shm was only 64 MB, and NCCL got a bus error when it was full. Give the container more shared
  memory.
says: \bshm|shared.memory|ipc.host
replayed: true
job:
  workers: 2
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch

    import engine

    model = engine.initialize(torch.nn.Linear(16, 16), config={"zero_optimization": {"stage": 2}})
    print("training", flush=True)
  engine.py: |
    """Stands in for DeepSpeed."""
    import os
    import signal
    import time

    import torch.distributed as dist


    def initialize(model, config):
        print("[INFO] [comm.py:616:init_distributed] cdb=None", flush=True)
        dist.init_process_group("gloo")
        if dist.get_rank() == 0:
            print("[INFO] [comm.py:643:init_distributed] Initializing TorchBackend in DeepSpeed with backend nccl", flush=True)
        dist.barrier()
        broadcast_model(model)


    def broadcast_model(model):
        if os.environ["LOCAL_RANK"] == "1":
            os.kill(os.getpid(), signal.SIGBUS)
        time.sleep(600)
