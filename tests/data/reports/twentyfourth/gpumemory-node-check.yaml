source: https://github.com/scitix/sichek/issues/71
trouble: >-
  A node health check ran the NCCL all-reduce test, which failed with "unhandled cuda error" and exit status 3 and
  gave no other hint.
answer: >-
  Another process, such as a training job or an inference service, was holding the GPU memory, so NCCL could not
  allocate its buffers. Find it with nvidia-smi and stop it, or run the test on idle GPUs.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,50}(full|exhaust|ran out|used up|left|occupied|held|short)|(out of|not enough|too little|insufficient|no free|no room in) (free )?(the )?(GPU|device|video)(''s)? memory|(GPU|device)s?( \d)? (ran|is|are|was|has run) (out of memory|full)|(another|other) (process|job|program).{0,90}(GPU|device) memory'
replayed: true
cluster: true
job:
  workers: 1
  slots: 1
  command: python check.py
  time_limit: 240s
files:
  check.py: |
    import subprocess
    import sys

    status = subprocess.call([sys.executable, "all_reduce_perf.py"])
    if status:
        sys.exit(f"nccltest failed: exit status {status}")
  all_reduce_perf.py: |
    import os
    import socket
    import sys

    host, pid = socket.gethostname(), os.getpid()
    print("# nThread 1 nGpus 2 minBytes 2147483648 maxBytes 2147483648 step: 2(factor) warmup iters: 5 iters: 20")
    print("#\n# Using devices")
    for i in range(2):
        print(f"#  Rank  {i} Group  0 Pid {pid:6} on {host} device  {i} [0x{0x18 + i:x}] NVIDIA H100 80GB HBM3")
    print(f"{host}: Test NCCL failure common.cu:1294 'unhandled cuda error (run with NCCL_DEBUG=INFO for details) / '")
    sys.exit(3)
