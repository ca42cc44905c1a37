source: https://github.com/NVIDIA/nccl/issues/928
trouble: >-
  The first all-reduce between nodes ended with InfiniBand completions of error 4 and vendor error 81.
answer: >-
  PCIe access control (ACS) was on and broke GPU Direct RDMA. Turn ACS off; NCCL_NET_GDR_LEVEL=0 avoids it at a cost
  in speed.
says: "\\bACS\\b|access control|NCCL_NET_GDR_LEVEL|GPU.?Direct|IOMMU"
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
        "NET/IB : Got completion from peer 192.0.2.12<41877> "
        "with error 4, opcode 32601, len 32601, vendor err 81 (Send)"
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
