source: https://github.com/Lightning-AI/lightning-thunder/issues/1296
trouble: >-
  A benchmark of a small Llama model stops in the first backward pass with CUBLAS_STATUS_ALLOC_FAILED from
  cublasCreate.
answer: >-
  The GPU ran out of memory after the forward pass, so cuBLAS could not allocate its handle. Use a smaller micro
  batch or activation checkpointing. The excerpt stops before an answer, so this is inferred.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,40}(full|exhaust|ran out|run out|used up|no room|too little|not enough)|(out of|not enough|too little|no free|exhausted( the| its)?) (GPU|device) memory|GPU.{0,30}(ran|runs|is|was) (out of memory|full)|GPU has no (free )?(memory|room)|VRAM|(smaller|reduce|lower|decrease)\w* (the )?(micro.?)?batch'
cluster: true
replayed: true
job:
  workers: 1
  slots: 2
  command: python benchmark.py --model_name tiny-llama-1.1b --micro_batch_size 16
  time_limit: 240s
files:
  benchmark.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ.get("RANK", 0))
    time.sleep(2)
    if rank == 0:
        with open("run.txt") as f:
            sys.stderr.write(f.read().replace("@HOST@", socket.gethostname()))
        sys.exit(1)
    time.sleep(15)
    sys.exit(1)
  run.txt: |
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "benchmark.py", line 861, in benchmark_main
    [rank0]:     benchmark.train()
    [rank0]:   File "benchmark.py", line 748, in train
    [rank0]:     loss.backward()
    [rank0]:   File "/usr/local/lib/python3.11/site-packages/torch/_tensor.py", line 624, in backward
    [rank0]:     torch.autograd.backward(
    [rank0]:   File "/usr/local/lib/python3.11/site-packages/torch/autograd/__init__.py", line 347, in backward
    [rank0]:     _engine_run_backward(
    [rank0]: RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`
