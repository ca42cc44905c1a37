source: https://github.com/MIC-DKFZ/nnUNet/issues/593
trouble: >-
  Four-rank DDP training on a shared cluster fails at its first barrier with "CUDA error: out of memory", although
  each rank reports that it has allocated nothing.
answer: >-
  The GPU memory is full before this rank has put anything on it, so the barrier cannot even set up CUDA there.
  Either another process holds the card or all ranks use the same GPU. Check nvidia-smi, pick free GPUs, and call
  torch.cuda.set_device on each rank first. The excerpt stops before the answer, so this is inferred.
says: '(another|other|leftover|stale) (process|job|program|user).{0,60}(GPU|card|memory|device)|(GPU|card|device).{0,60}(another|other) (process|job|program|user)|set_device|(same|one) (GPU|card|device)\b|already (full|in use|occupied)'
cluster: true
replayed: true
job:
  workers: 1
  slots: 4
  command: python run_training.py 3d_fullres 5
  time_limit: 240s
files:
  run_training.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    if rank == 0:
        print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
        sys.exit(1)
    time.sleep(60)
  session.txt: |
    memory allocated: 0
    =====
    Traceback (most recent call last):
      File "run_training.py", line 184, in <module>
        main()
      File "run_training.py", line 157, in main
        trainer.initialize(True)
      File "/app/trainer.py", line 160, in initialize
        distributed.barrier()
      File "/opt/conda/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 2420, in barrier
        work = default_pg.barrier(opts=opts)
    RuntimeError: CUDA error: out of memory
