source: https://github.com/NVIDIA/nccl/issues/426
trouble: A job on two RoCE nodes set up its rings, then failed in the first transfer with completion error 12, vendor error 129.
answer: Error 12 is a timeout, as the cards could not reach each other over RoCE with the default GID; set NCCL_IB_GID_INDEX (3 there) and test the fabric.
says: 'gid.index|show_gids|\broce\b|perftest|ib_(write|send|read)_bw|(infiniband|rdma|fabric|\bnics?\b|network cards?).{0,70}(reach|time.?out|timed out|rout|talk|no answer|not answer)'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, env: {NCCL_DEBUG: INFO}, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    at = f"gpu-{rank}:611:657 [0]"
    print(f"{at} NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation")
    print(f"{at} NCCL INFO Using network IB")
    print(f"{at} NCCL INFO Channel 00 : {1 - rank}[3b000] -> {rank}[3b000] [receive] via NET/IB/0")
    print(f"{at} NCCL INFO comm 0x7f51c8002e10 rank {rank} nranks 2 cudaDev 0 busId 3b000 - Init COMPLETE", flush=True)
    time.sleep(3 if rank else 120)
    print(f"\n{at} transport/net_ib.cc:839 NCCL WARN NET/IB : Got completion with error 12, opcode 1, len 0, vendor err 129")
    for place in "include/net.h:28 -> 2", "transport/net.cc:310 -> 2", "proxy.cc:198 -> 2 [Proxy Thread]":
        print(at, "NCCL INFO", place, flush=True)
    print("terminate called after throwing an instance of 'std::runtime_error'\n"
          "  what():  NCCL error: unhandled system error, NCCL version 2.7.8", file=sys.stderr, flush=True)
    os.abort()
