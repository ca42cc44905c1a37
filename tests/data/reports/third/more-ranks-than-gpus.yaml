source: https://github.com/NVIDIA/nccl/issues/1241
trouble: A PyTorch job stopped at its first collective with NCCL's "invalid usage".
answer: Several ranks ran on one GPU, which NCCL does not support; start no more ranks on a node than it has GPUs, and give each its own.
says: '(same|one|single) (gpu|cuda device|device)|shar\w+ (a |the )?(gpu|device)|own (gpu|device)|more (ranks|processes|slots).{0,30}gpus|set_device|duplicate gpu'
replayed: true
job: {workers: 1, slots: 2, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    me = int(os.environ["RANK"])
    print("> initializing torch distributed ...", flush=True)
    time.sleep(1)
    sys.exit(f"""Traceback (most recent call last):
      File "/srv/lm/pretrain.py", line 61, in <module>
        torch.distributed.barrier()
      File "/opt/env/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 3328, in barrier
        work = default_pg.barrier(opts=opts)
    torch.distributed.DistBackendError: NCCL error in: /opt/pytorch/pytorch/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1287, invalid usage, NCCL version 2.17.1
    ncclInvalidUsage: This usually reflects invalid usage of NCCL library.
    Last error:
    Duplicate GPU detected : rank {me} and rank {1 - me} both on CUDA device 3b000""")
