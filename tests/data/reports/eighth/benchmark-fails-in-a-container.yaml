source: https://github.com/NVIDIA/nccl-tests/issues/14
trouble: >-
  The all-reduce test stopped at once inside a container with 'unhandled system error', after two warnings.
answer: >-
  NCCL found no usable IP interface in the container; the warning about libibverbs is harmless. Give it one: run on the
  host's network, or name an interface with NCCL_SOCKET_IFNAME.
says: NCCL_SOCKET_IFNAME|(no|not find|n't find|without)\W+(\w+\W+){0,3}interface|--net(work)?[ =]host|host.?network
replayed: true
job:
  workers: 2
  slots: 1
  command: python bench.py
  env:
    NCCL_DEBUG: WARN
  time_limit: 150s
files:
  bench.py: |
    import perf

    perf.all_reduce(smallest=8, largest=128 << 20, factor=2)
  perf.py: |
    """Stands in for nccl-tests with NCCL 2.2."""
    import os
    import socket
    import sys
    import time

    RANK = int(os.environ["RANK"])
    HOST, PID = socket.gethostname(), os.getpid()


    def log(text):
        print(f"{HOST}:{PID}:{PID + 31} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def all_reduce(smallest, largest, factor):
        if RANK:
            time.sleep(600)
        print(f"nThread 1 nGpus 1 minBytes {smallest} maxBytes {largest} step: {factor}(factor) warmup iters: 5 iters: 20 validation: 1")
        log("misc/ibvwrap.cu:61 WARN Failed to open libibverbs.so[.1]")
        log("include/socket.h:311 WARN Socket creation failed : Address family not supported by protocol")
        print("NCCL failure common.cu:874 'unhandled system error'", flush=True)
        sys.exit(1)
