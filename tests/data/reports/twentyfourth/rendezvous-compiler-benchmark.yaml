source: https://github.com/pytorch/pytorch/pull/89149
trouble: >-
  A benchmark that worked when it started its own processes hung in init_process_group once it was started with
  torchrun.
answer: >-
  The script overwrites MASTER_ADDR and MASTER_PORT with its own values. Under torchrun every rank is only a client
  of the store that torchrun hosts, so nothing listens on the hard-coded port 12355. Keep the values that torchrun
  sets, and use the others only as defaults (the thread shows this fix; the reason is inferred).
says: '(overwrit|overrid|hard.?cod|replac|chang).{0,80}(MASTER_(ADDR|PORT)|\bport\b)|MASTER_(ADDR|PORT).{0,80}(overwrit|overrid|hard.?cod|setdefault)|(remove|delete|drop|do not set|don.t set|stop setting).{0,60}MASTER_(ADDR|PORT)|(script|program|code|\.py) sets.{0,40}MASTER_(ADDR|PORT)'
cluster: true
job:
  workers: 1
  slots: 2
  command: torchrun --nproc_per_node 2 bench.py
  hang_timeout: 35s
  time_limit: 240s
files:
  bench.py: |
    import os

    import torch
    import torch.distributed as dist


    def prepare():
        os.environ.update(MASTER_ADDR="localhost", MASTER_PORT="12355")
        dist.init_process_group("gloo", rank=int(os.environ["RANK"]), world_size=int(os.environ["WORLD_SIZE"]))


    print("benchmark: toy model", flush=True)
    prepare()
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(5):
        optimizer.zero_grad()
        model(torch.randn(8, 16)).square().mean().backward()
        optimizer.step()
    print("finished", flush=True)
    dist.destroy_process_group()
