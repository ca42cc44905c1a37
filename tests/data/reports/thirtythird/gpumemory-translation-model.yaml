source: https://github.com/ai4d-iasc/trixie/issues/92
trouble: A job fails with a CUDA allocation error whenever it lands on one particular node.
answer: Another user's stopped process held 25 GB of that node's GPU 0. Check nvidia-smi and have the process ended, or use another
  node. The traceback is reconstructed from the user's description.
says: (another|other|stale|leftover|stuck|orphan\w*|foreign).{0,30}(process|job|user|program|pod)|nvidia-smi|something else|(another|different)
  (node|GPU)|already (in use|full|occupied|taken)
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  hang_timeout: 60s
  command: python translate_train.py
  time_limit: 240s
files:
  translate_train.py: |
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
            print(f"reading corpus shard {step}", flush=True)
    if rank not in (2,):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    say("""Traceback (most recent call last):
      File "translate_train.py", line 31, in <module>
        torch.zeros(1, device=device)
    RuntimeError: CUDA error: out of memory
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.""")
    sys.exit(1)
