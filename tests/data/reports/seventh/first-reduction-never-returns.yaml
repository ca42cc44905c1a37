source: https://github.com/NVIDIA/nccl/issues/257
trouble: >-
  The first all-reduce between the GPUs of a machine never returned, with every GPU fully busy and no error.
answer: >-
  The IOMMU broke peer-to-peer transfers between the GPUs. Turn it off (intel_iommu=off), or set NCCL_P2P_DISABLE=1.
says: iommu|\bACS\b|VT-d|NCCL_P2P_(DISABLE|LEVEL)|(peer.to.peer|P2P).{0,60}(broken|block|fail|not work|off|disabl)
replayed: true
job:
  workers: 2
  slots: 2
  command: python train.py
  env:
    NCCL_DEBUG: INFO
  hang_timeout: 12s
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
        rank, size = dist.get_rank(), dist.get_world_size()
        log(f"NCCL INFO Bootstrap : Using [0]eth0:192.0.2.{32 + rank // 2}<0>")
        log("NCCL INFO NET/Plugin : No plugin found (libnccl-net.so).")
        log("misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]")
        log(f"NCCL INFO NET/Socket : Using [0]eth0:192.0.2.{32 + rank // 2}<0>")
        if rank == 0:
            print("NCCL version 2.4.8+cuda10.0", flush=True)
        log(f"NCCL INFO Setting affinity for GPU {rank % 2} to ff00ff")
        if rank % 2 == 0:
            log(f"NCCL INFO Ring 00 : {rank}[0] -> {rank + 1}[1] via P2P/IPC")
        else:
            log(f"NCCL INFO Ring 00 : {rank} -> {(rank + 1) % size} [send] via NET/Socket/0")
        log(f"NCCL INFO comm 0x7f31a4002510 rank {rank} nranks {size} cudaDev {rank % 2} nvmlDev {rank % 2} - Init COMPLETE")
        if rank == 0:
            log("NCCL INFO Launch mode Parallel")
        while True:
            time.sleep(0.001)
