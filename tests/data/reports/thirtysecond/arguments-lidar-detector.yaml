source: https://github.com/open-mmlab/OpenPCDet/issues/1608
trouble: The project's dist_train.sh ends at once on every rank with the usage text of train.py, which lists --local_rank.
answer: Since torch 2.0, torch.distributed.launch passes --local-rank with a hyphen, and the script knows only the underscore
  spelling. Accept both, or use torchrun and read LOCAL_RANK from the environment. Inferred from the title and the usage text.
says: --use[-_]env|(use|with|to|try|run) `?torchrun|(environ|environment|variable|read|\$).{0,30}LOCAL_RANK|LOCAL_RANK.{0,30}(environ|variable)|add_argument|(accept|declare|define|add)\w*.{0,40}--local-rank|hyphen|underscore|\bdash\b|spell
cluster: true
job:
  workers: 1
  slots: 2
  per_node: true
  command: sh dist_train.sh 2 --cfg_file pillars.json --batch_size 4
  time_limit: 240s
files:
  dist_train.sh: |
    #!/bin/sh
    set -x
    count=$1
    shift
    python -m torch.distributed.launch --nproc_per_node="$count" train.py --launcher pytorch "$@"
  pillars.json: |
    {"voxel_size": [0.16, 0.16, 4]}
  train.py: |
    import argparse
    import json
    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("--cfg_file")
    cli.add_argument("--batch_size", type=int)
    cli.add_argument("--launcher", choices=["none", "pytorch", "slurm"], default="none")
    cli.add_argument("--local_rank", type=int, default=0)
    with open(cli.parse_args().cfg_file) as f:
        print(json.load(f))
    dist.init_process_group("gloo")

    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(10):
        loss = model(torch.randn(8, 16)).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
    print(f"rank {dist.get_rank()} finished, loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
