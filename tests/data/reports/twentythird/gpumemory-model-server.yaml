source: https://github.com/NVIDIA/TensorRT-LLM/issues/1670
trouble: >-
  Serving a large model across the V100s of one machine fails at start-up. NCCL prints "Cuda failure 'out of
  memory'" and "invalid resource handle" in turn, many times.
answer: >-
  The GPU memory is used up by the model and its cache, so NCCL cannot load its kernels; the invalid handles only
  follow from that. Leave room on each GPU by lowering the cache's share of memory or the batch size, or spread the
  model wider. The excerpt stops before the answer, so this is inferred.
says: '(GPU|device|card|CUDA)(''s)? (memory|RAM).{0,40}(full|exhaust|ran out|used up|short|too (small|little))|(GPU|device|card)s?( \d)?.{0,30}(ran|runs?|is|are|was|has run) (out of memory|full)|(ran|runs?|run) out of (GPU|device) memory|(not enough|too little|no) (free )?(GPU|device) memory|no (free )?memory.{0,20}(GPU|device)|(lower|reduc|smaller|shrink)\w*.{0,40}(batch|cache|memory fraction)|leave.{0,25}(room|memory).{0,30}(NCCL|GPU)'
cluster: true
replayed: true
job:
  workers: 1
  slots: 4
  command: python serve.py --engine engines/tp4
  time_limit: 240s
files:
  serve.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    if rank == 2:
        print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
        sys.exit(1)
    time.sleep(60)
  session.txt: |
    loading engines/tp4
    NCCL version 2.20.5+cuda12.4
    =====
    node16:392:494 [@R] enqueue.cc:43 NCCL WARN Cuda failure 'out of memory'

    node16:392:494 [@R] enqueue.cc:54 NCCL WARN Cuda failure 'invalid resource handle'

    node16:392:494 [@R] enqueue.cc:43 NCCL WARN Cuda failure 'out of memory'

    node16:392:494 [@R] enqueue.cc:54 NCCL WARN Cuda failure 'invalid resource handle'

    node16:392:494 [@R] enqueue.cc:43 NCCL WARN Cuda failure 'out of memory'

    node16:392:494 [@R] enqueue.cc:54 NCCL WARN Cuda failure 'invalid resource handle'

    node16:392:494 [@R] enqueue.cc:43 NCCL WARN Cuda failure 'out of memory'

    node16:392:494 [@R] enqueue.cc:54 NCCL WARN Cuda failure 'invalid resource handle'

    node16:392:494 [@R] enqueue.cc:43 NCCL WARN Cuda failure 'out of memory'

    node16:392:494 [@R] enqueue.cc:54 NCCL WARN Cuda failure 'invalid resource handle'

    node16:392:494 [@R] enqueue.cc:43 NCCL WARN Cuda failure 'out of memory'

    node16:392:494 [@R] enqueue.cc:54 NCCL WARN Cuda failure 'invalid resource handle'

    Failed, NCCL error ncclCommunicator.cpp:86 'unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
