source: https://github.com/NVIDIA/nccl/issues/905
trouble: >-
  Training over InfiniBand ran for a while, and then stopped with error 12 at no fixed step.
answer: >-
  A link is flapping, as the port errors before it show. Have the cables and the ports of the nodes that report them
  checked.
says: flap|cabl(e|ing)|transceiver|ibqueryerrors|(link|port)s?\b.{0,40}(went|goes|going|is|was) down|(bad|faulty|unstable|flaky|failing|broken)
  (\w+ )?(link|port)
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


    DETAIL = "NET/IB : Got completion from peer 192.0.2.18<41872> with error 12, opcode 0, len 0, vendor err 129"
    calls = 0


    def all_reduce(tensor):
        global calls
        calls += 1
        if dist.get_rank() == 1 and calls in (12, 25, 26, 41, 47):
            log("transport/net_ib.cc:93 NCCL WARN NET/IB : Got async event : port error")
            log("transport/net_ib.cc:93 NCCL WARN NET/IB : Got async event : port active")
        if calls < 48:
            dist.all_reduce(tensor, dist.ReduceOp.MAX)
            return
        if dist.get_rank() == 1:
            time.sleep(600)
        log(f"transport/net_ib.cc:1192 NCCL WARN {DETAIL}")
        raise RuntimeError(
            "NCCL error: remote process exited or there was a network error, NCCL version 2.14.3\n"
            "ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.\n"
            f"Last error:\n{DETAIL}"
        )
