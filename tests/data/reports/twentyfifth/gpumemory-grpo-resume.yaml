source: https://github.com/unslothai/unsloth/issues/3302
trouble: >-
  GRPO training runs from scratch, but after resuming from a checkpoint it fails as soon as the sleeping vLLM engine
  wakes up.
answer: >-
  The GPU ran out of memory: the resumed training state holds memory that vLLM gave up while asleep and now wants
  back. Free that memory before wake_up or lower gpu_memory_utilization. The excerpt stops before the answer (the
  issue is marked fixed), so this is inferred.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,40}(full|exhaust|ran out|run out|used up|no room|too little|not enough)|(out of|not enough|too little|no free|exhausted( the| its)?) (GPU|device) memory|GPU.{0,30}(ran|runs|is|was) (out of memory|full)|GPU has no (free )?(memory|room)|VRAM|gpu.memory.utilization|empty_cache'
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python train_reasoning.py --resume
  time_limit: 240s
files:
  train_reasoning.py: |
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
    INFO 09-10 12:12:34 [block_pool.py:280] Successfully reset prefix cache
    INFO 09-10 12:12:34 [gpu_worker.py:115] Sleep mode freed 9.19 GiB memory, 7.66 GiB memory is still in use.
    INFO 09-10 12:12:34 [executor_base.py:188] It took 0.498879 seconds to fall asleep.
    CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
    Traceback (most recent call last):
      File "train_reasoning.py", line 303, in <module>
        trainer.train(resume_from_checkpoint=True)
      File "/usr/local/lib/python3.11/site-packages/transformers/trainer.py", line 2328, in train
        return inner_training_loop(
      File "unsloth_compiled_cache/UnslothGRPOTrainer.py", line 1795, in _prepare_inputs
        self.llm.wake_up()
      File "/usr/local/lib/python3.11/site-packages/vllm/entrypoints/llm.py", line 1572, in wake_up
        self.llm_engine.wake_up(tags)
      File "/usr/local/lib/python3.11/site-packages/vllm/device_allocator/cumem.py", line 224, in wake_up
        create_and_map(handle)
    RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
