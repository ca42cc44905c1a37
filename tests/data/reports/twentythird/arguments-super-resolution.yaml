source: https://github.com/XPixelGroup/BasicSR/issues/626
trouble: >-
  Training stops with "unrecognized arguments: --local-rank=0", though the user does not pass that option.
answer: >-
  Since torch 2.0, torch.distributed.launch passes --local-rank with a hyphen, while the script only knows
  --local_rank with an underscore. The thread suggests going back to torch 1.x. Accepting both spellings, or using
  torchrun and LOCAL_RANK, also works.
says: 'hyphen|underscore|\bdash|both spellings|(add|accept|declare|define|rename)\w*.{0,60}--local-rank|(add|pass|with) .?--use.env|parse_known_args|(launcher|launch)\b.{0,30}(passes|adds|appends|gives).{0,30}local-rank|(use|switch to) `?torchrun`? (instead|and|in place)'
cluster: true
job:
  workers: 1
  slots: 2
  command: bash dist_train.sh 2 x4.yml
  per_node: true
  time_limit: 240s
files:
  dist_train.sh: |
    #!/bin/bash
    cards=$1
    recipe=$2
    python -m torch.distributed.launch --nproc_per_node="$cards" --master_port=4321 train.py -opt "$recipe" --launcher pytorch
  x4.yml: |
    scale: 4
  train.py: |
    import argparse

    cli = argparse.ArgumentParser()
    cli.add_argument("-opt", required=True)
    cli.add_argument("--launcher", choices=["none", "pytorch", "slurm"], default="none")
    cli.add_argument("--local_rank", type=int, default=0)
    opts = cli.parse_args()

    import torch.distributed as dist

    from loop import fit

    dist.init_process_group("gloo")
    fit()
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
