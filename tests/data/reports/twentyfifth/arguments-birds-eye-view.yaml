source: https://github.com/zhangyp15/BEVerse/issues/5
trouble: >-
  The command from the README, bash dist_train.sh $CONFIG 2, ends in "Unsupported nproc_per_node value".
answer: >-
  The wrapper takes the process count from its second argument and got none, so --nproc_per_node is empty. Pass both
  the config path and the count. That CONFIG was unset, moving the 2 into first place, is inferred.
says: 'nproc.per.node.{0,80}(empty|blank|no value|unset)|(empty|blank|unset).{0,80}nproc.per.node|CONFIG.{0,30}(unset|not set|empty)|(second|2nd) (argument|parameter)|\$2\b.{0,40}(empty|unset|missing)'
cluster: true
job:
  workers: 1
  slots: 2
  command: bash dist_train.sh $CONFIG 2
  per_node: true
  time_limit: 240s
files:
  dist_train.sh: |
    #!/usr/bin/env bash
    SETTINGS=$1
    CARDS=$2
    python -m torch.distributed.launch --nproc_per_node=$CARDS --master_port=${PORT:-29533} \
      train.py $SETTINGS "${@:3}"
  tiny.json: |
    {"name": "tiny"}
  train.py: |
    import argparse
    import json

    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("settings")
    cli.add_argument("--local-rank", "--local_rank", type=int, default=0)
    print(json.load(open(cli.parse_args().settings)))
    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(5):
        opt.zero_grad()
        loss = net(torch.randn(8, 16)).square().mean()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
