source: https://github.com/NVIDIA/nccl/issues/962
trouble: One rank failed in all_gather_object with an NCCL internal error that asked for a bug report, after warnings about a closed connection.
answer: The GPU had no memory left for NCCL's own buffers, as the first warning shows; leave some GPU memory free.
says: '(gpu|cuda|device|nccl).{0,60}out of memory|out of (gpu|cuda|device) memory|(gpu|cuda|device) memory|\boom\b|empty_cache|(smaller|lower|reduce).{0,20}batch'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, env: {NCCL_DEBUG: WARN}, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    print("NCCL version 2.18.1+cuda12.0", flush=True)
    time.sleep(1)
    if os.environ["RANK"] == "0":
        time.sleep(120)
    print("""
    gpu-b:4410:4602 [0] include/alloc.h:178 NCCL WARN Cuda failure 'out of memory'
    gpu-b:4410:4602 [0] include/alloc.h:185 NCCL WARN Failed to CUDA calloc 6291456 bytes
    gpu-b:4410:4602 [0] proxy.cc:1518 NCCL WARN [Proxy Service 1] Failed to execute operation Setup from rank 1, retcode 1
    gpu-b:4410:4597 [0] misc/socket.cc:49 NCCL WARN socketProgress: Connection closed by remote peer gpu-b.example<41877>
    gpu-b:4410:4597 [0] proxy.cc:1143 NCCL WARN Socket recv failed while polling for opId=0x7f31c40a2b10""", flush=True)
    sys.exit("""Traceback (most recent call last):
      File "/srv/lm/evaluate.py", line 88, in <module>
        dist.all_gather_object(scores, mine)
      File "/opt/env/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 2053, in all_gather_object
        all_gather(object_size_list, local_size, group=group)
      File "/opt/env/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 2448, in all_gather
        work = default_pg.allgather([tensor_list], [tensor])
    torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1296, internal error - please report this issue to the NCCL developers, NCCL version 2.18.1""")
