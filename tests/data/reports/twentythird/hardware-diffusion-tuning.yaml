source: https://github.com/kohya-ss/sd-scripts/issues/1434
trouble: >-
  Fine-tuning an image model on two H100s dies on rank 1 in a simple division, and the NCCL watchdog then aborts
  with "uncorrectable ECC error encountered".
answer: >-
  The memory of rank 1's GPU has a hardware fault; the line in the traceback and NCCL only happened to notice it.
  Reset the GPU or move to another machine, and have the card replaced if it happens again. The excerpt stops before
  the answer, so this is inferred.
says: 'hardware|faulty|defective|(bad|broken|failing|damaged) (GPU|card|node|link|memory)|(reset|replace|reseat|drain|cordon|exclude|reboot)\w*.{0,25}(GPU|card|node|machine)'
cluster: true
replayed: true
job:
  workers: 1
  slots: 2
  command: python sdxl_train.py --config run.toml
  time_limit: 240s
files:
  sdxl_train.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    if rank == 1:
        print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
        os.abort()
    time.sleep(60)
  session.txt: |
    epoch 1/20
    =====
    Traceback (most recent call last):
      File "/app/sdxl_train.py", line 612, in train
        guess = unet(noisy, timesteps, text, vectors)
      File "/app/unet.py", line 257, in get_timestep_embedding
        scale = scale / (width - shift)
    RuntimeError: CUDA error: uncorrectable ECC error encountered
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

    [E ProcessGroupNCCL.cpp:916] [Rank 1] NCCL watchdog thread terminated with exception: CUDA error: uncorrectable ECC error encountered
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

    Exception raised from c10_cuda_check_implementation at ../c10/cuda/CUDAException.cpp:44 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7a71e4e84617 in /opt/conda/lib/python3.10/site-packages/torch/lib/libc10.so)
