source: https://github.com/facebookresearch/habitat-lab/pull/1603
trouble: >-
  A reinforcement-learning trainer did not work under torchrun. Here, on two nodes, it hangs while it sets up the
  process group.
answer: >-
  The trainer reads MAIN_ADDR and MAIN_PORT, but torchrun sets MASTER_ADDR and MASTER_PORT, so each node falls back
  to 127.0.0.1 and the second node never reaches rank 0. Read MASTER_ADDR and MASTER_PORT instead. The thread gives
  the names and the fix; the hang and the fallback values are inferred.
says: 'MAIN_(ADDR|PORT)|(127\.0\.0\.1|localhost|loopback).{0,160}(MASTER_ADDR|its own|itself|another (pod|node|worker)|other (pod|node|worker))|MASTER_ADDR.{0,100}(instead of|not|rather than).{0,30}(127\.0\.0\.1|localhost|loopback)'
cluster: true
job:
  workers: 2
  slots: 1
  command: torchrun --nproc_per_node 1 run_agent.py
  hang_timeout: 35s
  time_limit: 240s
files:
  run_agent.py: |
    import os

    import torch
    import torch.distributed as dist

    rank, size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    host = os.getenv("MAIN_ADDR", "127.0.0.1")
    port = int(os.getenv("MAIN_PORT", "8738"))
    print("setting up the trainer", flush=True)
    store = dist.TCPStore(host, port, size, rank == 0)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=size)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(5):
        optimizer.zero_grad()
        model(torch.randn(8, 16)).square().mean().backward()
        optimizer.step()
    print("finished", flush=True)
    dist.destroy_process_group()
