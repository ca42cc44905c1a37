source: https://github.com/pytorch/pytorch/issues/63874
trouble: A script that passes its own tcp://localhost:6000 address to init_process_group never gets past that call when torch.distributed.run
  starts it.
answer: Under torchrun the ranks expect the agent to host the store, so none of them listens on the script's own port. Use
  init_method='env://', or leave init_method out.
says: env://|(remove|drop|omit|leave out|without|own|hard-?coded).{0,50}(init_method|tcp://)|agent.{0,60}store|6000.{0,160}(MASTER_PORT|instead
  of|differs)|MASTER_PORT.{0,160}6000
cluster: true
may_succeed: true
job:
  workers: 1
  slots: 2
  per_node: true
  command: python -m torch.distributed.run --max_restarts 0 pretrain.py
  hang_timeout: 60s
  time_limit: 240s
files:
  pretrain.py: |
    import os
    import torch
    import torch.distributed as dist

    print("> setting up the process group", flush=True)
    dist.init_process_group("gloo", init_method="tcp://localhost:6000",
                            rank=int(os.environ["RANK"]), world_size=int(os.environ["WORLD_SIZE"]))

    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(10):
        loss = model(torch.randn(8, 16)).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
    print(f"rank {dist.get_rank()} finished, loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
