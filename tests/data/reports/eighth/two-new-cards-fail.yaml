source: https://github.com/NVIDIA/nccl-tests/issues/287
trouble: >-
  The all-reduce test worked with one RTX 5090 and failed with two.
answer: >-
  NCCL 2.25.1 asks for more shared memory per kernel than this GPU has. Upgrade NCCL to 2.26.2 or later.
says: (upgrad|updat)\w*\W+(\w+\W+){0,3}NCCL|(newer|later|recent|latest)\W+(\w+\W+){0,2}NCCL|2\.26|NCCL.{0,40}(too old|(does
  not|doesn't) support)
replayed: true
job:
  workers: 1
  slots: 2
  command: python bench.py
  env:
    NCCL_DEBUG: INFO
  time_limit: 150s
files:
  bench.py: |
    import perf

    perf.all_reduce(smallest=8, largest=128 << 20, factor=2)
  perf.py: |
    """Stands in for nccl-tests."""
    import os
    import socket
    import sys
    import time

    RANK = int(os.environ["RANK"])
    HOST, PID = socket.gethostname(), os.getpid()


    def log(text):
        print(f"{HOST}:{PID}:{PID + 31} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def all_reduce(smallest, largest, factor):
        print(f"#  Rank  {RANK} Group  0 Pid {PID:6} on {HOST} device  {RANK} [0x{0x21 + 0x40 * RANK:x}] NVIDIA GeForce RTX 5090")
        for text in (
            "Bootstrap: Using enp227s0f0:192.0.2.250<0>",
            "cudaDriverVersion 12080",
            "NCCL version 2.25.1+cuda12.8",
            "ncclMaxSharedMem 82240 exceeds device/fn maxSharedMem 79856",
            "NET/Plugin: Could not find: libnccl-net.so. Using internal network plugin.",
            "Failed to open libibverbs.so[.1]",
            "NET/Socket : Using [0]enp227s0f0:192.0.2.250<0>",
            "PROFILER/Plugin: Could not find: libnccl-profiler.so.",
            "Using network Socket",
            f"Channel 00 : {RANK}[{RANK}] -> {1 - RANK}[{1 - RANK}] via SHM/direct/direct",
            "Connected all rings, use ring PXN 0 GDR 1",
        ):
            log(f"NCCL INFO {text}")
        log("enqueue.cc:1500 NCCL WARN Cuda failure 1 'invalid argument'")
        log("NCCL INFO group.cc:242 -> 1")
        print(f"{HOST}: Test NCCL failure common.cu:392 'unhandled cuda error (run with NCCL_DEBUG=INFO for details) / '")
        print(f" .. {HOST} pid {PID}: Test failure common.cu:594", flush=True)
        sys.exit(3)
