source: https://github.com/deepspeedai/DeepSpeed/issues/3160
trouble: >-
  Fine-tuning a 6B model with its optimizer offloaded ended with return code -9 and no message.
answer: >-
  The host ran out of memory and the kernel killed the process. Give it more memory, or offload less.
says: out of (\w+ )?memory|\bOOM|more (\w+ )?(memory|RAM)|memory limit
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch

    import engine

    model = engine.initialize(torch.nn.Linear(16, 16), config={"zero_optimization": {"stage": 2, "offload_optimizer": {"device": "cpu"}}})
    print("training", flush=True)
  engine.py: |
    """Stands in for DeepSpeed."""
    import os
    import signal
    import time

    import torch.distributed as dist


    def initialize(model, config):
        dist.init_process_group("gloo")
        if dist.get_rank() == 0:
            print("[INFO] [logging.py:77:log_dist] [Rank 0] DeepSpeed info: version=0.8.2")
            print("[INFO] [logging.py:77:log_dist] [Rank 0] DeepSpeed Flops Profiler Enabled: False")
        print("Loading extension module cpu_adam...")
        print("Time to load cpu_adam op: 27.31 seconds", flush=True)
        dist.barrier()
        time.sleep(2)
        if dist.get_rank() == 1:
            os.kill(os.getpid(), signal.SIGKILL)
        time.sleep(600)
