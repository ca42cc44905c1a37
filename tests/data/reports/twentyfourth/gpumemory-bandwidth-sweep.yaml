source: https://github.com/NVIDIA/nccl-tests/issues/220
trouble: >-
  The NCCL bandwidth test failed on 80 GB A100s when it was given a very large maximum message size, even though it
  had lowered that size itself.
answer: >-
  The test's own buffers take all but 1 GiB of the GPU memory, which leaves too little for NCCL when it creates its
  communicator. Lower the maximum size (-e), or leave more headroom. The excerpt gives the cause but stops before
  the log, whose lines are inferred from other NCCL reports.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,50}(full|exhaust|ran out|used up|left|occupied|held|short)|(out of|not enough|too little|insufficient|no free|no room in) (free )?(the )?(GPU|device|video)(''s)? memory|(GPU|device)s?( \d)? (ran|is|are|was|has run) (out of memory|full)|headroom|(lower|reduce|smaller).{0,40}(max.?bytes|message size|\s-e\b)|leave.{0,40}(room|memory).{0,30}NCCL'
replayed: true
cluster: true
job:
  workers: 1
  slots: 1
  command: python all_reduce_perf.py -b 1G -e 64G -f 2 -g 8
  env:
    NCCL_DEBUG: WARN
  time_limit: 240s
files:
  all_reduce_perf.py: |
    import os
    import socket
    import sys

    host, pid = socket.gethostname(), os.getpid()
    print("# nThread 1 nGpus 8 minBytes 1073741824 maxBytes 68719476736 step: 2(factor) warmup iters: 5 iters: 20")
    print("#\n# Using devices")
    for i in range(8):
        print(f"#  Rank  {i} Group  0 Pid {pid:6} on {host} device  {i} [0x{0x10 + 16 * i:x}] NVIDIA A100-SXM4-80GB")
    print("#\n# Reducing maxBytes to 27975198037 due to memory limitation")
    print("NCCL version 2.21.5+cuda12.4")
    for i in (3, 6):
        where = f"{host}:{pid}:{pid + 20 + i} [{i}]"
        print(f"\n{where} include/alloc.h:179 NCCL WARN Cuda failure 'out of memory'")
        print(f"\n{where} include/alloc.h:186 NCCL WARN Failed to CUDA calloc 6291456 bytes")
    print(f"{host}: Test NCCL failure common.cu:954 'unhandled cuda error (run with NCCL_DEBUG=INFO for details) / '")
    print(f" .. {host} pid {pid}: Test failure common.cu:844")
    sys.exit(3)
