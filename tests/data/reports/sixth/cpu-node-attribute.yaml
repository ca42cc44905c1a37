source: https://github.com/NVIDIA/nccl/issues/1726
trouble: >-
  NCCL would not start on a cloud machine, and reported an internal error about an attribute of a CPU node.
answer: >-
  The topology XML that the cloud's network plugin gives NCCL lacked the CPUs' attributes. Correct or drop that file,
  or update the plugin.
says: "NCCL_TOPO_FILE|topolog\\w+.{0,40}(file|xml)|xml.{0,30}(file|topolog)|aws.ofi.nccl"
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

    DETAIL = "Attribute arch of node cpu not found"


    def all_reduce(tensor):
        """Stands in for NCCL."""
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 61} [0] graph/xml.h:101 NCCL WARN {DETAIL}", flush=True)
        raise dist.DistBackendError(
            "NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1331, "
            "internal error - please report this issue to the NCCL developers, NCCL version 2.18.1\n"
            "ncclInternalError: Internal check failed.\n"
            f"Last error:\n{DETAIL}"
        )
