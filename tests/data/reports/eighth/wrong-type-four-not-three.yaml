source: https://github.com/NVIDIA/nccl-tests/issues/188
trouble: >-
  A test across two nodes failed while connecting, with 'socketFinalizeAccept: wrong type 4 != 3'.
answer: >-
  One node uses InfiniBand, while the other found no working card and fell back to sockets. Make InfiniBand work on both,
  or set NCCL_IB_DISABLE=1 on all.
says: NCCL_IB_DISABLE|NCCL_NET=|(differ\w*|same|mismatch\w*|mixed) (NCCL )?(network|transport)s?\b(?! interface)|(infiniband|\bIB\b|RDMA).{0,100}(\bsockets?\b(?!\.cc)|TCP|(both|all|every|each)
  (node|worker|host))|\bsockets?\b(?!\.cc).{0,80}(infiniband|\bIB\b)
replayed: true
job:
  workers: 2
  slots: 1
  command: python bench.py
  env:
    NCCL_DEBUG: INFO
  time_limit: 150s
files:
  bench.py: |
    import perf

    perf.all_reduce(smallest=8, largest=128 << 20, factor=2)
  perf.py: |
    """Stands in for nccl-tests with NCCL 2.18."""
    import os
    import socket
    import sys
    import time

    RANK = int(os.environ["RANK"])
    HOST, PID = socket.gethostname(), os.getpid()


    def log(text):
        print(f"{HOST}:{PID}:{PID + 31} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def all_reduce(smallest, largest, factor):
        address = f"eno1:192.0.2.{10 + RANK}<0>"
        log(f"NCCL INFO Bootstrap : Using {address}")
        if RANK == 0:
            log(f"NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [RO]; OOB {address}")
            log("NCCL INFO Using network IB")
            time.sleep(600)
        log("NCCL INFO NET/IB : No device found.")
        log(f"NCCL INFO NET/Socket : Using [0]{address}")
        log("NCCL INFO Using network Socket")
        time.sleep(2)
        log("NCCL INFO threadThresholds 8/8/64 | 128/8/64 | 512 | 512")
        log("NCCL INFO 2 coll channels, 0 nvls channels, 2 p2p channels, 2 p2p channels per peer")
        log("misc/socket.cc:441 NCCL WARN socketFinalizeAccept: wrong type 4 != 3")
        for place in ("misc/socket.cc:561", "misc/socket.cc:665", "transport/net_socket.cc:375", "transport/net.cc:728",
                      "proxy.cc:1306", "proxy.cc:1377"):
            log(f"NCCL INFO {place} -> 3")
        log("proxy.cc:1519 NCCL WARN [Proxy Service 1] Failed to execute operation Connect from rank 1, retcode 3")
        print(f"{HOST}: Test NCCL failure common.cu:961 'internal error - please report this issue to the NCCL developers / '")
        print(f" .. {HOST} pid {PID}: Test failure common.cu:844", flush=True)
        sys.exit(3)
