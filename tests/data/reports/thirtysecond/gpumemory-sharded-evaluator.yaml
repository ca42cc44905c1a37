source: https://github.com/one-covenant/templar/pull/571
trouble: An evaluator of a 70B model gets through some windows, then fails with NCCL's "unhandled cuda error" while loading
  a distributed checkpoint.
answer: GPU memory fills and fragments from window to window until NCCL cannot allocate its own buffers. Free tensors and
  call torch.cuda.empty_cache() before loading, or leave more headroom. The thread quotes only that phrase; the other lines
  are NCCL's usual text for a failed allocation.
says: (gpu|device|card|video)('s|s'?)? (memory|ram)|vram|(gpu|card|device)s?.{0,40}(ran|run|runs|is|are|was) (out of|full)|memory
  (on|of) (the|its|a|each) (gpu|card)|(more|larger|bigger) (gpus?|cards?)|empty_cache|headroom|fragment|expandable_segments|(smaller|lower|reduce).{0,20}batch
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  per_node: true
  command: torchrun evaluator.py
  time_limit: 240s
files:
  evaluator.py: |
    import time
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")


    def load_checkpoint(window):
        if window == 3 and dist.get_rank() == 2:
            raise dist.DistBackendError(
                "NCCL error in: /pytorch/torch/csrc/distributed/c10d/NCCLUtils.cpp:77, unhandled cuda error "
                "(run with NCCL_DEBUG=INFO for details), NCCL version 2.26.2\n"
                "ncclUnhandledCudaError: Call to CUDA function failed.\n"
                "Last error:\n"
                "Failed to CUDA calloc 10485760 bytes")
        dist.all_reduce(torch.ones(1024))


    for window in range(6):
        load_checkpoint(window)
        time.sleep(1)
        if dist.get_rank() == 0:
            print(f"window {window} evaluated", flush=True)
    dist.destroy_process_group()
