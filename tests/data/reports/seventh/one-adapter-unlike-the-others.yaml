source: https://github.com/NVIDIA/nccl/issues/302
trouble: >-
  After an upgrade of NCCL, jobs on nodes with several adapters failed while they connected.
answer: >-
  NCCL took the node's Ethernet (RoCE) adapter along with the InfiniBand ones and paired them. Leave it out with NCCL_IB_HCA.
says: NCCL_IB_HCA|(mix|both|pair)\w*.{0,60}(RoCE|ethernet)|(exclud|leave out)\w*.{0,40}(RoCE|ethernet|mlx5_2)|link.layer
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    NCCL_DEBUG: INFO
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    import collectives

    dist.init_process_group("gloo")
    dist.barrier()
    gradients = torch.ones(4096)
    for step in range(30):
        collectives.all_reduce(gradients)
        if step % 10 == 0:
            print("step", step, flush=True)
  collectives.py: |
    """Stands in for NCCL."""
    import os
    import socket
    import time

    import torch.distributed as dist


    def log(text):
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 40} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def all_reduce(tensor):
        rank = dist.get_rank()
        here = f"eth0:192.0.2.{18 + rank}<0>"
        log(f"NCCL INFO Bootstrap : Using [0]{here}")
        log("NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation")
        log(f"NCCL INFO NET/IB : Using [0]mlx5_3:1/IB [1]mlx5_0:1/IB [2]mlx5_2:1/RoCE [3]mlx5_4:1/IB ; OOB {here}")
        log("NCCL INFO Using network IB")
        log(f"NCCL INFO Ring 00 : {1 - rank}[3d000] -> {rank}[1a000] [receive] via NET/IB/{2 * rank}")
        if rank == 0:
            time.sleep(600)
        log("misc/ibvwrap.cc:284 NCCL WARN Call to ibv_modify_qp failed with error Invalid argument")
        for place in ("transport/net_ib.cc:368", "transport/net_ib.cc:471", "include/net.h:22", "transport/net.cc:190"):
            log(f"NCCL INFO {place} -> 2")
        raise RuntimeError(
            "NCCL error in: ../torch/lib/c10d/ProcessGroupNCCL.cpp:514, unhandled system error, NCCL version 2.6.2"
        )
