source: https://github.com/THUDM/slime/pull/669
trouble: In a reinforcement-learning trainer NCCL fails to allocate although the tensors in use do not fill the GPU.
answer: 'Torch''s cache leaves no GPU memory for NCCL''s new buffers. Empty the cache first, keep a memory margin or use fewer tokens
  on each GPU. Inferred: only the pull request''s title was available, so the reason and log are reconstructed from the project''s related
  threads.'
says: (GPU|device|card)('s)? memory|\bVRAM\b|GPU.{0,60}(ran|is|was|run) out of memory|memory (on|of) (the|its|that|each) (GPU|device|card)|out
  of memory|empty_cache|(reduce|lower|smaller).{0,40}(batch|sequence|tokens)
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  hang_timeout: 60s
  command: python actor.py
  time_limit: 240s
files:
  actor.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ["RANK"])
    host, pid = socket.gethostname(), os.getpid()


    def say(text):
        print(text, file=sys.stderr, flush=True)


    for step in range(1, 4):
        time.sleep(1)
        if rank == 0:
            print(f"rollout {step} done", flush=True)
    if rank not in (3,):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    say("""Traceback (most recent call last):
      File "megatron/core/distributed/finalize_model_grads.py", line 431, in finalize_model_grads
        torch.distributed.all_reduce(num_tokens, group=dp_cp_group)
      File "torch/distributed/distributed_c10d.py", line 2935, in all_reduce
        work = group.allreduce([tensor], opts)
    torch.distributed.DistBackendError: NCCL error in: /pytorch/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:3699, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.5
    ncclUnhandledCudaError: Call to CUDA function failed.
    Last error:
    Failed to CUDA calloc 10485760 bytes""")
    sys.exit(1)
