source: https://github.com/NVIDIA/nccl/issues/1488
trouble: >-
  On a machine with NVSwitch, NCCL failed while starting, with a CUDA error about an invalid argument.
answer: >-
  The fabric manager had been stopped and started with no GPU reset between, which breaks NVLS. Reset the GPUs or
  reboot; NCCL_NVLS_ENABLE=0 avoids it.
says: "fabric.?manager|NCCL_NVLS_ENABLE|reset.{0,20}GPU|GPU.{0,10}reset|reboot"
replayed: true
job:
  workers: 1
  slots: 3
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

    DETAIL = "Cuda failure 1 'invalid argument'"


    def all_reduce(tensor):
        """Stands in for NCCL."""
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 61} [0] transport/nvls.cc:244 NCCL WARN {DETAIL}", flush=True)
        raise dist.DistBackendError(
            "NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1331, "
            "unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.22.3\n"
            "ncclUnhandledCudaError: Call to CUDA function failed.\n"
            f"Last error:\n{DETAIL}"
        )
