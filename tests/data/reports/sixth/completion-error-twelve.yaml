source: https://github.com/NVIDIA/nccl/issues/1170
trouble: >-
  Training on two nodes failed at once with completion error 12. The nodes' adapters were set up differently.
answer: >-
  The RDMA adapters that NCCL paired cannot reach each other. Repair the routing or the RoCE set-up, or choose
  adapters and a GID that can.
says: "NCCL_IB_(HCA|GID_INDEX)|NCCL_CROSS_NIC|\\brout(e|es|ing)\\b|unreachable\
  |(cannot|can.t|could not|not) (reach|talk)|RoCE.{0,40}(config|set)"
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env: {NCCL_DEBUG: WARN}
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    import collectives

    dist.init_process_group("gloo")
    print("rank", dist.get_rank(), "starts training", flush=True)
    dist.barrier()
    collectives.all_reduce(torch.ones(1024))
  collectives.py: |
    import os
    import socket

    import torch.distributed as dist

    DETAIL = (
        "NET/IB : Got completion from peer 192.0.2.37<52210> "
        "with error 12, opcode 0, len 0, vendor err 129 (Recv)"
    )


    def all_reduce(tensor):
        """Stands in for NCCL."""
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 61} [0] transport/net_ib.cc:1295 NCCL WARN {DETAIL}", flush=True)
        raise dist.DistBackendError(
            "NCCL error: remote process exited or there was a network error, NCCL version 2.18.3\n"
            "ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.\n"
            f"Last error:\n{DETAIL}"
        )
