source: https://github.com/rwth-i6/returnn/issues/1520
trouble: >-
  Training on four GPUs runs normally for a long time, then one rank stops with RuntimeError: CUDA error: unknown
  error.
answer: >-
  The maintainer takes it for a hardware fault of that GPU. Look for Xid lines in the node's kernel log and restart
  on another node. The excerpt stops before any fix, so the fix is inferred.
says: 'hardware|(faulty|failing|bad|broken|defective|unhealthy) (gpu|card|device|node)|(another|different|healthy) (node|gpu|machine)|(drain|cordon|exclude|reboot|replace|reset)\w* (the |that |this )?(node|gpu|card|machine)|\bXid\b'
cluster: true
replayed: true
job:
  workers: 1
  slots: 4
  command: "torchrun train.py"
  time_limit: "240s"
files:
  train.py: |
    import os
    import sys
    import time

    for line in ['ep 87 train, step 410, ce 0.412', 'ep 87 train, step 411, ce 0.398', 'ep 87 train, step 412, ce 0.431']:
        print(line, flush=True)
        time.sleep(0.5)
    if os.environ["RANK"] == "3":
        sys.stderr.write(open("output.txt").read())
        sys.exit(1)
    time.sleep(60)
  output.txt: |
    Traceback (most recent call last):
      File "/app/engine.py", line 212, in train_epoch
        total.backward()
      File "/opt/env/lib/python3.11/site-packages/torch/_tensor.py", line 492, in backward
        torch.autograd.backward(
      File "/opt/env/lib/python3.11/site-packages/torch/autograd/__init__.py", line 251, in backward
        Variable._execution_engine.run_backward(  # Calls into the C++ engine to run the backward pass
    RuntimeError: CUDA error: unknown error
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
