source: https://github.com/TideDra/lmm-r1/issues/43
trouble: Reinforcement learning with vLLM on the training GPUs dies in cumem_allocator when the engine wakes up.
answer: The trainer holds so much GPU memory that vLLM cannot map its weights and cache again. Lowering vLLM's GPU memory utilization
  fixed it.
says: (GPU|device|card)('s)? memory|\bVRAM\b|GPU.{0,60}(ran|is|was|run) out of memory|memory (on|of) (the|its|that|each) (GPU|device|card)|memory.util|(reduce|lower|smaller).{0,40}(batch|cache)
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  hang_timeout: 60s
  command: python ppo.py
  time_limit: 240s
files:
  ppo.py: |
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
            print(f"episode 1 train step {step}", flush=True)
    if rank not in (0, 1, 2, 3):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    say(f"(LLMRayActor pid={pid + 40}) CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62")
    for line in ("Traceback (most recent call last):",
                 '  File "vllm/device_allocator/cumem.py", line 207, in wake_up',
                 "    create_and_map(handle)",
                 '  File "vllm/device_allocator/cumem.py", line 75, in create_and_map',
                 "    python_create_and_map(*allocation_handle)",
                 "RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62"):
        say(f"(ActorModelRayActor pid={pid}) {line}")
    sys.exit(1)
