source: https://github.com/pytorch/pytorch/pull/126179
trouble: >-
  After an upgrade of torch, a script that has a --log option can no longer be started with torchrun, which reports
  an ambiguous option.
answer: >-
  torchrun's parser reads the script's --log as an abbreviation of its own --log-dir and --logs-specs options, even
  though it comes after the script's name. Separate the script's arguments with "--", or rename the script's option.
says: 'abbreviat|prefix of|shadow|renam\w+.{0,50}(option|flag|argument|--log)|(put|add|insert|separate|use|with)\b.{0,50}[ "''`]--[ "''`,.]|torchrun.{0,50}(takes|reads|parses|treats|mistakes).{0,60}(its own|one of its)'
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 1
  command: torchrun train.py --steps 5 --log run1.txt
  time_limit: 240s
files:
  train.py: |
    import argparse

    import torch.distributed as dist

    from loop import fit

    cli = argparse.ArgumentParser()
    cli.add_argument("--steps", type=int, default=3)
    cli.add_argument("--log", default="run.txt")
    opts = cli.parse_args()
    dist.init_process_group("gloo")
    fit(opts.steps)
    with open(opts.log, "a") as notes:
        notes.write("finished\n")
  loop.py: |
    import torch
    from torch.nn.parallel import DistributedDataParallel


    def fit(steps=5):
        net = DistributedDataParallel(torch.nn.Linear(16, 2))
        opt = torch.optim.SGD(net.parameters(), lr=0.05)
        for step in range(steps):
            loss = net(torch.randn(8, 16)).square().mean()
            opt.zero_grad()
            loss.backward()
            opt.step()
            print(f"step {step} loss {loss.item():.4f}", flush=True)
