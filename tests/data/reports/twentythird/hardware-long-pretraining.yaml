source: https://github.com/pytorch/pytorch/issues/58155
trouble: >-
  Training on an A100 cluster aborts at random after some days, with a socket error and "uncorrectable NVLink error
  detected during the execution".
answer: >-
  An NVLink between the GPUs of one node failed, a fault of the hardware or its driver and not of the training code.
  Look for Xid messages on that node, reset or exclude it, and resume from a checkpoint. The excerpt stops before
  the answer, so this is inferred.
says: 'hardware|faulty|defective|(bad|broken|failing|damaged) (GPU|card|node|link|memory)|(reset|replace|reseat|drain|cordon|exclude|reboot)\w*.{0,25}(GPU|card|node|machine)'
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  command: python pretrain.py
  time_limit: 240s
files:
  pretrain.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    if rank == 3:
        print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
        os.abort()
    time.sleep(60)
  session.txt: |
    step 412300 loss 2.114
    step 412400 loss 2.109
    =====
    terminate called after throwing an instance of 'std::system_error'
      what():  Transport endpoint is not connected
    terminate called after throwing an instance of 'c10::Error'
      what():  CUDA error: uncorrectable NVLink error detected during the execution
    Exception raised from create_event_internal at /pytorch/c10/cuda/CUDACachingAllocator.cpp:733 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x42 (0x7faf5458c2f2 in /opt/conda/lib/python3.10/site-packages/torch/lib/libc10.so)
    frame #1: c10::detail::torchCheckFail(char const*, char const*, unsigned int, std::string const&) + 0x5b (0x7faf5458967b in /opt/conda/lib/python3.10/site-packages/torch/lib/libc10.so)
    frame #2: c10::cuda::CUDACachingAllocator::raw_delete(void*) + 0x809 (0x7faf547e41f9 in /opt/conda/lib/python3.10/site-packages/torch/lib/libc10_cuda.so)
