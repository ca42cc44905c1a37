source: https://github.com/huggingface/accelerate/issues/133
trouble: >-
  After an epoch the script failed on a variable that was not defined, as if its lines ran out of order.
answer: >-
  Only the main process sets the variable, but every process goes on to use it. Put its use under the same condition,
  or broadcast it.
says: (set|assign|defin|creat|comput|made)\w*.{0,30}only.{0,30}(rank 0|rank zero|first (rank|process)|main (rank|process)|one
  (rank|process))|only.{0,25}(rank 0|rank zero|first (rank|process)|main (rank|process)|one (rank|process)).{0,40}(set|assign|defin|creat|comput)|is_main_process|(same|that)
  (condition|branch|if\b)|broadcast
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import json

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    is_main = dist.get_rank() == 0
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(5, 3))
    for epoch in range(2):
        for _ in range(4):
            model(torch.randn(8, 5)).square().mean().backward()
        if is_main:
            captions = model.module(torch.randn(6, 5)).argmax(1).tolist()
        with open("captions.json", "w") as file:
            json.dump(captions, file)
