source: https://github.com/NVIDIA/nccl/issues/799
trouble: NCCL failed while it connected the ranks, with a warning that a verbs call found no such device.
answer: NCCL picked an RDMA adapter that cannot be used for this job; leave it out with NCCL_IB_HCA, or turn InfiniBand off.
says: 'NCCL_IB_HCA|NCCL_IB_DISABLE|(wrong|unusable|exclude|leave out|choose|select|pick).{0,50}(adapter|\bhca|(rdma|infiniband|\bib) (device|card|port))'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, env: {NCCL_DEBUG: INFO}, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    me = f"node{rank}:{912 + rank}:{980 + rank} [0]"
    print(f"""{me} NCCL INFO Bootstrap : Using [0]eno1:10.4.0.{11 + rank}<0>
    {me} NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB [2]mlx5_3:1/RoCE ; OOB eno1:10.4.0.{11 + rank}<0>
    {me} NCCL INFO Using network IB
    NCCL version 2.7.8+cuda11.1
    {me} NCCL INFO Channel 00 : {1 - rank}[3b000] -> {rank}[3b000] [receive] via NET/IB/2
    {me} NCCL INFO Channel 00 : {rank}[3b000] -> {1 - rank}[3b000] [send] via NET/IB/2""", flush=True)
    time.sleep(120 if rank == 0 else 1)
    print(f"""
    {me} misc/ibvwrap.cc:284 NCCL WARN Call to ibv_modify_qp failed with error No such device
    {me} NCCL INFO transport/net_ib.cc:415 -> 2
    {me} NCCL INFO transport/net_ib.cc:530 -> 2
    {me} NCCL INFO init.cc:840 -> 2
    {me} NCCL INFO group.cc:73 -> 2 [Async thread]""", flush=True)
    sys.exit("""Traceback (most recent call last):
      File "/srv/det/train.py", line 57, in <module>
        dist.init_process_group("nccl")
      File "/opt/env/lib/python3.8/site-packages/torch/distributed/distributed_c10d.py", line 525, in init_process_group
        barrier()
      File "/opt/env/lib/python3.8/site-packages/torch/distributed/distributed_c10d.py", line 2420, in barrier
        work = default_pg.barrier(opts=opts)
    RuntimeError: NCCL error in: /pytorch/torch/lib/c10d/ProcessGroupNCCL.cpp:825, unhandled system error, NCCL version 2.7.8
    ncclSystemError: System call (socket, malloc, munmap, etc) failed.""")
