source: https://github.com/NVIDIA/Megatron-LM/pull/747
trouble: >-
  The quick-start training loop, run with torchrun and two processes on a machine with more GPUs, printed nothing
  for nearly an hour and then threw an exception.
answer: >-
  The script passes the number of devices in the machine (8) as world_size, but torchrun started only 2 processes,
  so init_process_group waits for ranks that do not exist. Take world_size from WORLD_SIZE. The excerpt stops before
  the answer, which is inferred from the title and a later report on the same example; a file stands in for the GPU
  count.
says: 'world.?size.{0,100}(\b8\b|device|GPU|too (large|big|high)|larger|more than|does not match|mismatch|differs)|(wait|expect)\w*.{0,30}\b8 (ranks|processes|members)|(take|read|use|pass).{0,40}WORLD_SIZE'
cluster: true
job:
  workers: 1
  slots: 2
  command: torchrun --nproc-per-node=2 quick_start.py
  hang_timeout: 35s
  time_limit: 240s
files:
  machine.json: |
    {"devices": [0, 1, 2, 3, 4, 5, 6, 7]}
  quick_start.py: |
    import json
    import os

    import torch
    import torch.distributed as dist


    def device_count():
        with open("machine.json") as f:
            return len(json.load(f)["devices"])


    dist.init_process_group("gloo", rank=int(os.environ["LOCAL_RANK"]), world_size=device_count())
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(5):
        optimizer.zero_grad()
        model(torch.randn(8, 16)).square().mean().backward()
        optimizer.step()
    print("finished", flush=True)
    dist.destroy_process_group()
