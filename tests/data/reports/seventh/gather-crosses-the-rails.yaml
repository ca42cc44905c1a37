source: https://github.com/NVIDIA/nccl/issues/2013
trouble: >-
  Training over RoCE ran well, but the gather of the first checkpoint failed with a time-out.
answer: >-
  The network is wired in rails, so adapters of different numbers cannot reach each other, and the gather paired such
  adapters. Set NCCL_CROSS_NIC=0.
says: NCCL_CROSS_NIC|\brails?\b|(adapter|NIC|card|HCA)s?\b.{0,60}((cannot|can.t|could not|unable to) (reach|talk|communicate)|unreachable|no
  route)|\brout(es?|ing)\b.{0,40}(adapter|NIC|card|RoCE|RDMA)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    NCCL_DEBUG: WARN
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    import collectives

    dist.init_process_group("gloo")
    for step in range(1, 21):
        dist.all_reduce(torch.ones(256))
        if step % 10 == 0:
            print("step", step, flush=True)
    print("saving a checkpoint", flush=True)
    collectives.gather_object({"shard": dist.get_rank()})
  collectives.py: |
    """Stands in for NCCL."""
    import os
    import socket
    import time

    import torch.distributed as dist


    def log(text):
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 40} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def gather_object(plan):
        if dist.get_rank() != 0:
            time.sleep(600)
        log(
            "ibvwrap.c:262 NCCL WARN Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_0:1, "
            "curr state INIT, next state RTR, local GID index 3, local GID ::ffff:192.0.2.11, "
            "remote GID ::ffff:198.51.100.12"
        )
        raise RuntimeError("NCCL Error 2: unhandled system error (run with NCCL_DEBUG=INFO for details)")
