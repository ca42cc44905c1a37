source: https://github.com/Lightning-AI/pytorch-lightning/issues/529
trouble: >-
  Now and then, training on several GPUs failed at its start with a FileExistsError.
answer: >-
  The ranks race: each sees that the checkpoint folder is missing, and each creates it. Pass exist_ok=True, or let
  one rank create it.
says: exist_ok|\brac(e|es|ing)\b|(only|just|let) (rank 0|rank zero|first (rank|process)|main (rank|process)|one (rank|process)).{0,30}(creat|mak)|(another|other)
  (rank|process).{0,40}(creat|made)|(ranks|processes).{0,50}(same (folder|director|path)|at (once|the same time))
job:
  workers: 2
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import os

    import torch.distributed as dist

    dist.init_process_group("gloo")
    folder = os.path.join("runs", "version_0", "checkpoints")
    missing = not os.path.isdir(folder)
    dist.barrier()
    if missing:
        os.makedirs(folder)
    dist.barrier()
    print("training", flush=True)
