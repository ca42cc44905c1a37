source: https://github.com/NVIDIA/nccl/issues/1372
trouble: On a cluster's new GPUs, every rank failed while NCCL started, with warnings that a named symbol was not found.
answer: That NCCL was compiled only for the older GPUs' architecture; use a build that has kernels for this one.
says: 'gencode|compute.capabilit|\bsm_?\d\d|(built|compiled|build|kernels?).{0,80}(architecture|(this|these|that|another|other|older|newer|different|the) gpu)|gpu.{0,20}architecture|(rebuild|recompile).{0,20}nccl'
replayed: true
job: {workers: 2, slots: 1, command: python allreduce.py, env: {NCCL_DEBUG: INFO}, time_limit: 150s}
files:
  allreduce.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    me = f"hop{rank + 1}:{7310 + rank}:{7388 + rank} [0]"
    print(f"{me} NCCL INFO cudaDriverVersion 12040")
    print("NCCL version 2.20.5+cuda12.4")
    print(f"{me} NCCL INFO Using network IB", flush=True)
    time.sleep(1)
    for _ in range(12):
        for line in (47, 58):
            print(f"\n{me} enqueue.cc:{line} NCCL WARN Cuda failure 'named symbol not found'")
    print(f"{me} NCCL INFO init.cc:1369 -> 1")
    print(f"{me} NCCL INFO group.cc:64 -> 1 [Async thread]")
    print("Failed, NCCL error allreduce.c:88 'unhandled cuda error (run with NCCL_DEBUG=INFO for details)'")
    sys.exit(1)
