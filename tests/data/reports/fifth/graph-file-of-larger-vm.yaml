source: https://github.com/NVIDIA/nccl/issues/1240
trouble: On a cloud VM with two GPUs, the first collective failed with an NCCL system error.
answer: The VM image's nccl.conf sets NCCL_GRAPH_FILE to a graph for more GPUs than there are; remove that setting.
says: 'NCCL_GRAPH_FILE|graph.{0,6}(file|xml)|nccl\.conf'
replayed: true
job: {workers: 1, slots: 2, command: python train.py, env: {NCCL_DEBUG: INFO}, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    me = f"vm-a100:{5120 + rank}:{5204 + rank} [{rank}]"
    time.sleep(1)
    print(f"""{me} NCCL INFO Bootstrap : Using eth0:10.0.0.9<0>
    {me} NCCL INFO NET/Plugin : No plugin found, using internal implementation
    NCCL version 2.18.6+cuda12.1
    {me} NCCL INFO NET/IB : Using [0]mlx5_an0:1/RoCE [RO]; OOB eth0:10.0.0.9<0>
    {me} NCCL INFO Using network IB
    {me} NCCL INFO NCCL_TOPO_FILE set by environment to /opt/microsoft/ncv4/topo.xml
    {me} NCCL INFO Setting affinity for GPU {rank} to ffffff
    {me} NCCL INFO NCCL_GRAPH_FILE set by environment to /opt/microsoft/ncv4/graph.xml

    {me} graph/search.cc:703 NCCL WARN XML Import Channel : dev 2 not found.
    {me} NCCL INFO graph/search.cc:733 -> 2
    {me} NCCL INFO graph/search.cc:740 -> 2
    {me} NCCL INFO graph/search.cc:840 -> 2""", flush=True)
    sys.exit("""Traceback (most recent call last):
      File "/srv/tune/train.py", line 41, in <module>
        dist.barrier()
      File "/opt/env/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 3696, in barrier
        work = default_pg.barrier(opts=opts)
    torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1333, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.18.6
    ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.
    Last error:
    XML Import Channel : dev 2 not found.""")
