source: https://github.com/NVIDIA/nccl-tests/issues/276
trouble: all_reduce_perf on two H200 nodes failed now and then with an unhandled CUDA error.
answer: Fabric Manager had been restarted, or was in error, without a reset of the GPUs, which breaks NVLS. Reset the GPUs
  and Fabric Manager in the documented order, or reboot the node.
says: fabric.?manager|NCCL_NVLS_ENABLE|reset\w*\W+(\w+\W+){0,2}gpus?|gpu.reset
replayed: true
job:
  workers: 2
  slots: 1
  command: python all_reduce_perf.py
  env:
    NCCL_DEBUG: WARN
  time_limit: 150s
files:
  all_reduce_perf.py: |
    """Stands in for all_reduce_perf of nccl-tests."""
    import os
    import socket
    import sys
    import time

    host, pid, rank = socket.gethostname(), os.getpid(), int(os.environ["RANK"])
    if rank == 0:
        print("# nThread 1 nGpus 1 minBytes 8 maxBytes 8589934592 step: 2(factor) warmup iters: 5 iters: 20")
        print("#\n# Using devices")
    print(f"#  Rank  {rank} Group  0 Pid {pid} on {host} device  0 [0x19] NVIDIA H200", flush=True)
    time.sleep(2 if rank == 1 else 600)
    print(f"\n{host}:{pid}:{pid + 135} [0] transport/nvls.cc:223 NCCL WARN Cuda failure 999 'unknown error'")
    print(f"{host}: Test NCCL failure common.cu:1005 'unhandled cuda error (run with NCCL_DEBUG=INFO for details) / '")
    print(f" .. {host} pid {pid}: Test failure common.cu:891", flush=True)
    sys.exit(3)
