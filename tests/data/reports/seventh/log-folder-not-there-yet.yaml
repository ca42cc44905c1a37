source: https://github.com/Lightning-AI/pytorch-lightning/issues/1375
trouble: >-
  On every node but the first, training failed at its start because the folder of the logs was missing.
answer: >-
  Only rank 0 creates the folder, on its own node, and the other ranks list it. Create it on every node first, or
  put it on a shared volume and wait for rank 0.
says: only.{0,25}(rank 0|rank zero|first (rank|process)|main (rank|process)|one (rank|process)).{0,40}(creat|mak|writ|wrote|has)|(creat|made|writ)\w*.{0,40}(by|on)
  (rank 0|rank zero|first (rank|process)|main (rank|process)|one (rank|process))|(creat|mak)\w*.{0,40}(on|in) (every|each|all)|shared
  (volume|file ?system|storage|folder|director)|makedirs|mkdir|(not|n.t) share
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import os
    import time

    import torch.distributed as dist


    def next_version(root):
        return sum(name.startswith("version_") for name in os.listdir(root))


    dist.init_process_group("gloo")
    if dist.get_rank() == 0:
        time.sleep(3)
        os.makedirs("lightning_logs", exist_ok=True)
    print("logging to version", next_version("lightning_logs"), flush=True)
    dist.barrier()
