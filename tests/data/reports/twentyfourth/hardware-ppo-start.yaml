source: https://github.com/huggingface/trl/issues/4149
trouble: >-
  PPO training on two A100s stops while rank 1 sets up its device, with CUDA error: uncorrectable ECC error
  encountered.
answer: >-
  The memory of that GPU has a hardware fault; the script is not to blame. Reset or replace the GPU, or run on
  another node. The excerpt stops before the answer, so this is inferred.
says: 'hardware|(faulty|failing|bad|broken|defective|unhealthy) (gpu|card|device|node)|(another|different|healthy) (node|gpu|machine)|(drain|cordon|exclude|reboot|replace|reset)\w* (the |that |this )?(node|gpu|card|machine)'
cluster: true
replayed: true
needs: ["accelerate"]
job:
  workers: 1
  slots: 2
  command: "accelerate launch train_ppo.py"
  time_limit: "240s"
files:
  train_ppo.py: |
    import os
    import sys
    import time

    for line in ['loading configuration']:
        print(line, flush=True)
        time.sleep(0.5)
    if os.environ["RANK"] == "1":
        sys.stderr.write(open("output.txt").read())
        sys.exit(1)
    time.sleep(60)
  output.txt: |
    [rank1]: Traceback (most recent call last):
    [rank1]:   File "/app/train_ppo.py", line 41, in <module>
    [rank1]:     config = PPOConfig(
    [rank1]:   File "/opt/env/lib/python3.9/site-packages/transformers/training_args.py", line 2195, in _setup_devices
    [rank1]:     self.distributed_state = PartialState(**accelerator_state_kwargs)
    [rank1]:   File "/opt/env/lib/python3.9/site-packages/accelerate/state.py", line 301, in __init__
    [rank1]:     self.set_device()
    [rank1]:   File "/opt/env/lib/python3.9/site-packages/torch/cuda/__init__.py", line 476, in set_device
    [rank1]:     torch._C._cuda_setDevice(device)
    [rank1]: RuntimeError: CUDA error: uncorrectable ECC error encountered
    [rank1]: CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    [rank1]: For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    [rank1]: Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
