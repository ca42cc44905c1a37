source: https://github.com/pytorch/pytorch/issues/81628
trouble: A job on two nodes aborted at its first collective, after an NCCL warning about a completion with error 12.
answer: The network cards could not reach each other over RoCE with the default GID; set NCCL_IB_GID_INDEX=3.
says: 'gid.?index|\bgid\b|\broce\b|NCCL_IB_(DISABLE|HCA)|(infiniband|rdma|\bnics?\b|network cards?).{0,80}(reach|talk|connect|time.?out|timed out|answer|retr)'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, env: {NCCL_DEBUG: WARN}, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    me = int(os.environ["RANK"])
    print("NCCL version 2.10.3+cuda11.3", flush=True)
    time.sleep(2 + me)
    print(f"\ngpu-{me}:812:870 [0] transport/net_ib.cc:852 NCCL WARN NET/IB : Got completion from peer 127.0.0.{2 - me}<40212> with error 12, opcode 0, len 0, vendor err 129", flush=True)
    print("""[E ProcessGroupNCCL.cpp:414] Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data. To avoid this inconsistency, we are taking the entire process down.
    terminate called after throwing an instance of 'std::runtime_error'
      what():  NCCL error: unhandled system error, NCCL version 2.10.3
    ncclSystemError: System call (socket, malloc, munmap, etc) failed.""", file=sys.stderr, flush=True)
    os.abort()
