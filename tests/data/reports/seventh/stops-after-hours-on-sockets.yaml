source: https://github.com/NVIDIA/nccl/issues/238
trouble: >-
  Training over TCP on several nodes stopped at a random step, with busy GPUs and nothing new in the log.
answer: >-
  NCCL 2.4.2 has a bug in its low-latency protocol that hangs it. Upgrade NCCL to 2.4.6 or later, or set NCCL_LL_THRESHOLD=0.
says: NCCL_LL_THRESHOLD|NCCL_PROTO|(upgrad|updat|downgrad)\w*\W+(\w+\W+){0,3}(nccl|(py)?torch)|(newer|later|recent|latest|another)\W+(\w+\W+){0,2}(nccl|(py)?torch)|nccl.{0,30}(\bbug|too
  old)|bug.{0,20}nccl
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    NCCL_DEBUG: WARN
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
    for step in range(100):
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


    calls = 0


    def all_reduce(tensor):
        global calls
        calls += 1
        if calls == 1:
            log("misc/ibvwrap.cu:63 NCCL WARN Failed to open libibverbs.so[.1]")
            if dist.get_rank() == 0:
                print("NCCL version 2.4.2+cuda10.0", flush=True)
        while calls == 57:
            time.sleep(0.001)
        dist.all_reduce(tensor, dist.ReduceOp.MAX)
