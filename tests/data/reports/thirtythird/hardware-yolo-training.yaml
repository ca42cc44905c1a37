source: https://github.com/ultralytics/ultralytics/issues/24536
trouble: In multi-GPU DDP training one rank dies in the gradient scaler with a CUDA error about peer GPU memory over NVLink.
answer: NVLink or a GPU on that rank's node faulted; the scaler only happened to synchronize next. Run on another node and have this
  one checked for Xid errors. Inferred from the error text and the thread's non-reproducible label.
says: (another|different|other|healthy|new) (node|machine|host|GPU|card)|\b(exclude|avoid|cordon|drain|reboot|replace)\b|faulty|defective|\bbad
  (node|GPU|card|link|cable)|hardware (fault|failure|problem)|\bnode\W{1,3}[a-z][\w.]*[\d-][\w.-]*|\bXid\b
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  hang_timeout: 60s
  per_node: true
  command: torchrun train.py
  time_limit: 240s
files:
  train.py: |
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
            print(f"epoch 1 batch {step * 40}", flush=True)
    if rank not in (3,):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    for line in ("Traceback (most recent call last):",
                 '  File "torch/amp/grad_scaler.py", line 461, in step',
                 '  File "torch/amp/grad_scaler.py", line 355, in _maybe_opt_step',
                 '  File "torch/amp/grad_scaler.py", line 355, in <genexpr>',
                 "RuntimeError: CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error",
                 "CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.",
                 "For debugging consider passing CUDA_LAUNCH_BLOCKING=1",
                 "Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions."):
        say(f"[rank{rank}]: {line}")
    sys.exit(1)
