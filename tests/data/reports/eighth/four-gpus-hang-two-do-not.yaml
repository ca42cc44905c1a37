source: https://github.com/NVIDIA/nccl-tests/issues/216
trouble: >-
  On a machine with H100s every NCCL program hung at start-up with more than two GPUs, and worked with two.
answer: >-
  The ranks stick while binding NVLink SHARP (NVLS) multicast memory, which is used only above two GPUs. Set NCCL_NVLS_ENABLE=0,
  and have the fabric manager and driver checked.
says: NVLS_ENABLE|(disabl|turn\w* off|switch\w* off|without)\w*.{0,20}(NVLS|NVLink SHARP)|fabric.?manager
replayed: true
job:
  workers: 1
  slots: 4
  command: python bench.py
  env:
    NCCL_DEBUG: TRACE
    NCCL_DEBUG_SUBSYS: ALL
  hang_timeout: 12s
  time_limit: 150s
files:
  bench.py: |
    import perf

    perf.all_reduce(smallest=8, largest=128 << 20, factor=2)
  perf.py: |
    """Stands in for nccl-tests with NCCL 2.19.3."""
    import os
    import socket
    import sys
    import time

    RANK = int(os.environ["RANK"])
    HOST, PID = socket.gethostname(), os.getpid()


    def log(text):
        print(f"{HOST}:{PID}:{PID + 31} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def all_reduce(smallest, largest, factor):
        print(f"#  Rank  {RANK} Group  0 Pid {PID:6} on {HOST} device  {RANK} [0x{0x18 + 0x12 * RANK:x}] NVIDIA H100 80GB HBM3")
        log("NCCL INFO Bootstrap : Using eth0:192.0.2.2<0>")
        log("NCCL INFO cudaDriverVersion 12020")
        if RANK == 0:
            print("NCCL version 2.19.3+cuda12.3")
        log("NCCL INFO Using network Socket")
        log(f"NCCL INFO NVLS multicast support is available on dev {RANK}")
        log(f"NCCL INFO Channel 00/0 : {RANK}[{RANK}] -> {(RANK + 1) % 4}[{(RANK + 1) % 4}] via P2P/CUMEM")
        log("NCCL INFO Connected all rings")
        log("NCCL INFO Connected all trees")
        log("NCCL INFO NVLS Bind mem 0xac0000000 UC handle 0x7f3310ccb240 MC handle 0x7f3310ccaa20 size 1073741824")
        time.sleep(600)
